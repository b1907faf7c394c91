package firth.internal.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.internal.simd.Rows;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts of one training step. */
class StepTest {
    private static Settings distributedMemory(int dimensions, int negatives) {
        Settings settings = new Settings();
        settings.mode = Settings.Mode.PV_DM;
        settings.dimensions = dimensions;
        settings.negatives = negatives;
        return settings;
    }

    @Test
    void oneUpdateEqualsAHandCalculation() {
        Settings settings = distributedMemory(2, 1);
        Layout layout = Layout.of(settings, 3, 1);
        Rows rows = layout.rows();
        float[] weights = rows.allocate(layout.size());
        rows.set(weights, layout.document(0), new float[] {2, 0});
        rows.set(weights, layout.input(0), new float[] {0, 1});
        rows.set(weights, layout.output(1), new float[] {1, 0});
        rows.set(weights, layout.output(2), new float[] {0, 1});
        Desk desk = new Desk(rows, weights, layout.size());
        Batch batch = new Batch(settings, layout, desk, null);

        rows.set(weights, layout.input(1), new float[] {3, 4});
        batch.setInputs(0, new int[] {0, 1}, 0, 2, layout.document(0));
        batch.setTarget(0, 1, true);
        batch.learn(new int[] {2}, 0.1f);
        batch.finish();
        new Merge(new Desk[] {desk}, weights, rows).block(0, _ -> false);

        // The mean is (1, 0.5). The target scores 1 and the negative 0.5, so the steps are
        // 0.1 (1 - 0.731059) = 0.026894 and 0.1 (0 - 0.622459) = -0.062246.
        assertArrayEquals(new float[] {2.026894f, -0.062246f}, rows.get(weights, layout.document(0)), 1e-5f);
        assertArrayEquals(new float[] {0.026894f, 0.937754f}, rows.get(weights, layout.input(0)), 1e-5f);
        assertArrayEquals(new float[] {1.026894f, 0.013447f}, rows.get(weights, layout.output(1)), 1e-5f);
        assertArrayEquals(new float[] {-0.062246f, 0.968877f}, rows.get(weights, layout.output(2)), 1e-5f);
        assertArrayEquals(new float[] {3, 4}, rows.get(weights, layout.input(1)), 1e-5f);
        assertEquals(-Math.log(0.731059) - Math.log(1 - 0.622459), batch.loss, 1e-5);
    }

    @Property(seed = "1", tries = 100)
    void piecesCoverADocumentOnce(@ForAll @IntRange(max = 20_000) int length) {
        assertArrayEquals(
                IntStream.range(0, length).toArray(),
                Piece.cut(0, length).stream()
                        .flatMapToInt(p -> IntStream.range(p.from(), p.to()))
                        .toArray());
    }

    @Test
    void drawsFollowTheCounts() {
        Sampler sampler = new Sampler(new int[] {81, 16, 1}, 0.1);
        SplittableRandom random = new SplittableRandom(1);
        double[] shares = new double[3];
        double kept = 0;
        for (int i = 0; i < 100_000; i++) {
            shares[sampler.negative(random)] += 1e-5;
            kept += sampler.keeps(0, random) ? 1e-5 : 0;
        }
        assertArrayEquals(new double[] {27 / 36.0, 8 / 36.0, 1 / 36.0}, shares, 0.005);
        assertEquals((Math.sqrt(81 / 9.8) + 1) * 9.8 / 81, kept, 0.005);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 6, 12})
    void sharedInputsLearnAsIfMovedAfterEachTarget(int negativeCount) {
        Settings settings = distributedMemory(3, negativeCount);
        Layout layout = Layout.of(settings, 20, 1);
        float[] shared = layout.rows().allocate(layout.size());
        SplittableRandom random = new SplittableRandom(1);
        IntStream.range(0, layout.size()).forEach(row -> layout.randomize(shared, row, random));
        float[] apart = shared.clone();
        int[] words = {0, 1, 2, 3, 4};
        int[] negatives = IntStream.range(5, 5 + negativeCount).toArray();

        Desk onceDesk = new Desk(layout.rows(), shared, layout.size());
        Desk eachDesk = new Desk(layout.rows(), apart, layout.size());
        Batch once = new Batch(settings, layout, onceDesk, null);
        Batch each = new Batch(settings, layout, eachDesk, null);
        once.setInputs(0, words, 0, 5, layout.document(0));
        for (int target = 1; target < 4; target++) {
            int leftOut = target;
            once.setTarget(0, target, true);
            once.learn(negatives, 0.01f);
            each.setInputs(
                    0, Arrays.stream(words).filter(word -> word != leftOut).toArray(), 0, 4, layout.document(0));
            each.setTarget(0, target, false);
            each.learn(negatives, 0.01f);
        }
        once.finish();
        each.finish();
        new Merge(new Desk[] {onceDesk}, shared, layout.rows()).block(0, _ -> false);
        new Merge(new Desk[] {eachDesk}, apart, layout.rows()).block(0, _ -> false);
        // Rows move by thousandths. The shared mean overlooks that earlier targets stayed put, which is far less.
        assertArrayEquals(apart, shared, 5e-5f);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 10})
    void wordsMeetAsOftenAsWithARandomRadius(int farthest) {
        for (int distance = -farthest - 1; distance <= farthest + 1; distance++) {
            int other = 100 + distance;
            long meetings = IntStream.range(0, farthest)
                    .mapToObj(phase -> Window.at(100, phase, farthest))
                    .filter(window -> window.from() <= other && other < window.to())
                    .count();
            assertEquals(farthest + 1 - Math.max(1, Math.abs(distance)), meetings, "at distance " + distance);
        }
    }

    @Test
    void mergingAddsChangesButAveragesASettledRowsAgreement() {
        Rows rows = new Rows(2);
        float[] agreed = rows.allocate(4);
        IntStream.range(0, 4).forEach(row -> rows.set(agreed, row, new float[] {10, 20}));
        Desk[] desks = new Desk[3];
        Arrays.setAll(desks, _ -> new Desk(rows, agreed, 4));
        for (int lane = 0; lane < 3; lane++) {
            for (int row = 0; row < 3; row++) {
                desks[lane].floats()[desks[lane].borrow(row) + (row == 1 && lane == 2 ? 1 : 0)]++;
            }
        }
        assertArrayEquals(new float[] {10, 20}, rows.get(agreed, 0));
        new Merge(desks, agreed, rows).block(0, row -> row < 2);
        assertArrayEquals(new float[] {11, 20}, rows.get(agreed, 0));
        assertArrayEquals(new float[] {11, 21}, rows.get(agreed, 1));
        assertArrayEquals(new float[] {13, 20}, rows.get(agreed, 2));
        assertArrayEquals(new float[] {10, 20}, rows.get(agreed, 3));
    }

    @Test
    void aDeskGrowsAndKeepsItsCopies() {
        Rows rows = new Rows(1000);
        float[] agreed = rows.allocate(500);
        IntStream.range(0, 500).forEach(row -> agreed[rows.at(row)] = row);
        Desk desk = new Desk(rows, agreed, 500);
        int[] copies =
                IntStream.range(0, 500).map(row -> desk.borrow(499 - row)).toArray();
        IntStream.range(0, 500).forEach(row -> assertEquals(499 - row, desk.floats()[copies[row]]));
        assertEquals(copies[0], desk.borrow(499));
    }
}
