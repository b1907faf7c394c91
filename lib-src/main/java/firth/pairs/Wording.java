package firth.pairs;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Decides when two texts are one question: when they differ only in case, spacing or final punctuation. */
final class Wording {
    private static final CharMatcher SPACE = CharMatcher.whitespace();
    private static final CharMatcher FINAL_MARKS = CharMatcher.anyOf("?!.,;:…？！。؟।");

    private Wording() {}

    /** A text that is equal for all the ways to type one question. */
    static String of(String question) {
        String text =
                withoutNeedlessSpaces(Normalizer.normalize(question.toLowerCase(Locale.ROOT), Normalizer.Form.NFC));
        String bare = FINAL_MARKS.trimTrailingFrom(text);
        boolean factorial = text.startsWith("!", bare.length())
                && !bare.isEmpty()
                && Character.isDigit(bare.charAt(bare.length() - 1));
        return factorial ? bare + "!" : bare;
    }

    /** The same for a pair, whatever its order and its label. */
    static List<String> of(Pair pair) {
        return Stream.of(of(pair.first()), of(pair.second())).sorted().toList();
    }

    static boolean isRepeated(Pair pair) {
        return of(pair.first()).equals(of(pair.second()));
    }

    /** A space matters only between two words: "a part" is not "apart". */
    private static String withoutNeedlessSpaces(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        boolean afterWord = false;
        boolean afterSpace = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (SPACE.matches(c)) {
                afterSpace = true;
                continue;
            }
            boolean inWord = Character.isLetterOrDigit(c);
            if (afterWord && afterSpace && inWord) {
                kept.append(' ');
            }
            kept.append(c);
            afterWord = inWord;
            afterSpace = false;
        }
        return kept.toString();
    }
}
