package firth.text;

import com.google.common.base.CharMatcher;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds and folds words in any script. ICU knows where words break, in Chinese, Japanese and Thai too. */
final class UnicodeWords {
    private static final ThreadLocal<BreakIterator> BREAKS =
            ThreadLocal.withInitial(() -> BreakIterator.getWordInstance(ULocale.ROOT));
    private static final CharMatcher APOSTROPHES = CharMatcher.anyOf("’ʼ´᾽᾿");

    /** Unicode leaves it to us to part an elided word from the next: l'homme and δ'ἄρα, but not who's or O'Hara. */
    private static final Pattern ELISION =
            Pattern.compile("(?<=[bcçdfghj-np-tvz]|qu)'(?=[aeiouyhœà-æè-ïò-öù-ü])|(?<=\\p{IsGreek})'");

    /** What writers may leave out: the vowel marks of Arabic and Hebrew, and Arabic's stretching stroke. */
    private static final CharMatcher OPTIONAL = CharMatcher.inRange('\u064b', '\u0652')
            .or(CharMatcher.inRange('\u0591', '\u05bd'))
            .or(CharMatcher.anyOf("\u0640\u0670\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"))
            .precomputed();

    private UnicodeWords() {}

    static List<String> of(String text) {
        String plain = APOSTROPHES.replaceFrom(text, '\'');
        BreakIterator breaks = BREAKS.get();
        breaks.setText(plain);
        List<String> words = new ArrayList<>();
        for (int start = 0, end; (end = breaks.next()) != BreakIterator.DONE; start = end) {
            String segment = plain.substring(start, end);
            if (hasLetterOrDigit(segment)) {
                String folded = fold(segment);
                for (String word : folded.contains("'") ? ELISION.split(folded, -1) : new String[] {folded}) {
                    words.add(withFinalSigma(word));
                }
            }
        }
        words.removeIf(String::isEmpty);
        return words;
    }

    private static boolean hasLetterOrDigit(String segment) {
        for (int at = 0; at < segment.length(); at++) {
            if (Character.isLetterOrDigit(segment.codePointAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** Folding leaves the dot of İ on the i, which has one already. */
    private static String fold(String word) {
        return OPTIONAL.removeFrom(Normalizer2.getNFKCCasefoldInstance().normalize(word))
                .replace("i\u0307", "i");
    }

    /** Folding makes every sigma σ, which a reader would take for a misprint at the end of a word. */
    private static String withFinalSigma(String word) {
        return word.length() > 1 && word.endsWith("σ") ? word.substring(0, word.length() - 1) + "ς" : word;
    }
}
