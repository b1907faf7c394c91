package firth.pairs;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class FeaturesTest {
    private final Features lengths = Features.numbered("length", 2, pair ->
            new float[] {pair.first().length(), pair.second().length()});

    private static List<Pair> pairs(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Pair("x".repeat(i), "y", true))
                .toList();
    }

    @Test
    void featuresKeepTheirOrder() {
        Table table = Features.of("seven", _ -> 7).plus(lengths).show(new Pair("abc", "d", true));
        assertEquals(
                List.of("seven", "length 0", "length 1"),
                table.column("Feature").asList());
        assertEquals(List.of(7.0, 3.0, 1.0), table.column("Value").asList());
    }

    @Test
    void aTableHasARowForEachPair() {
        float[] expected = new float[1200];
        IntStream.range(0, 1200).forEach(i -> expected[i] = i % 2 == 0 ? i / 2f : 1);
        assertArrayEquals(expected, lengths.table(pairs(600)));
        assertRefused(() -> Features.numbered("n", 3, lengths.values()).table(pairs(1)), "3 feature names", "2 values");
    }

    @Test
    void anEqualCopyOfARememberedPairIsNotComputedAgain() {
        AtomicInteger calls = new AtomicInteger();
        Features counted =
                lengths.plus(Features.of("calls", _ -> calls.incrementAndGet())).remembered(pairs(3));
        assertArrayEquals(new float[] {0, 1, 1, 1, 1, 2, 2, 1, 3}, counted.table(pairs(3)));
        assertArrayEquals(new float[] {1, 2, 4}, counted.values().apply(new Pair("y", "xx", true)));
    }
}
