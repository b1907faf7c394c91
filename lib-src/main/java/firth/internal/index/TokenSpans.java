package firth.internal.index;

import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A text's tokens, with the characters that each came from. A tokenizer gives no positions, so they are worked out. */
public final class TokenSpans {
    /** These never look past a space. */
    private static final Set<Tokenizer> BUILT_IN = Set.of(Tokenizer.whitespace(), Tokenizer.words(), Tokenizer.latin());

    private static final int MOST_WORDS_IN_A_TERM = 8;
    /** How many characters beyond its own length a token is looked for. */
    private static final int REACH = 100;

    private final String text;
    private final Tokenizer tokenizer;
    private final List<String> tokens = new ArrayList<>();
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();

    private TokenSpans(String text, Tokenizer tokenizer) {
        this.text = text;
        this.tokenizer = tokenizer;
    }

    /** The tokens are those of {@code tokenizer.tokenize(text)}. One that cannot be placed has no characters. */
    public static TokenSpans of(String text, Tokenizer tokenizer) {
        TokenSpans byRuns = new TokenSpans(text, tokenizer);
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSpace(text.charAt(end))) {
                byRuns.addRun(start, end);
                start = end + 1;
            }
        }
        if (BUILT_IN.contains(tokenizer)) {
            return byRuns;
        }
        List<String> whole = tokenizer.tokenize(text);
        return whole.equals(byRuns.tokens) ? byRuns : inOrder(text, tokenizer, whole);
    }

    private static boolean isSpace(char c) {
        return c < 128 ? c <= ' ' && Character.isWhitespace(c) : Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private void addRun(int start, int end) {
        List<String> found = start == end ? List.of() : tokenizer.tokenize(text.substring(start, end));
        if (found.size() == 1) {
            addTrimmed(found.getFirst(), start, end);
            return;
        }
        int from = start;
        for (String token : found) {
            from = addShortest(token, from, end);
        }
    }

    /** A word is its run without the punctuation around it. */
    private void addTrimmed(String token, int start, int end) {
        int first = nextLetter(start, end);
        int last = end;
        while (last > first && !isOfWord(text.codePointBefore(last))) {
            last -= Character.charCount(text.codePointBefore(last));
        }
        add(token, first < last ? first : start, first < last ? last : end);
    }

    private int nextLetter(int from, int end) {
        int at = from;
        while (at < end && !isOfWord(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
        return at;
    }

    private static boolean isOfWord(int c) {
        return Character.isLetterOrDigit(c) || isMark(c);
    }

    private static boolean isMark(int c) {
        return Character.getType(c) == Character.NON_SPACING_MARK
                || Character.getType(c) == Character.COMBINING_SPACING_MARK;
    }

    /** Adds the shortest stretch that yields the token, and returns where to look for the next. */
    private int addShortest(String token, int from, int runEnd) {
        int start = nextLetter(from, runEnd);
        int end = start + token.length();
        if (end > runEnd || !text.regionMatches(true, start, token, 0, token.length())) {
            int limit = Math.min(runEnd, end + REACH);
            for (end = from; !yields(from, end, token); end++) {
                if (end >= limit) {
                    return add(token, from, from);
                }
            }
            start = from;
            while (start < end && yields(start + 1, end, token)) {
                start++;
            }
        }
        while (end < runEnd && isMark(text.charAt(end))) {
            end++;
        }
        return add(token, start, end);
    }

    /** A dictionary may cut a word differently when it stands alone, so the pieces are joined. */
    private boolean yields(int start, int end, String token) {
        return String.join("", tokenizer.tokenize(text.substring(start, end))).contains(token);
    }

    /** For a tokenizer whose tokens span spaces or depend on their neighbours: each is sought after the one before. */
    private static TokenSpans inOrder(String text, Tokenizer tokenizer, List<String> tokens) {
        TokenSpans spans = new TokenSpans(text, tokenizer);
        int start = -1;
        int end = 0;
        for (String token : tokens) {
            // Tokens may overlap, as pairs of words do, so only a token's last word need come after the one before.
            List<String> words = Tokenizer.words().tokenize(token);
            int last = words.isEmpty() ? -1 : seek(text, words.getLast(), end, token.length() + REACH);
            if (last < 0) {
                end = spans.addShortest(token, end, text.length());
            } else {
                int first = words.size() == 1 ? last : seek(text, words.getFirst(), start + 1, last - start);
                end = spans.add(
                        token,
                        first < 0 ? last : Math.min(first, last),
                        last + words.getLast().length());
            }
            start = spans.starts.topInt();
        }
        return spans;
    }

    private static int seek(String text, String word, int from, int reach) {
        return IntStream.range(from, Math.min(text.length(), from + reach))
                .filter(at -> text.regionMatches(true, at, word, 0, word.length()))
                .findFirst()
                .orElse(-1);
    }

    private int add(String token, int start, int end) {
        tokens.add(token);
        starts.add(start);
        ends.add(end);
        return end;
    }

    public List<String> tokens() {
        return tokens;
    }

    public int size() {
        return tokens.size();
    }

    public int start(int token) {
        return starts.getInt(token);
    }

    public int end(int token) {
        return ends.getInt(token);
    }

    /** The fewest tokens from this one on that make a term. One word makes a stem, but it takes two to make a pair. */
    public List<String> termAt(int first, UnaryOperator<List<String>> termsOf) {
        int end = first + 1;
        while (end < Math.min(size(), first + MOST_WORDS_IN_A_TERM)
                && termsOf.apply(tokens.subList(first, end)).isEmpty()) {
            end++;
        }
        return tokens.subList(first, end);
    }
}
