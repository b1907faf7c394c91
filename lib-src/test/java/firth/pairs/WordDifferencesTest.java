package firth.pairs;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.Sample;
import firth.text.Tokenizer;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordDifferencesTest {
    /** "Best" for "good" is harmless, and "Python" for "Java" is not. */
    private static final List<Pair> PAIRS = IntStream.range(0, 60)
            .mapToObj(i -> i % 2 == 0
                    ? new Pair("best tool " + i, "good tool " + i, true)
                    : new Pair("java tool " + i, "python tool " + i, false))
            .toList();

    @Test
    void itLearnsWhichSwapsAreHarmless() {
        Features features = WordDifferences.features(PAIRS);
        assertTrue(features.values().apply(new Pair("good book", "best book", false))[0] > 0.5);
        assertTrue(features.values().apply(new Pair("python book", "java book", true))[0] < -0.5);
        for (Pair pair : PAIRS) {
            assertEquals(pair.duplicate(), features.values().apply(pair)[0] > 0);
        }
        assertRefused(() -> WordDifferences.features(List.of()), "training pairs");
    }

    @Test
    void aTrainingPairsFeaturesOweNothingToItsLabelOrToThoseOfConnectedPairs() {
        List<Pair> pairs = QuestionsTest.chains(3, 1, 1, 2, 1, 1, 1, 1);
        List<Pair> relabelled = IntStream.range(0, pairs.size())
                .mapToObj(i -> new Pair(
                        pairs.get(i).first(),
                        pairs.get(i).second(),
                        pairs.get(i).duplicate() ^ i < 3))
                .toList();
        assertArrayEquals(
                WordDifferences.features(pairs).table(pairs.subList(0, 3)),
                WordDifferences.features(relabelled).table(relabelled.subList(0, 3)));
    }

    @Test
    void aNewPairIsJudgedByANetworkThatSawEveryTrainingPairTwice() {
        ClueNetwork network = ClueNetwork.sizedFor(PAIRS.size());
        SplittableRandom random = new SplittableRandom(5);
        for (int epoch = 0; epoch < 2; epoch++) {
            for (Pair pair : Sample.of(PAIRS, PAIRS.size(), 1)) {
                network.learn(Clues.of(pair, Tokenizer.words()), pair.duplicate(), random);
            }
        }
        Pair fresh = new Pair("good book", "best book", false);
        assertArrayEquals(
                network.verdict(Clues.of(fresh, Tokenizer.words())),
                WordDifferences.features(PAIRS).values().apply(fresh));
    }

    @Test
    void aCopyOfATrainingPairHasItsFeatures() {
        Features features = WordDifferences.features(PAIRS);
        for (Pair pair : PAIRS.subList(0, 5)) {
            float[] original = features.values().apply(pair).clone();
            features.values().apply(pair)[0] = 99;
            for (Pair copy : List.of(
                    new Pair(pair.first(), pair.second(), pair.duplicate()),
                    new Pair(pair.first(), pair.second(), !pair.duplicate()),
                    new Pair(pair.second() + "?", pair.first().toUpperCase(Locale.ROOT), pair.duplicate()))) {
                assertArrayEquals(original, features.values().apply(copy));
            }
        }
    }
}
