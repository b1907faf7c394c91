package firth.text;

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

/** The three tokenizers. They hand tokens over in a reused buffer, so encoding a corpus makes no String per token. */
enum BuiltInTokenizer implements Tokenizer {
    WHITESPACE,
    WORDS,
    LATIN;

    /** Receives a token as the first {@code length} characters of a buffer. */
    interface Sink {
        void accept(char[] token, int length);
    }

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u00ad\\u2060\\ufeff\\u200e\\u200f]");

    /** For each tokenizer, what an ASCII character becomes inside a token; 0 if it ends a token. */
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
        for (int at = 0; at < text.length(); ) {
            int length = 0;
            boolean plain = true;
            while (at < text.length()) {
                if (length + 2 > token.length) {
                    token = Arrays.copyOf(token, 2 * token.length);
                }
                char c = text.charAt(at);
                if (c < 128 && ascii[c] != 0) {
                    token[length++] = ascii[c];
                    at++;
                } else if (c < 128 && c != '\'') {
                    at++;
                    break;
                } else {
                    int point = text.codePointAt(at);
                    at += Character.charCount(point);
                    if (!isPart(point) && !(length > 0 && joins(point, text, at))) {
                        break;
                    }
                    length += Character.toChars(point, token, length);
                    plain = false;
                }
            }
            if (!plain) {
                String folded = foldUnicode(new String(token, 0, length));
                token = Arrays.copyOf(folded.toCharArray(), folded.length() + 32);
                length = folded.length();
            }
            if (length > 0) {
                sink.accept(token, this == LATIN ? mergeDiphthongs(token, length) : length);
            }
        }
    }

    private boolean isPart(int point) {
        return switch (this) {
            case WHITESPACE -> !Character.isWhitespace(point) && !Character.isSpaceChar(point);
            case WORDS -> Character.isLetterOrDigit(point);
            case LATIN -> Character.isLetter(point);
        };
    }

    /** Accents, vowel signs, soft hyphens and inner apostrophes continue a word, but never start one. */
    private boolean joins(int point, String text, int next) {
        return switch (Character.getType(point)) {
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK -> true;
            case Character.FORMAT -> point != 0x200b; // the zero-width space separates
            default ->
                this == WORDS
                        && (point == '\'' || point == '’')
                        && next < text.length()
                        && Character.isLetter(text.codePointAt(next));
        };
    }

    private String foldUnicode(String token) {
        String visible = INVISIBLE.matcher(token).replaceAll("");
        return switch (this) {
            case WHITESPACE -> Normalizer.normalize(lower(visible), Normalizer.Form.NFC);
            case WORDS ->
                Normalizer.normalize(lower(visible), Normalizer.Form.NFKC).replace('’', '\'');
            case LATIN -> {
                String decomposed = lower(Normalizer.normalize(visible, Normalizer.Form.NFKD));
                yield latinLetters(ACCENTS.matcher(decomposed).replaceAll(""));
            }
        };
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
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
            String folded = lower(String.valueOf(c));
            table[c] = isPart(c) ? (this == LATIN ? latinLetters(folded) : folded).charAt(0) : 0;
        }
        return table;
    }
}
