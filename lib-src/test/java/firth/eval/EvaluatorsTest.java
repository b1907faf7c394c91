package firth.eval;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.dense.DenseSpace;
import firth.space.Space;
import firth.space.Spaces;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

/** The evaluators of a Space, on Spaces small enough to work out by hand. */
class EvaluatorsTest {
    /** Whole numbers from 0, which are the more alike the closer they are. */
    private record Line(int size, Set<Thread> callers) implements Space {
        Line(int size) {
            this(size, ConcurrentHashMap.newKeySet());
        }

        @Override
        public List<String> keys() {
            return IntStream.range(0, size).mapToObj(String::valueOf).toList();
        }

        @Override
        public String label(String key) {
            return "#" + key;
        }

        @Override
        public double similarity(String first, String second) {
            callers.add(Thread.currentThread());
            return -Math.abs(Integer.parseInt(first) - Integer.parseInt(second));
        }
    }

    private static final Space LINE = new Line(8);
    private static final DenseSpace COMPASS = DenseSpace.of(Map.of(
            "east",
            new float[] {1, 0},
            "north",
            new float[] {0, 1},
            "west",
            new float[] {-1, 0},
            "northwest",
            new float[] {-3, 4}));
    /** Only "east" is both a query and a candidate. */
    private static final Space QUERIED = COMPASS.queriedWith(
            DenseSpace.of(Map.of("east", new float[] {1, 0}, "up", new float[] {0, 1}, "left", new float[] {-1, 0})));

    private static Retrieval retrieval(String... parallels) {
        return Retrieval.of(Stream.of(parallels)
                .map(both -> both.split(">", -1))
                .map(ends -> new Parallel(ends[0], ends[1]))
                .toList());
    }

    private static List<Integer> ranks(Retrieval test, Space space) {
        return test.evaluate(space).entries().stream().map(Ranks.Entry::rank).toList();
    }

    @Test
    void everyMetricOfSomeRanks() {
        Ranks result = retrieval("0>1", "0>2", "0>5", "0>6", "0>9", "3>3").evaluate(LINE);
        assertArrayEquals(
                new double[] {(1 + 1 / 2.0 + 1 / 5.0 + 1 / 6.0) / 4, 0.25, 0.75, 3.5, 3.5},
                result.toTable().doubleColumn("Value").asDoubleArray(),
                1e-12);
        assertEquals(
                List.of("MRR", "top-1", "top-5", "median rank", "mean rank"),
                result.toTable().column("Metric").asList());
        assertEquals(0.75, result.top(5));
        assertEquals(
                new Ranks.Entry(new Parallel("0", "5"), 5, -5), result.entries().get(2));
        assertTrue(result.toString().contains("2 unresolved, such as 0 to 9"));
    }

    @Test
    void theTableOfParallelsShowsLabels() {
        Table table = retrieval("0>2", "1>9").evaluate(LINE).byParallel();
        assertEquals(List.of("#0", "#1"), table.column("Source").asList());
        assertEquals(List.of("#2", "#9"), table.column("Target").asList());
        assertEquals(2, table.intColumn("Rank").getInt(0));
        assertTrue(table.column("Rank").isMissing(1));
        assertEquals(
                "a", Ranks.of(List.of(new Parallel("a", "b")), 1).byParallel().getString(0, "Source"));
    }

    @Test
    void filtersAddUp() {
        Retrieval test = retrieval("0>5", "0>1", "7>6", "2>4");
        assertEquals(
                List.of(3, 1, 2),
                ranks(test.among(key -> !key.equals("1")).among(key -> !key.equals("3")), LINE)
                        .subList(0, 3));
        assertEquals(List.of(5, 1), ranks(test.from("0"::equals), LINE));
        assertEquals(List.of(4), ranks(test.from(key -> !key.equals("0")).from(key -> !key.equals("7")), LINE));
        assertEquals(
                List.of(3, 1),
                ranks(test.otherParallelsAside().among(key -> !key.equals("2")).from("0"::equals), LINE));
    }

