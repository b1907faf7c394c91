package firth.internal.index;

import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** An immutable matrix that stores only its non-zero cells, row after row, each row in the order of its columns. */
public final class SparseMatrix {
    /** Lists a row's columns, once for each time that the column is to be counted. */
    public interface Occurrences {
        void list(int row, IntArrayList columns);
    }

    /** Gives a cell a new value. */
    public interface Weighting {
        double of(int row, int column, double value);
    }

    private static final int ROWS_PER_TASK = 16;

    private final int columnCount;
    private final int[] starts;
    private final int[] columns;
    private final float[] values;

    private SparseMatrix(int columnCount, int[] starts, int[] columns, float[] values) {
        this.columnCount = columnCount;
        this.starts = starts;
        this.columns = columns;
        this.values = values;
    }

    /** Counts on all cores. Sorting a row's columns brings the equal ones together, and is faster than hashing them. */
    public static SparseMatrix count(int rowCount, int columnCount, Occurrences occurrences) {
        int[][] distinct = new int[rowCount][];
        float[][] counts = new float[rowCount][];
        AtomicLong cells = new AtomicLong();
        forRows(rowCount, row -> {
            if (row % 256 == 255) {
                // What is counted so far will be held twice for a moment.
                Heap.requireFloats(cells.get(), 2, "Counting", "Use less text");
            }
            IntArrayList listed = new IntArrayList();
            occurrences.list(row, listed);
            int[] found = listed.elements();
            Arrays.sort(found, 0, listed.size());
            FloatArrayList runs = new FloatArrayList();
            for (int start = 0, end = 0; start < listed.size(); start = end) {
                while (end < listed.size() && found[end] == found[start]) {
                    end++;
                }
                found[runs.size()] = found[start];
                runs.add((float) (end - start));
            }
            distinct[row] = Arrays.copyOf(found, runs.size());
            counts[row] = runs.toFloatArray();
            cells.addAndGet(runs.size());
        });
        Heap.requireFloats(cells.get(), 2, "Counting", "Use less text");
        int[] starts = new int[rowCount + 1];
        for (int row = 0; row < rowCount; row++) {
            starts[row + 1] = starts[row] + distinct[row].length;
        }
        int[] columns = new int[starts[rowCount]];
        float[] values = new float[columns.length];
        for (int row = 0; row < rowCount; row++) {
            System.arraycopy(distinct[row], 0, columns, starts[row], distinct[row].length);
            System.arraycopy(counts[row], 0, values, starts[row], counts[row].length);
        }
        return new SparseMatrix(columnCount, starts, columns, values);
    }

    private static void forRows(int rowCount, IntConsumer action) {
        Workers.forEach(Math.ceilDiv(rowCount, ROWS_PER_TASK), task -> {
            for (int row = task * ROWS_PER_TASK; row < Math.min(rowCount, (task + 1) * ROWS_PER_TASK); row++) {
                action.accept(row);
            }
        });
    }

    public int rowCount() {
        return starts.length - 1;
    }

    public int columnCount() {
        return columnCount;
    }

    /** The number of a row's first cell. Its cells end where the next row's start. */
    public int start(int row) {
        return starts[row];
    }

    public int column(int cell) {
        return columns[cell];
    }

    public float value(int cell) {
        return values[cell];
    }

    public int[] columns(int row) {
        return Arrays.copyOfRange(columns, starts[row], starts[row + 1]);
    }

    public float[] values(int row) {
        return Arrays.copyOfRange(values, starts[row], starts[row + 1]);
    }

    /** A matrix with each value replaced. Cells that become zero are dropped. */
    public SparseMatrix weigh(Weighting weighting) {
        Heap.requireFloats(values.length, 1, "Weighting", "Use less text");
        float[] weights = new float[values.length];
        int[] kept = new int[starts.length];
        forRows(rowCount(), row -> {
            for (int cell = starts[row]; cell < starts[row + 1]; cell++) {
                weights[cell] = (float) weighting.of(row, columns[cell], values[cell]);
                kept[row + 1] += weights[cell] == 0 ? 0 : 1;
            }
        });
        Arrays.parallelPrefix(kept, Integer::sum);
        if (kept[rowCount()] == weights.length) {
            return new SparseMatrix(columnCount, starts, columns, weights);
        }
        int[] keptColumns = new int[kept[rowCount()]];
        for (int cell = 0, next = 0; cell < weights.length; cell++) {
            if (weights[cell] != 0) {
                keptColumns[next] = columns[cell];
                weights[next++] = weights[cell];
            }
        }
        return new SparseMatrix(columnCount, kept, keptColumns, Arrays.copyOf(weights, keptColumns.length));
    }

    public SparseMatrix transpose() {
        return ofColumns(columnCount, rowCount(), this::columns, this::values);
    }

    /** The matrix whose columns have these values, in these rows. */
    public static SparseMatrix ofColumns(
            int rowCount, int columnCount, IntFunction<int[]> rowsOf, IntFunction<float[]> valuesOf) {
        int[] next = new int[rowCount + 1];
        for (int column = 0; column < columnCount; column++) {
            for (int row : rowsOf.apply(column)) {
                next[row + 1]++;
            }
        }
        Arrays.parallelPrefix(next, Integer::sum);
        int cells = next[rowCount];
        Heap.requireFloats(cells + (long) rowCount, 2, "Indexing", "Use less text");
        SparseMatrix matrix = new SparseMatrix(columnCount, next.clone(), new int[cells], new float[cells]);
        for (int column = 0; column < columnCount; column++) {
            int[] rows = rowsOf.apply(column);
            float[] values = valuesOf.apply(column);
            for (int i = 0; i < rows.length; i++) {
                int place = next[rows[i]]++;
                matrix.columns[place] = column;
                matrix.values[place] = values[i];
            }
        }
        return matrix;
    }

    /** One row times another matrix. With a transpose, that visits only the rows that share a column with it. */
    public double[] times(int row, SparseMatrix other) {
        double[] product = new double[other.columnCount];
        for (int cell = starts[row]; cell < starts[row + 1]; cell++) {
            other.addRow(columns[cell], values[cell], product);
        }
        return product;
    }

    /** The sum of some rows, each times its own factor. */
    public double[] sumOfRows(Int2DoubleMap factors) {
        double[] sums = new double[columnCount];
        factors.int2DoubleEntrySet().forEach(row -> addRow(row.getIntKey(), row.getDoubleValue(), sums));
        return sums;
    }

    private void addRow(int row, double factor, double[] sums) {
        for (int cell = starts[row], end = starts[row + 1]; cell < end; cell++) {
            sums[columns[cell]] += factor * values[cell];
        }
    }

    public int rowLength(int row) {
        return starts[row + 1] - starts[row];
    }

    public double[] rowSums(DoubleUnaryOperator term) {
        double[] sums = new double[rowCount()];
        for (int row = 0; row < sums.length; row++) {
            for (int cell = starts[row]; cell < starts[row + 1]; cell++) {
                sums[row] += term.applyAsDouble(values[cell]);
            }
        }
        return sums;
    }

    public double[] columnSums() {
        double[] sums = new double[columnCount];
        for (int cell = 0; cell < values.length; cell++) {
            sums[columns[cell]] += values[cell];
        }
        return sums;
    }

    /** For each column, how many rows have it. Of documents by terms, that is the document frequency. */
    public int[] rowsHaving() {
        int[] having = new int[columnCount];
        for (int column : columns) {
            having[column]++;
        }
        return having;
    }
}
