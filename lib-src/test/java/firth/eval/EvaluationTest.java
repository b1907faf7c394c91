package firth.eval;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.data.VectorFiles;
import firth.eval.Classification.Point;
import firth.space.Space;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The expected values are those of SciPy, NumPy and scikit-learn. */
class EvaluationTest {
    private static final boolean[] LABELS = {true, false, true, true, false, false, true, false, false, false};
    private static final double[] CHANCES = {0.9, 0.8, 0.8, 0.55, 0.35, 0.35, 0.35, 0.15, 0.05, 0.65};
    private static final Classification RESULT = Classification.of(LABELS, CHANCES);

    @Test
    void classification() {
        assertArrayEquals(
                new double[] {0.5710801285, 0.7, 0.66666667, 0.77083333},
                Stream.of("log loss", "accuracy", "F1", "AUC")
                        .mapToDouble(RESULT::value)
                        .toArray(),
                1e-8);
        assertEquals(0.3951146462, RESULT.atClassRate(0.165).logLoss(), 1e-9);
        assertArrayEquals(
                new double[] {0, 0, 1 / 3.0, 1, 0, 0.5, 1},
                RESULT.calibration().stream().mapToDouble(Point::y).toArray(),
                1e-9);
        assertEquals(List.of(1), RESULT.worst(1));
        assertRefused(() -> Classification.of(new boolean[1], new double[] {1.5}), "1.5");
    }

    @Test
    void oneHalfIsANoAndTiesShareAPointOfTheCurves() {
        Classification result =
                Classification.of(new boolean[] {true, true, true, false}, new double[] {1, 0.5, 0.5, 0.5});
        assertEquals(0.5, result.value("accuracy"));
        assertEquals(0.5, result.value("F1"));
        assertEquals(List.of(new Point(0, 0), new Point(0, 1 / 3.0), new Point(1, 1)), result.roc());
        assertEquals(List.of(new Point(0.5, 2 / 3.0), new Point(1, 1)), result.calibration());
    }

    @Test
    void aClassRateNeedsBothLabels() {
        assertRefused(() -> RESULT.atClassRate(0), "between 0 and 1");
        assertRefused(() -> RESULT.atClassRate(1), "between 0 and 1");
        for (boolean label : List.of(true, false)) {
            assertRefused(
                    () -> Classification.of(new boolean[] {label}, new double[1])
                            .atClassRate(0.5),
                    "both labels");
        }
    }

    @Test
    void spearmanWithTiesAndCoverage() {
        List<Rating> ratings = IntStream.of(1, 2, 2, 4, 5, 7, 9)
                .mapToObj(score -> new Rating("a", "b", score))
                .toList();
        WordSimilarity result = WordSimilarity.of(new double[] {0.1, 0.4, 0.2, 0.4, 0.9, 0.5, Double.NaN}, ratings);
        assertEquals(0.8970588235, result.spearman(), 1e-9);
        assertEquals("6 of 7", result.coverage());
    }

    @Test
    void percentile() {
        assertEquals(21.2, Evaluation.percentile(new double[] {1, 2, 4, 8, 30}, 90), 1e-9);
    }

    @Test
    void anIntervalHasTheBinomialWidthAndGroupsWidenIt() {
        boolean[] labels = new boolean[400];
        Arrays.fill(labels, 0, 200, true);
        Estimate alone = Classification.of(labels, new double[400]).estimate("accuracy");
        assertEquals(2 * 1.96 * Math.sqrt(0.25 / 400), alone.high() - alone.low(), 0.01);
        Estimate grouped = Classification.of(
                        labels,
                        new double[400],
                        IntStream.range(0, 400).map(i -> i / 4).toArray())
                .estimate("accuracy");
        assertEquals(2 * 1.96 * Math.sqrt(0.25 / 100), grouped.high() - grouped.low(), 0.02);
    }

    @Test
    void pairingCancelsTheLuckOfTheDraw() {
        assertEquals(Estimate.bare(0), RESULT.minus(RESULT, "log loss"));
        assertRefused(
                () -> RESULT.minus(Classification.of(new boolean[1], new double[1]), "log loss"),
                "different test items");
        assertRefused(() -> Comparison.of("", "MRR").with("ours", RESULT), "MRR", "log loss");
    }

    @Test
    void retrievalOverAStudentsOwnSpace() {
        Map<String, Double> scores = Map.of("q", 9.0, "a", 3.0, "b", 2.0, "tie", 2.0, "c", 1.0);
        Space space = new Space() {
            @Override
            public List<String> keys() {
                return List.of("q", "a", "b", "tie", "c");
            }

            @Override
            public double similarity(String first, String second) {
                return scores.get(second);
            }
        };
        Retrieval test = Retrieval.of(Stream.of("a", "b", "c", "gone")
                .map(target -> new Parallel("q", target))
                .toList());
        Function<Retrieval, List<Integer>> ranks =
                r -> r.evaluate(space).entries().stream().map(Ranks.Entry::rank).toList();
        assertEquals(List.of(1, 3, 4), ranks.apply(test));
        assertEquals(List.of(1, 2, 3), ranks.apply(test.among(key -> !key.equals("tie"))));
        assertEquals(List.of(1, 2, 2), ranks.apply(test.otherParallelsAside()));
        Ranks result = test.evaluate(space);
        assertEquals((1 + 1 / 3.0 + 1 / 4.0) / 3, result.value("MRR"), 1e-9);
        assertEquals(3, result.value("median rank"));
        assertEquals(List.of(new Parallel("q", "gone")), result.unresolved());
    }

    @Test
    void analogiesCountOnlyKnownWords() {
        Analogies result = Analogies.of(
                VectorFiles.read(Fixtures.resource("gensim.txt")),
                Stream.of("Queen", "café", "absent")
                        .map(answer -> new Analogy("", "man", "woman", "king", answer))
                        .toList());
        assertEquals("2 of 3", result.coverage());
        assertEquals(0.5, result.value("accuracy"));
    }
}
