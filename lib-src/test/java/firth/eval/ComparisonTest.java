package firth.eval;

import static firth.Fixtures.assertRefused;
import static firth.eval.IntervalTest.ranks;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class ComparisonTest {
    private static Comparison two() {
        return Comparison.of("Ablation", "MRR", "top-1")
                .with("poor", ranks(3, i -> i, _ -> 4))
                .with("fair", ranks(3, i -> i, i -> i == 0 ? 0 : 2));
    }

    @Test
    void eachRowIsComparedWithTheFirst() {
        Table table = two().with("good", ranks(3, i -> i, _ -> 1)).toTable();
        assertEquals("Ablation", table.name());
        assertEquals(List.of("poor", "fair", "good"), table.column("System").asList());
        assertEquals(List.of(3, 2, 3), table.column("Scored").asList());
        assertEquals(List.of(3, 3, 3), table.column("Out of").asList());
        assertEquals(List.of(0.25, 0.5, 1.0), table.column("MRR").asList());
        assertEquals(List.of(0.0, 0.0, 1.0), table.column("top-1").asList());
        assertArrayEquals(
                new double[] {Double.NaN, 0.25, 0.75},
                table.doubleColumn("Change in MRR").asDoubleArray());
    }

    @Test
    void stepwiseComparesEachRowWithTheOneAbove() {
        Comparison steps = two().stepwise().with("good", ranks(3, i -> i, _ -> 1));
        assertArrayEquals(
                new double[] {Double.NaN, 0.25, 0.5},
                steps.toTable().doubleColumn("Change in MRR from the row above").asDoubleArray());
        assertTrue(steps.toString().contains("from the row above"));
    }

    @Test
    void aNameGivenAgainReplacesItsRowInANewComparison() {
        Comparison before = two();
        assertEquals(0.25, before.toTable().doubleColumn("Change in MRR").getDouble(1));
        Comparison after = before.with("poor", ranks(3, i -> i, _ -> 1));
        assertEquals(-0.5, after.toTable().doubleColumn("Change in MRR").getDouble(1));
        assertEquals(Map.of("poor", Estimate.bare(0.25), "fair", Estimate.bare(0.5)), before.estimates());
    }

    @Test
    void theEndsOfAnIntervalAreColumns() {
        Table table = Comparison.of("", "top-1")
                .with("all hits", ranks(10, i -> i, _ -> 1))
                .toTable();
        assertEquals(0.6915, table.doubleColumn("top-1 low").getDouble(0), 1e-4);
        assertEquals(1, table.doubleColumn("top-1 high").getDouble(0));
    }

    @Test
    void aMistypedMetricIsRefusedAtOnce() {
        assertRefused(
                () -> Comparison.of("", "mrr", "top-3").with("a", ranks(1, i -> i, _ -> 1)), "\"top-3\"", "top-5");
    }
}