    @Test
    void aTestWithNothingToScoreIsRefused() {
        assertRefused(() -> retrieval("x>y").evaluate(LINE), "None of the 1", "source=x");
        assertRefused(() -> retrieval().evaluate(LINE), "None of the 0");
        assertRefused(() -> Ranks.of(List.of(new Parallel("a", "b")), -1), "0 or more");
        assertRefused(() -> Ranks.of(List.of(new Parallel("a", "b")), 1, 2), "There are 2");
        assertRefused(() -> WordSimilarity.of(new double[1], List.of()), "1 predictions for 0");
    }

    @Test
    void aSpaceThatIsNotThreadSafeIsCalledFromOneThreadEvenInABlend() {
        Line line = new Line(100);
        Retrieval test = Retrieval.of(
                line.keys().stream().map(key -> new Parallel(key, "0")).toList());
        test.evaluate(line);
        test.evaluate(Spaces.blend(line, COMPASS, 0.5));
        assertEquals(Set.of(Thread.currentThread()), line.callers());
    }

    @Test
    void aSourceMustBeAQueryAndATargetACandidate() {
        Retrieval test = retrieval("up>north", "up>northwest", "left>east", "east>north", "north>east", "east>up");
        assertEquals(List.of(1, 2, 4, 1), ranks(test, QUERIED));
        assertEquals(
                List.of(new Parallel("north", "east"), new Parallel("east", "up")),
                test.evaluate(QUERIED).unresolved());
        assertEquals(List.of(1, 2, 4, 1), ranks(test, Spaces.blend(QUERIED, COMPASS, 0)));
    }

    @Test
    void aRatingNeedsAQueryAndACandidate() {
        List<Rating> ratings = List.of(
                new Rating("up", "north", 3),
                new Rating("up", "northwest", 1),
                new Rating("up", "east", 2),
                new Rating("north", "east", 9),
                new Rating("east", "up", 9));
        WordSimilarity result = WordSimilarity.of(QUERIED, ratings);
        assertEquals("3 of 5", result.coverage());
        assertEquals(0.5, result.spearman(), 1e-9);
        assertEquals(1, WordSimilarity.of(QUERIED, ratings.subList(0, 2)).spearman(), 1e-9);
        assertEquals(
                Double.NaN, WordSimilarity.of(QUERIED, ratings.subList(0, 1)).spearman());
    }

    @Test
    void anAnalogyNeedsThreeQueriesAndACandidate() {
        // The sums are (-3, 0), (2, 1) and (-1, 2). East is asked, so it is never the answer.
        Analogies result = Analogies.of(
                QUERIED,
                List.of(
                        new Analogy("one", "east", "left", "left", "west"),
                        new Analogy("one", "east", "left", "left", "north"),
                        new Analogy("two", "left", "east", "up", "north"),
                        new Analogy("two", "left", "east", "up", "east"),
                        new Analogy("two", "east", "up", "up", "northwest"),
                        new Analogy("two", "east", "up", "up", "left"),
                        new Analogy("three", "east", "north", "up", "west")));
        assertEquals("5 of 7", result.coverage());
        Table kinds = result.bySection();
        assertEquals(List.of("one", "two"), kinds.column("Kind").asList());
        assertEquals(List.of(2, 3), kinds.column("Scored").asList());
        assertArrayEquals(
                new double[] {0.5, 2 / 3.0}, kinds.doubleColumn("Accuracy").asDoubleArray(), 1e-9);
    }

    @Test
    void aWordThatIsAskedIsNeverTheAnswer() {
        // North - west + east is (2, 1), which is nearest to east, then to north.
        List<Analogy> analogies = List.of(new Analogy("", "west", "north", "east", "northwest"));
        assertEquals(1, Analogies.of(COMPASS, analogies).value("accuracy"));
    }

    @Test
    void analogiesWithOneAnswerAreResampledTogether() {
        List<Analogy> same = Collections.nCopies(12, new Analogy("", "0", "1", "2", "3"));
        assertEquals(Estimate.bare(1), Analogies.of(LINE, same).estimate("accuracy"));
        List<Analogy> different = IntStream.range(3, 13)
                .mapToObj(d -> new Analogy("", "0", "1", "2", "" + d))
                .toList();
        assertEquals(
                0.1 + 0.9 * 0.3085,
                Analogies.of(new Line(13), different).estimate("accuracy").high(),
                0.03);
    }
}
