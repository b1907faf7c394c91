package firth.eval;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntervalTest {
    /** The Clopper-Pearson bound for ten of ten. */
    private static final double TEN_OF_TEN = 0.6915;

    /** Parallel i has the given source and rank. */
    static Ranks ranks(int count, IntUnaryOperator source, IntUnaryOperator rank) {
        return Ranks.of(
                IntStream.range(0, count)
                        .mapToObj(i -> new Parallel("s" + source.applyAsInt(i), "t" + i))
                        .toList(),
                IntStream.range(0, count).map(rank).toArray());
    }

    private static void assertEstimate(double value, double low, double high, Estimate estimate, double tolerance) {
        assertEquals(value, estimate.value(), 1e-9);
        assertEquals(low, estimate.low(), tolerance);
        assertEquals(high, estimate.high(), tolerance);
    }

    @Test
    void tenOfTenAndNoneOfTenGetTheExactBinomialBound() {
        assertEstimate(1, TEN_OF_TEN, 1, ranks(10, i -> i, _ -> 1).estimate("top-1"), 1e-4);
        assertEstimate(0, 0, 1 - TEN_OF_TEN, ranks(10, i -> i, _ -> 6).estimate("top-5"), 1e-4);
        assertEstimate(
                1,
                TEN_OF_TEN,
                1,
                Classification.of(new boolean[10], new double[10]).estimate("accuracy"),
                1e-4);
        assertEstimate(1, TEN_OF_TEN, 1, ranks(50, i -> i / 5, _ -> 1).estimate("top-1"), 1e-4);
    }

    @Test
    void nineOfTenIsLessSureThanTenOfTen() {
        assertEstimate(
                0.9, 0.9 * TEN_OF_TEN, 1, ranks(10, i -> i, i -> i == 0 ? 2 : 1).estimate("top-1"), 1e-4);
    }

    @Test
    void otherMetricsHaveNoIntervalWhenAllResamplesAgree() {
        assertEquals(Estimate.bare(1), ranks(10, i -> i, _ -> 1).estimate("MRR"));
        assertEstimate(
                1 / 3.0, Double.NaN, Double.NaN, ranks(30, i -> i, _ -> 3).estimate("MRR"), 0);
        List<Rating> ratings =
                IntStream.range(0, 10).mapToObj(i -> new Rating("a", "b", i)).toList();
        double[] inOrder = ratings.stream().mapToDouble(Rating::score).toArray();
        assertEstimate(
                1, Double.NaN, Double.NaN, WordSimilarity.of(inOrder, ratings).estimate("Spearman"), 0);
    }

    @Test
    void oneGroupOrTooFewHaveNoInterval() {
        for (int groups : new int[] {1, 2, 9}) {
            Ranks result = ranks(36, i -> i % groups, i -> i < 9 ? 1 : 2);
            assertEquals(Estimate.bare(0.25), result.estimate("top-1"));
            assertEquals(Estimate.bare(0.625), result.estimate("MRR"));
            assertEquals(Estimate.bare(0.125), result.minus(ranks(36, i -> i % groups, _ -> 2), "MRR"));
            assertEquals(
                    "Scored on 36 of 36 items, with too few unrelated ones for intervals",
                    result.toTable().name());
            assertTrue(result.toTable().column("Value low").isMissing(0));
            assertFalse(result.toString().contains("NaN") || result.toString().contains(" to "));
        }
        assertEquals(Estimate.bare(1), ranks(20, i -> i, i -> i < 9 ? 1 : 0).estimate("top-1"));
        assertEquals(
                "Scored on 10 of 10 items, with 95% intervals",
                ranks(10, i -> i, _ -> 1).toTable().name());
    }

    @Test
    void aMetricThatRestsOnTwoItemsHasNoInterval() {
        boolean[] labels = new boolean[40];
        labels[10] = true;
        labels[30] = true;
        double[] chances = IntStream.range(0, 40).mapToDouble(i -> i / 40.0).toArray();
        assertEstimate(
                39 / 76.0,
                Double.NaN,
                Double.NaN,
                Classification.of(labels, chances).estimate("AUC"),
                0);
    }

    @Test
    void aMeanHasTheNormalIntervalOfItsSources() {
        // Ranks of 1 and 3 have a standard deviation of 1, so 100 sources give 2 ± 0.196.
        assertEstimate(
                2, 1.804, 2.196, ranks(400, i -> i / 4, i -> i < 200 ? 1 : 3).estimate("mean rank"), 0.02);
        assertEstimate(2, 1.902, 2.098, ranks(400, i -> i, i -> i < 200 ? 1 : 3).estimate("mean rank"), 0.01);
    }

    @Test
    void minusIsMineLessTheirsOnTheItemsThatBothScored() {
        Ranks mine = ranks(102, i -> i, i -> i == 100 ? 0 : i % 7 + (i < 50 ? 2 : 4));
        Ranks theirs = ranks(102, i -> i, i -> i == 101 ? 0 : i % 7 + 1);
        assertEstimate(2, 1.804, 2.196, mine.minus(theirs, "mean rank"), 0.02);
        assertEstimate(-2, -2.196, -1.804, theirs.minus(mine, "mean rank"), 0.02);
    }

    @Test
    void aDifferenceAdmitsDoubtToo() {
        Ranks hits = ranks(10, i -> i, _ -> 1);
        Ranks misses = ranks(10, i -> i, _ -> 2);
        assertEstimate(0, TEN_OF_TEN - 1, 1 - TEN_OF_TEN, hits.minus(hits, "top-1"), 1e-4);
        assertEstimate(1, 2 * TEN_OF_TEN - 1, 1, hits.minus(misses, "top-1"), 1e-4);
        assertEstimate(-1, -1, 1 - 2 * TEN_OF_TEN, misses.minus(hits, "top-1"), 1e-4);
        assertEquals(Estimate.bare(0.5), hits.minus(misses, "MRR"));
    }

    @Test
    void groupsThatOneSideKnowsHoldForBoth() {
        Classification alone = Classification.of(new boolean[12], new double[12]);
        Classification grouped = Classification.of(new boolean[12], new double[12], new int[12]);
        assertEquals(Estimate.bare(0), alone.minus(grouped, "accuracy"));
        assertEquals(Estimate.bare(0), grouped.minus(alone, "accuracy"));
    }

    @Test
    void minusRefusesOtherClassRatesAndOtherLabels() {
        double[] chances = {0.9, 0.2, 0.3, 0.4};
        Classification result = Classification.of(new boolean[] {true, false, false, false}, chances);
        assertRefused(() -> result.minus(result.atClassRate(0.5), "log loss"), "class rates", "0.2500 and 0.5000");
        assertRefused(() -> result.atClassRate(0.1).minus(result.atClassRate(0.5), "AUC"), "class rates");
        assertEquals(
                0,
                result.atClassRate(0.1)
                        .atClassRate(0.5)
                        .minus(result.atClassRate(0.5), "log loss")
                        .value(),
                1e-9);
        assertRefused(
                () -> result.minus(Classification.of(new boolean[] {false, true, false, false}, chances), "AUC"),
                "labels");
        assertRefused(() -> result.minus(ranks(4, i -> i, _ -> 1), "AUC"), "different test items");
    }

    @Test
    void anEstimateIsFoundOnce() {
        Ranks result = ranks(10, i -> i, i -> i + 1);
        assertSame(result.estimate("MRR"), result.estimate("MRR"));
    }

    @Test
    void anEstimatePrints() {
        assertEquals("0.500 (0.250 to 0.750)", new Estimate(0.5, 0.25, 0.75).toString());
        assertEquals("9.0 (8.0 to 10.0)", new Estimate(9, 8, 10).toString());
        assertEquals("10.0 (no interval)", Estimate.bare(10).toString());
        assertEquals("undefined", Estimate.MISSING.toString());
    }
}
