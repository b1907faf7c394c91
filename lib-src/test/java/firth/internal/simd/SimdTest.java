package firth.internal.simd;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimdTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7, 15, 16, 17, 31, 33, 100, 200, 301})
    void kernelsEqualPlainLoops(int dimensions) {
        Rows rows = new Rows(dimensions);
        Simd simd = rows.simd();
        float[] table = rows.allocate(10);
        float[] weights = {1, -2, 3, 0.5f, 0, 6, -7, 8};
        SplittableRandom random = new SplittableRandom(dimensions);
        for (int i = 0; i < 10 * dimensions; i++) {
            table[rows.at(i / dimensions) + i % dimensions] = random.nextFloat(-1, 1) / dimensions;
        }
        int x = rows.at(8);
        int y = rows.at(9);

        float[] products = new float[8];
        simd.dots(table, x, table, rows.at(0), products);
        for (int row = 0; row < 8; row++) {
            int at = rows.at(row);
            assertEquals(
                    IntStream.range(0, dimensions)
                            .mapToDouble(i -> table[x + i] * table[at + i])
                            .sum(),
                    products[row],
                    1e-6);
            assertEquals(products[row], simd.dot(table, x, table, at));
        }

        same(table, dimensions, t -> simd.add(3, t, x, t, y), (t, i) -> t[y + i] += 3 * t[x + i]);
        same(table, dimensions, t -> simd.set(3, t, x, t, y), (t, i) -> t[y + i] = 3 * t[x + i]);
        same(
                table,
                dimensions,
                t -> simd.addDifference(t, x, t, rows.at(0), t, y),
                (t, i) -> t[y + i] += t[x + i] - t[rows.at(0) + i]);
        same(
                table,
                dimensions,
                t -> simd.gather(weights, 0, t, rows.at(0), y),
                (t, i) -> IntStream.range(0, 8).forEach(r -> t[y + i] += weights[r] * t[rows.at(r) + i]));
        int[] offsets = IntStream.range(0, 8).map(rows::at).toArray();
        IntStream.rangeClosed(0, 8).forEach(count -> {
            same(table, dimensions, t -> simd.sum(t, offsets, count, t, x, y), (t, i) -> {
                t[y + i] = t[x + i];
                IntStream.range(0, count).forEach(r -> t[y + i] += t[rows.at(r) + i]);
            });
            same(
                    table,
                    dimensions,
                    t -> simd.spread(t, x, offsets, count),
                    (t, i) -> IntStream.range(0, count).forEach(r -> t[rows.at(r) + i] += t[x + i]));
        });

        float[] spaced = new float[6 * Simd.BATCH];
        IntStream.range(0, 6).forEach(r -> spaced[r * Simd.BATCH + 1] = weights[r]);
        same(table, dimensions, t -> simd.step(spaced, 1, t, offsets, 2, t, x, y, rows.at(0), rows.at(1)), (t, i) -> {
            t[rows.at(1) + i] = t[rows.at(2) + i] + weights[0] * t[rows.at(0) + i];
            for (int r = 0; r < 6; r++) {
                t[x + i] -= weights[r] * t[rows.at(2 + r) + i];
                t[y + i] += weights[r] * t[rows.at(2 + r) + i];
            }
        });

        float[] before = table.clone();
        simd.score(2, table, rows.at(0), rows.at(1), y, table, x, table, offsets, 2, spaced, 3);
        for (int i = 0; i < dimensions; i++) {
            assertEquals(2 * (before[rows.at(0) + i] - before[x + i]) + before[rows.at(1) + i], table[y + i], 1e-6);
        }
        for (int r = 0; r < 6; r++) {
            assertEquals(simd.dot(table, y, table, rows.at(2 + r)), spaced[r * Simd.BATCH + 3]);
        }
    }

    private static void same(float[] table, int dimensions, Consumer<float[]> kernel, ObjIntConsumer<float[]> plain) {
        float[] fast = table.clone();
        float[] slow = table.clone();
        kernel.accept(fast);
        IntStream.range(0, dimensions).forEach(i -> plain.accept(slow, i));
        assertArrayEquals(slow, fast, 1e-5f);
    }
}
