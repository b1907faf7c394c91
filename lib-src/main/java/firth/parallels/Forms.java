package firth.parallels;

import com.google.common.base.CharMatcher;
import firth.internal.runtime.Workers;
import firth.text.Corpus;
import firth.text.Stems;
import firth.text.Tokenizer;
import firth.text.Vocabulary;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** What is compared of one corpus's distinct words: their stems, and their spellings. */
final class Forms {
    /** Cutting stems short also drops the endings of languages that have no stemmer here. */
    private static final int STEM_LETTERS = 6;

    private static final int WORDS_PER_TASK = 10_000;
    private static final CharMatcher PUNCTUATION =
            CharMatcher.anyOf(".,;:!?\"'()[]«»“”„‘’").precomputed();

    final Vocabulary vocabulary;
    final long tokenCount;

    /** The number of each word's stem, or -1 if the sources lack it. */
    final int[] stems;

    /** The words whose own stem the sources lack. Some get that of a word which they may be misread for. */
    final boolean[] unknown;

    /** A bit for each pair of neighbouring letters, which rules most near spellings out in a moment. */
    private final long[] letterPairs;

    Forms(Corpus corpus, Workers workers, ToIntFunction<String> stemNumber, ToIntFunction<String> guess) {
        vocabulary = corpus.vocabulary();
        tokenCount = corpus.tokenCount();
        stems = new int[vocabulary.size()];
        letterPairs = new long[stems.length];
        unknown = new boolean[stems.length];
        boolean latin = corpus.tokenizer().equals(Tokenizer.latin());
        workers.run(Math.ceilDiv(stems.length, WORDS_PER_TASK), task -> {
            for (int id = task * WORDS_PER_TASK; id < Math.min(stems.length, (task + 1) * WORDS_PER_TASK); id++) {
                String word = vocabulary.word(id);
                stems[id] = stemNumber.applyAsInt(stem(word, latin));
                unknown[id] = stems[id] < 0;
                if (unknown[id]) {
                    stems[id] = guess.applyAsInt(word);
                }
                letterPairs[id] = hasTellingSpelling(word) ? letterPairs(word) : 0;
            }
        });
    }

    private static String stem(String token, boolean latin) {
        String word = PUNCTUATION.matchesAllOf(token) ? token : PUNCTUATION.trimFrom(token);
        String stem = latin ? Stems.latin(word) : Stems.english(word);
        // A number or a code has no ending.
        boolean cut = stem.length() > STEM_LETTERS && stem.chars().noneMatch(c -> c == ' ' || Character.isDigit(c));
        return cut ? stem.substring(0, STEM_LETTERS) : stem;
    }

    /** One edit turns a short word, or a number, into too many others. */
    static boolean hasTellingSpelling(String word) {
        return word.length() >= 4 && word.chars().filter(Character::isDigit).count() < 2;
    }

    private static long letterPairs(String word) {
        long bits = 0;
        for (int at = 0; at <= word.length(); at++) {
            int before = at == 0 ? 0 : word.charAt(at - 1);
            int after = at == word.length() ? 0 : word.charAt(at);
            bits |= 1L << HashCommon.mix(before << 16 | after);
        }
        return bits;
    }

    /** How many edits part two words, or -1 if that is more than a misreading or an ending would take. */
    int edits(int word, Forms others, int other) {
        long a = letterPairs[word];
        long b = others.letterPairs[other];
        if (a == 0 || b == 0 || 4 * Long.bitCount(a & b) < Long.bitCount(a) + Long.bitCount(b)) {
            return -1;
        }
        String first = vocabulary.word(word);
        String second = others.vocabulary.word(other);
        int most = Math.min(3, Math.max(first.length(), second.length()) / 3);
        return new LevenshteinDistance(most).apply(first, second);
    }
}
