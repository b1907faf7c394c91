package firth.internal.transformer;

import static ai.djl.huggingface.tokenizers.jni.TokenizersLibrary.LIB;
import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.huggingface.tokenizers.jni.LibUtils;
import firth.core.FirthException;
import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/**
 * A model's own tokenizer, run by Hugging Face's library. This calls DJL's binding directly, because its class
 * HuggingFaceTokenizer reports its use to Amazon, and cuts long texts short.
 */
final class WordPieces {
    private static final Cleaner CLEANER = Cleaner.create();
    /** The library takes much memory for each character, and cannot be stopped, so it gets a text in stretches. */
    private static final int STRETCH = 20_000;

    /** A text's tokens, without the marks and the prefix. {@code names} is empty unless it was asked for. */
    record Tokens(IntArrayList ids, BitSet wordStarts, List<String> names) {}

    private final long tokenizer;
    private final boolean lowerCase;
    private final int[] opening;
    private final int[] closing;

    WordPieces(Path file, boolean lowerCase) {
        long handle = open(file);
        CLEANER.register(this, () -> LIB.deleteTokenizer(handle));
        LIB.disablePadding(handle);
        LIB.disableTruncation(handle);
        tokenizer = handle;
        this.lowerCase = lowerCase;
        int[] ids = encode("a", true, WordPieces::ids);
        long[] isMark = encode("a", true, LIB::getSpecialTokenMask);
        int before = (int) Arrays.stream(isMark).takeWhile(mark -> mark == 1).count();
        int after = (int) Arrays.stream(isMark).sum() - before;
        opening = Arrays.copyOf(ids, before);
        closing = Arrays.copyOfRange(ids, ids.length - after, ids.length);
        if (before == 0) {
            throw new FirthException("Its tokenizer does not mark the start of a text, as an encoder's does.");
        }
    }

    private static long open(Path file) {
        // Where it finds a graphics card, DJL would otherwise download another build of its library.
        System.getProperties().putIfAbsent("RUST_FLAVOR", "cpu");
        try {
            LibUtils.checkStatus();
        } catch (RuntimeException e) {
            throw new FirthException(
                    "The tokenizer's native library cannot start. There is none for Intel Macs or for Windows on ARM ("
                            + e.getCause() + ").",
                    e);
        }
        try {
            return LIB.createTokenizerFromString(Files.readString(file));
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        } catch (RuntimeException e) {
            throw new FirthException(file + " is damaged (" + e.getMessage() + "). Get a whole copy.", e);
        }
    }

    /** What comes before a text: a mark such as [CLS], and the prefix. */
    int[] opening(String prefix) {
        IntArrayList ids = new IntArrayList(opening);
        ids.addAll(tokens(prefix, false).ids());
        return ids.toIntArray();
    }

    /** What comes after a text, such as [SEP]. */
    int[] closing() {
        return closing;
    }

    Tokens tokens(String given, boolean named) {
        String text = (lowerCase ? given.toLowerCase(Locale.ROOT) : given).strip();
        Tokens tokens = new Tokens(new IntArrayList(), new BitSet(), new ArrayList<>());
        for (int start = 0, end; start < text.length(); start = end) {
            Workers.stopIfInterrupted();
            end = endOfStretch(text, start);
            // Half of a surrogate pair would make the library misread every emoji beside it.
            String stretch = new String(text.substring(start, end).getBytes(UTF_8), UTF_8);
            encode(stretch, false, encoding -> append(encoding, named, tokens));
        }
        return tokens;
    }

    private static int endOfStretch(String text, int start) {
        int end = start + STRETCH;
        if (end >= text.length()) {
            return text.length();
        }
        int space = text.lastIndexOf(' ', end);
        return space > start ? space : end - (Character.isLowSurrogate(text.charAt(end)) ? 1 : 0);
    }

    private static Tokens append(long encoding, boolean named, Tokens tokens) {
        long[] words = LIB.getWordIds(encoding);
        for (int i = 0; i < words.length; i++) {
            tokens.wordStarts().set(tokens.ids().size() + i, i == 0 || words[i] != words[i - 1]);
        }
        tokens.ids().addElements(tokens.ids().size(), ids(encoding));
        if (named) {
            tokens.names().addAll(List.of(LIB.getTokens(encoding)));
        }
        return tokens;
    }

    private static int[] ids(long encoding) {
        return Arrays.stream(LIB.getTokenIds(encoding)).mapToInt(id -> (int) id).toArray();
    }

    private <T> T encode(String text, boolean marks, LongFunction<T> reader) {
        long encoding = LIB.encode(tokenizer, text, marks);
        try {
            return reader.apply(encoding);
        } finally {
            LIB.deleteEncoding(encoding);
            Reference.reachabilityFence(this);
        }
    }
}
