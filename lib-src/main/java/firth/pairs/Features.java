package firth.pairs;

import firth.core.FirthException;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.internal.tables.TableBuilder;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * Named numbers that describe a pair. Only NaN means that a value is missing.
 *
 * <pre>{@code
 * Features gap = Features.of("gap", pair -> Math.abs(pair.first().length() - pair.second().length()));
 * gap.plus(Features.numbered("pixel", 100, images::pooled))
 * }</pre>
 *
 * @param names one for each number; features of one name are reported together
 * @param values computes a pair's numbers; several threads may call it at once
 */
public record Features(List<String> names, Function<Pair, float[]> values) {
    private static final int PAIRS_PER_TASK = 256;

    public Features {
        names = List.copyOf(names);
    }

    /**
     * One feature.
     *
     * @param name what tables and charts call it
     * @param value computes it from the two questions, and never from the label
     */
    public static Features of(String name, ToDoubleFunction<Pair> value) {
        return new Features(List.of(name), pair -> new float[] {(float) value.applyAsDouble(pair)});
    }

    /**
     * Several features, named "name 0", "name 1" and so on.
     *
     * @param name the start of each name
     * @param count how many there are
     * @param values computes that many numbers for a pair
     */
    public static Features numbered(String name, int count, Function<Pair, float[]> values) {
        return new Features(
                IntStream.range(0, count).mapToObj(i -> name + " " + i).toList(), values);
    }

    /**
     * These features and then some more.
     *
     * @param more those to add
     */
    public Features plus(Features more) {
        return new Features(Stream.concat(names.stream(), more.names.stream()).toList(), pair -> {
            FloatArrayList both = new FloatArrayList(values.apply(pair));
            both.addElements(both.size(), more.values.apply(pair));
            return both.toFloatArray();
        });
    }

    /**
     * The features of many pairs in one array, row after row, computed on all cores.
     *
     * @param pairs one for each row
     * @throws FirthException if a pair has more or fewer values than there are names, or memory is short
     */
    public float[] table(List<Pair> pairs) {
        int width = names.size();
        // XGBoost keeps its own copy, at twice the size, outside the heap.
        Heap.requireFloats((long) pairs.size() * width, 1, "These features", "Use a sample of the pairs");
        float[] table = new float[pairs.size() * width];
        Workers.forEach(Math.ceilDiv(pairs.size(), PAIRS_PER_TASK), task -> {
            for (int i = task * PAIRS_PER_TASK; i < Math.min(pairs.size(), (task + 1) * PAIRS_PER_TASK); i++) {
                float[] row = values.apply(pairs.get(i));
                if (row.length != width) {
                    throw new FirthException("There are " + width + " feature names, but " + row.length + " values for "
                            + pairs.get(i) + ".");
                }
                System.arraycopy(row, 0, table, i * width, width);
            }
        });
        return table;
    }

    /**
     * The same features, computed now for some pairs and not again: for training several models on them.
     *
     * @param pairs those to remember; equal pairs count as the same, and any other is computed when needed
     */
    public Features remembered(List<Pair> pairs) {
        float[] table = table(pairs);
        int width = names.size();
        Object2IntMap<Pair> rows = new Object2IntOpenHashMap<>(pairs.size());
        IntStream.range(0, pairs.size()).forEach(i -> rows.put(pairs.get(i), i));
        return new Features(names, pair -> {
            int row = rows.getOrDefault(pair, -1);
            return row < 0 ? values.apply(pair) : Arrays.copyOfRange(table, row * width, (row + 1) * width);
        });
    }

    /**
     * One pair's features as a table.
     *
     * @param pair the pair to describe
     */
    public Table show(Pair pair) {
        float[] row = values.apply(pair);
        return TableBuilder.ofPositions("Features", row.length)
                .text("Feature", names::get)
                .number("Value", i -> row[i])
                .build();
    }
}
