package firth.pairs;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairsTest {
    private static final List<Pair> PAIRS = Datasets.practice("quora").pairs();
    private static final Questions.Split SPLIT = Questions.split(PAIRS, 0.3, 1);
    private static final PairClassifier MODEL = PairClassifier.train(SPLIT.kept());

    @Test
    void aSplitSharesNoQuestionAndLosesNoPair() {
        Function<List<Pair>, List<String>> texts =
                pairs -> Questions.distinct(pairs).stream().map(Document::text).toList();
        assertTrue(Collections.disjoint(texts.apply(SPLIT.kept()), texts.apply(SPLIT.heldOut())));
        assertEquals(PAIRS.size(), SPLIT.kept().size() + SPLIT.heldOut().size());
        int[] groups = Questions.groups(List.of(
                new Pair("a", "b", true),
                new Pair("c", "d", true),
                new Pair("x", "y", true),
                new Pair("B", "c", true)));
        assertTrue(groups[0] == groups[1] && groups[1] == groups[3] && groups[0] != groups[2]);
    }

    @Test
    void theClassifierBeatsGuessingAndIgnoresOrder() {
        assertTrue(MODEL.evaluate(SPLIT.heldOut()).value("AUC") > 0.65);
        List<Pair> swapped = PAIRS.stream()
                .map(p -> new Pair(/* first= */ p.second(), /* second= */ p.first(), !p.duplicate()))
                .toList();
        assertArrayEquals(MODEL.probabilities(PAIRS), MODEL.probabilities(swapped));
    }

    @Test
    void oddQuestionsHaveFiniteFeatures() {
        Features features = Alignment.of(DenseSpace.of(Map.of("tip", new float[] {1, 0})), PAIRS)
                .features();
        List<String> odd = List.of("n/a", "null", "#1 tip?", "", "why ".repeat(1250), "x".repeat(5000), "😀");
        for (String first : odd) {
            for (String second : odd) {
                for (float value : features.values().apply(new Pair(first, second, false))) {
                    assertTrue(Float.isFinite(value));
                }
                double chance = MODEL.probability(first, second);
                assertTrue(chance > 0 && chance < 1);
            }
        }
        assertRefused(() -> PairClassifier.train(PAIRS.subList(0, 3)), "at least 10");
    }

    @Test
    void onlyNaNIsMissing() {
        List<Pair> pairs = IntStream.range(0, 90)
                .mapToObj(i -> new Pair(List.of("0", "NaN", "1").get(i % 3), "", i % 3 == 1))
                .toList();
        BoostedTrees trees =
                Boosting.rounds(30, 30).train(Features.of("x", p -> Double.parseDouble(p.first())), pairs, pairs);
        assertArrayEquals(new double[] {0, 1, 0}, trees.probabilities(pairs.subList(0, 3)), 0.1);
    }

    @Test
    void predictionsUseTheBestRound() {
        assertEquals(2, new BoostedTrees.Curve(List.of(), List.of(0.60, 0.50, 0.55, 0.58)).bestRound());
        List<Pair> training = IntStream.range(0, 200)
                .mapToObj(i -> new Pair("" + i % 2, "", i % 2 == 0))
                .toList();
        List<Pair> noisy = IntStream.range(0, 200)
                .mapToObj(i -> new Pair("" + i % 2, "", i % 2 == 0 ^ i < 40))
                .toList();
        BoostedTrees trees =
                Boosting.rounds(100, 5).train(Features.of("x", p -> Double.parseDouble(p.first())), training, noisy);
        assertEquals(trees.curve().bestRound() + 5, trees.curve().validation().size());
        assertEquals(
                Collections.min(trees.curve().validation()),
                trees.evaluate(noisy).logLoss(),
                1e-5);
    }

    @Test
    void pixelsAreWeightedCosines() {
        DenseSpace words = DenseSpace.of(Map.of("a", new float[] {3, 4}, "b", new float[] {4, 3}));
        SimilarityImages images = SimilarityImages.of(words, Tokenizer.words());
        assertArrayEquals(
                new float[] {0.25f, 0.24f, 0}, images.weighted(_ -> 0.5).matrix("a", "a b 2016")[0], 1e-6f);
        assertArrayEquals(new float[] {0, 1, 0}, images.withExactMatches().matrix("2016", "a 2016 2017")[0]);
    }

    @Test
    void poolingStretchesAndKeepsTheBrightest() {
        float[] stretched = SimilarityImages.pool(new float[][] {{1, 2}, {3, 4}});
        assertArrayEquals(
                new float[] {1, 1, 2, 3, 4},
                new float[] {stretched[0], stretched[44], stretched[45], stretched[54], stretched[99]});
        float[][] large = new float[30][30];
        large[29][1] = 7;
        assertEquals(7, SimilarityImages.pool(large)[90]);
    }
}
