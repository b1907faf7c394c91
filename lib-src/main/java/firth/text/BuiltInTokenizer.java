package firth.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The three tokenizers. A run of plain ASCII is folded from a table into a reused buffer, so encoding a corpus makes no
 * String for it. Any other run takes the general way, which gives the same tokens for ASCII.
 */
enum BuiltInTokenizer implements Tokenizer {
    WHITESPACE,
    WORDS,
    LATIN;

    /** Receives a token as the first {@code length} characters of a buffer. */
    interface Sink {
        void accept(char[] token, int length);
    }

    // What an ASCII character may be, other than the letter that it folds to.
    private static final char SEPARATOR = 0;
    private static final char NOT_PLAIN = 128;
    private static final char UNSEEN = 129;

    /** Editors put these around the letters that they restore or expand: imp[erator] Caes(ar). */
    private static final CharMatcher BRACKETS = CharMatcher.anyOf("[](){}<>⟨⟩〈〉‹›⟦⟧⸢⸣⸤⸥");

    private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\u00ad\u2060\ufeff\u200e\u200f");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");

    private static final Map<BuiltInTokenizer, char[]> ASCII =
            Stream.of(values()).collect(Collectors.toMap(tokenizer -> tokenizer, BuiltInTokenizer::asciiTable));

    @Override
    public List<String> tokenize(String text) {
        List<String> tokens = new ArrayList<>();
        scan(text, (token, length) -> tokens.add(new String(token, 0, length)));
        return tokens;
    }

    void scan(String text, Sink sink) {
        char[] ascii = Objects.requireNonNull(ASCII.get(this));
        char[] token = new char[32];
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            int length = 0;
            boolean plain = true;
            for (; at < text.length(); at++) {
                char c = text.charAt(at);
                char folded = c < 128 ? ascii[c] : isSpace(c) ? SEPARATOR : NOT_PLAIN;
                if (folded == SEPARATOR) {
                    break;
                } else if (folded < NOT_PLAIN) {
                    if (length == token.length) {
                        token = Arrays.copyOf(token, 2 * length);
                    }
                    token[length++] = folded;
                } else if (folded == NOT_PLAIN) {
                    plain = false;
                }
            }
            if (plain) {
                emit(token, length, sink);
            } else {
                general(text.substring(start, at)).forEach(word -> emit(word.toCharArray(), word.length(), sink));
            }
        }
    }

    private void emit(char[] token, int length, Sink sink) {
        if (length > 0) {
            sink.accept(token, this == LATIN ? mergeDiphthongs(token, length) : length);
        }
    }

    /** The tokens of a run that has no separator in it. */
    List<String> general(String run) {
        return switch (this) {
            case WHITESPACE -> {
                // Tokenised text is changed as little as can be, so that ß still finds its key in others' vectors.
                String lower =
                        INVISIBLE.removeFrom(run).toLowerCase(Locale.ROOT).replace("i\u0307", "i");
                yield List.of(Normalizer.normalize(lower, Normalizer.Form.NFC));
            }
            case WORDS -> UnicodeWords.of(run);
            case LATIN ->
                UnicodeWords.of(BRACKETS.removeFrom(run)).stream()
                        .map(word -> ACCENTS.matcher(Normalizer.normalize(word, Normalizer.Form.NFD))
                                .replaceAll(""))
                        .flatMap(word -> NOT_LETTERS.splitAsStream(latinLetters(word)))
                        .toList();
        };
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static String latinLetters(String text) {
        return text.replace('æ', 'e')
                .replace('œ', 'e')
                .replace('v', 'u')
                .replace('j', 'i')
                .replace('y', 'i');
    }

    /** Turns ae and oe into e, and returns the new length. */
    private static int mergeDiphthongs(char[] token, int length) {
        int kept = 0;
        for (int i = 0; i < length; i++) {
            while (token[i] == 'e' && kept > 0 && (token[kept - 1] == 'a' || token[kept - 1] == 'o')) {
                kept--;
            }
            token[kept++] = token[i];
        }
        return kept;
    }

    private char[] asciiTable() {
        char[] table = new char[128];
        for (char c = 1; c < 128; c++) {
            char lower = Character.toLowerCase(c);
            table[c] = switch (this) {
                case WHITESPACE -> isSpace(c) ? SEPARATOR : lower;
                case WORDS -> Character.isLetterOrDigit(c) ? lower : c == '\'' ? NOT_PLAIN : SEPARATOR;
                case LATIN ->
                    Character.isLetter(c)
                            ? latinLetters(String.valueOf(lower)).charAt(0)
                            : BRACKETS.matches(c) ? UNSEEN : SEPARATOR;
            };
        }
        return table;
    }
}
