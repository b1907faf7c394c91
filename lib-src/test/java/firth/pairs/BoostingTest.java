package firth.pairs;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class BoostingTest {
    private static final Features X = Features.of("x", pair -> Double.parseDouble(pair.first()));
    private static final Features Y = Features.of("y", pair -> Double.parseDouble(pair.second()));
    /** A grid, with the duplicates on one side of its diagonal. Stumps need many rounds for it. */
    private static final List<Pair> GRID = IntStream.range(0, 100)
            .mapToObj(i -> new Pair("" + i / 10, "" + i % 10, i / 10 + i % 10 > 9))
            .toList();

    private static Boosting stumps(int rounds) {
        return Boosting.rounds(rounds, 3).with("max_depth", 1);
    }

    @Test
    void onlyNaNIsMissing() {
        List<Pair> pairs = IntStream.range(0, 90)
                .mapToObj(i -> new Pair(List.of("0", "NaN", "1").get(i % 3), "", i % 3 == 1))
                .toList();
        BoostedTrees trees = Boosting.rounds(30, 30).train(X, pairs, pairs);
        assertArrayEquals(new double[] {0, 1, 0}, trees.probabilities(pairs.subList(0, 3)), 0.1);
        assertArrayEquals(new double[0], trees.probabilities(List.of()));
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
        BoostedTrees trees = Boosting.rounds(100, 5).train(X, training, noisy);
        int best = trees.curve().bestRound();
        assertEquals(best + 5, trees.curve().validation().size());
        assertEquals(
                Collections.min(trees.curve().validation()),
                trees.evaluate(noisy).logLoss(),
                1e-5);

        Table table = trees.toTable();
        assertArrayEquals(
                new double[] {
                    1,
                    best + 5,
                    best,
                    trees.evaluate(training).logLoss(),
                    trees.evaluate(noisy).logLoss()
                },
                table.numericColumns().stream()
                        .mapToDouble(column -> column.getDouble(0))
                        .toArray(),
                1e-5);
        assertTrue(trees.toString().contains("Validation log loss"));
    }

    @Test
    void aMetricThatRisesIsBestAtItsHighest() {
        BoostedTrees trees = stumps(20).with("eval_metric", "auc").train(X.plus(Y), GRID, GRID);
        double highest = Collections.max(trees.curve().validation());
        assertTrue(highest > trees.curve().validation().getFirst() + 0.2);
        assertEquals(highest, trees.evaluate(GRID).value("AUC"), 1e-6);
        assertEquals(highest, trees.toTable().doubleColumn("Validation auc").getDouble(0));
        for (String metric : List.of("auc", "aucpr", "map", "map@5-", "ndcg-", "pre@3", "ams@0.15")) {
            assertEquals(2, new BoostedTrees.Curve(List.of(), List.of(0.1, 0.3, 0.3), metric).bestRound());
        }
        for (String metric : List.of("error", "error@0.7", "mape", "mae", "rmse")) {
            assertEquals(1, new BoostedTrees.Curve(List.of(), List.of(0.1, 0.3, 0.3), metric).bestRound());
        }
    }

    @Test
    void aMetricThatIsUndefinedIsRefused() {
        Boosting boosting = stumps(2).with("eval_metric", "auc").with("verbosity", 0);
        assertRefused(() -> boosting.train(X, GRID, GRID.subList(0, 5)), "auc is undefined");
        assertRefused(() -> boosting.with("eval_metric", "mape").train(X, GRID, GRID), "mape is undefined");
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertRefused(() -> stumps(1).with("max_dept", 2), "\"max_dept\"", "Close spellings: max_depth.");
        assertRefused(() -> stumps(1).with("learning-rate", 2), "Close spellings: learning_rate.");
        assertRefused(() -> stumps(1).with("n_estimators", 2), "\"n_estimators\"", "Choose from", "subsample");
        assertRefused(() -> stumps(1).with("eval_metric", "acu").train(X, GRID, GRID), "acu");
        assertRefused(() -> stumps(1).with("max_depth", "deep").train(X, GRID, GRID), "max_depth");
        assertRefused(() -> stumps(1).train(X, GRID, List.of()), "validation pairs");
        assertRefused(() -> stumps(1).train(X, List.of(), GRID), "training pairs");
        assertRefused(() -> Boosting.rounds(0, 1), "rounds");
    }

    @Test
    void theLaterOfTwoNamesForAParameterWins() {
        assertEquals(
                stumps(2).with("eta", 0.9).train(X, GRID, GRID).curve(),
                stumps(2)
                        .with("learning_rate", 0.1)
                        .with("eta", 0.9)
                        .train(X, GRID, GRID)
                        .curve());
    }

    @Test
    void featuresOfOneNameAddUp() {
        Features twice = new Features(List.of("x", "x"), X.plus(Y).values()).plus(Features.of("unused", _ -> 0));
        assertEquals(
                Map.of("x", 6.0, "unused", 0.0),
                stumps(6).train(twice, GRID, GRID).importance());
        BoostedTrees apart = stumps(6).train(X.plus(Y), GRID, GRID);
        assertEquals(Map.of("x", 3.0, "y", 3.0), apart.importance());
        Map<String, Double> parts = apart.contributions(GRID.getLast());
        assertEquals(
                parts.get("x") + parts.get("y"),
                stumps(6).train(twice, GRID, GRID).contributions(GRID.getLast()).get("x"),
                1e-6);
    }

    @Test
    void contributionsAccountForADifferenceInLogOdds() {
        BoostedTrees trees = stumps(6).train(X.plus(Y), GRID, GRID);
        double[] chances = trees.probabilities(GRID);
        assertEquals(
                Math.log(chances[9] / (1 - chances[9])) - Math.log(chances[0] / (1 - chances[0])),
                trees.contributions(GRID.get(9)).get("y")
                        - trees.contributions(GRID.getFirst()).get("y"),
                1e-5);
    }
}
