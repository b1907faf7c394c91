package firth.sparse;

import firth.core.FirthException;
import firth.core.Heap;
import firth.core.Workers;
import firth.space.Keys;
import firth.text.Corpus;
import firth.text.Vocabulary;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** A rule for what counts as the company that a word keeps. No window reaches into another document. */
public final class Contexts {
    private static final int BOUNDARY = -1;

    private final int window;
    private final boolean directional;

    private Contexts(int window, boolean directional) {
        if (window > 1000) {
            throw new FirthException("window must be at most 1000, but is " + window + ".");
        }
        this.window = FirthException.atLeast(1, "window", window);
        this.directional = directional;
    }

    /** Each word within the window, on either side, is a context. */
    public static Contexts bag(int window) {
        return new Contexts(window, false);
    }

    /** The whole phrase before a word is one context, "L: an american", and the phrase after it another, "R: . he". */
    public static Contexts directional(int window) {
        return new Contexts(window, true);
    }

    /** Counts the contexts of the commonest words. Any word, however rare, can be part of a context. */
    public SparseSpace count(Corpus corpus, int vocabularySize) {
        Vocabulary vocabulary = corpus.vocabulary();
        List<String> words = vocabulary.words(FirthException.atLeast(1, "The vocabulary size", vocabularySize));
        Keys keys = Keys.ofWords(words, corpus.tokenizer());
        Heap.requireFloats(
                corpus.tokenCount() + corpus.size(),
                directional ? 4 + 3 * window : 3,
                "Counting contexts",
                "Use less text or a smaller window");
        int[] text = join(corpus);
        int[][] places = places(text, vocabulary, words.size());
        if (!directional) {
            SparseMatrix counts = SparseMatrix.count(words.size(), vocabulary.size(), (word, contexts) -> {
                for (int at : places[word]) {
                    int from = reach(text, at, -1);
                    contexts.addElements(contexts.size(), text, from, at - from);
                    contexts.addElements(contexts.size(), text, at + 1, reach(text, at, 1) - at);
                }
            });
            return new SparseSpace(keys, counts, vocabulary::word, toString());
        }
        Phrases phrases = new Phrases(vocabulary.size(), vocabulary::word, window > 1 ? text.length / 3 : 0);
        int[] sides = sides(text, phrases);
        SparseMatrix counts = SparseMatrix.count(words.size(), 2 * phrases.size(), (word, contexts) -> {
            for (int at : places[word]) {
                for (int side = 0; side < 2; side++) {
                    if (sides[2 * at + side] != BOUNDARY) {
                        contexts.add(2 * sides[2 * at + side] + side);
                    }
                }
            }
        });
        IntFunction<String> names = phrases.names();
        return new SparseSpace(keys, counts, id -> (id % 2 == 0 ? "L: " : "R: ") + names.apply(id / 2), toString());
    }

    /** All tokens in one array, with a boundary before and after each document. */
    private static int[] join(Corpus corpus) {
        int[] text = new int[(int) corpus.tokenCount() + corpus.size() + 1];
        Arrays.fill(text, BOUNDARY);
        for (int d = 0, at = 1; d < corpus.size(); at += corpus.length(d++) + 1) {
            System.arraycopy(corpus.tokenIds(d), 0, text, at, corpus.length(d));
        }
        return text;
    }

    /** Where each of the commonest words occurs. */
    private static int[][] places(int[] text, Vocabulary vocabulary, int words) {
        int[][] places = new int[words][];
        Arrays.setAll(places, word -> new int[vocabulary.count(word)]);
        int[] found = new int[words];
        for (int at = 0; at < text.length; at++) {
            if (text[at] != BOUNDARY && text[at] < words) {
                places[text[at]][found[text[at]]++] = at;
            }
        }
        return places;
    }

    /** The farthest position of the window in one direction. */
    private int reach(int[] text, int at, int direction) {
        int end = at;
        for (int steps = 0; steps < window && text[end + direction] != BOUNDARY; steps++) {
            end += direction;
        }
        return end;
    }

    /** For each position, the phrase to its left and then the phrase to its right. */
    private int[] sides(int[] text, Phrases phrases) {
        int[] sides = new int[2 * text.length];
        Arrays.fill(sides, BOUNDARY);
        for (int at = 0; at < text.length; at++) {
            if (text[at] == BOUNDARY) {
                Workers.stopIfInterrupted();
                continue;
            }
            int from = reach(text, at, -1);
            int to = reach(text, at, 1);
            if (from < at) {
                // What is to the left here was, as a rule, to the right of the word before the window.
                sides[2 * at] = text[from - 1] == BOUNDARY ? phrases.of(text, from, at) : sides[2 * (from - 1) + 1];
            }
            if (to > at) {
                sides[2 * at + 1] = phrases.of(text, at + 1, to + 1);
            }
        }
        return sides;
    }

    @Override
    public String toString() {
        return (directional ? "directional" : "bag") + " contexts, window " + window;
    }
}
