package firth.internal.simd;

import firth.core.FirthException;
import firth.internal.runtime.Heap;
import firth.internal.store.ModelFile;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbered vectors of one length, and the cosines between them. */
public final class VectorTable {
    private static final int ROWS_PER_TASK = 4096;
    private static final int MOST_SKETCHED_NEIGHBOURS = 103;

    private final Rows rows;
    private final float[] table;
    private final int firstRow;
    private final float[] norms;
    private @Nullable Sketch sketch;

    /** A view of some rows of a table. {@link Simd#BATCH} rows of zeros must follow, which the batch kernel may read. */
    public VectorTable(Rows rows, float[] table, int firstRow, int size) {
        this.rows = rows;
        this.table = table;
        this.firstRow = firstRow;
        norms = new float[size];
        Simd simd = rows.simd();
        for (int row = 0; row < size; row++) {
            norms[row] = norm(simd, table, at(row));
        }
    }

    /** A table with copies of some vectors. */
    public VectorTable(int size, IntFunction<float[]> vectors) {
        Rows rows = new Rows(vectors.apply(0).length);
        Heap.requireFloats(rows.floats(size + (long) Simd.BATCH), 1, "This Space", "Use fewer keys or dimensions");
        float[] table = rows.allocate(size + Simd.BATCH);
        for (int row = 0; row < size; row++) {
            rows.set(table, row, checked(vectors.apply(row), rows));
        }
        this(rows, table, 0, size);
    }

    private int at(int row) {
        return rows.at(firstRow + row);
    }

    public int dimensions() {
        return rows.dimensions();
    }

    public boolean isFinite(int row) {
        return Float.isFinite(norms[row]);
    }

    public float[] get(int row) {
        return rows.get(table, firstRow + row);
    }

    public float[] unit(int row) {
        return scaled(get(row), norms[row]);
    }

    private static float[] scaled(float[] vector, float norm) {
        for (int i = 0; i < vector.length && norm > 0; i++) {
            vector[i] /= norm;
        }
        return vector;
    }

    private static float norm(Simd simd, float[] floats, int at) {
        return (float) Math.sqrt(simd.dot(floats, at, floats, at));
    }

    /** Rounding could take the quotient just past 1. */
    private static float cosine(float dot, float firstNorm, float secondNorm) {
        float quotient = dot == 0 ? 0 : dot / (firstNorm * secondNorm);
        return quotient > 1 ? 1 : quotient < -1 ? -1 : quotient;
    }

    public double cosine(int a, int b) {
        return cosine(rows.simd().dot(table, at(a), table, at(b)), norms[a], norms[b]);
    }

    /** The cosines between two lists of rows. A row of -1 scores 0. */
    public float[][] cosines(int[] first, int[] second) {
        Simd simd = rows.simd();
        float[][] cosines = new float[first.length][second.length];
        float[] block = rows.allocate(Simd.BATCH);
        float[] dots = new float[Simd.BATCH];
        for (int from = 0; from < second.length; from += Simd.BATCH) {
            int width = Math.min(Simd.BATCH, second.length - from);
            for (int j = 0; j < width; j++) {
                rows.copy(table, firstRow + (second[from + j] < 0 ? norms.length : second[from + j]), block, j);
            }
            for (int i = 0; i < first.length; i++) {
                if (first[i] >= 0) {
                    simd.dots(table, at(first[i]), block, rows.at(0), dots);
                    for (int j = 0; j < width; j++) {
                        cosines[i][from + j] = cosine(dots[j], norms[first[i]], norms[Math.max(0, second[from + j])]);
                    }
                }
            }
        }
        return cosines;
    }

    /** The cosine between a vector and every row. */
    public double[] cosines(float[] vector) {
        float[] query = padded(vector);
        float norm = norm(rows.simd(), query, 0);
        double[] cosines = new double[norms.length];
        // A query is over in less time than Workers takes to start a thread, so it borrows Java's common pool.
        IntStream.range(0, Math.ceilDiv(norms.length, ROWS_PER_TASK))
                .parallel()
                .forEach(task -> score(query, norm, task * ROWS_PER_TASK, cosines));
        return cosines;
    }

    private void score(float[] query, float norm, int from, double[] cosines) {
        Simd simd = rows.simd();
        float[] dots = new float[Simd.BATCH];
        for (int row = from; row < Math.min(norms.length, from + ROWS_PER_TASK); row += Simd.BATCH) {
            simd.dots(query, 0, table, at(row), dots);
            for (int i = 0; i < Math.min(Simd.BATCH, norms.length - row); i++) {
                cosines[row + i] = cosine(dots[i], norm, norms[row + i]);
            }
        }
    }

    /** The cosine between a vector and each of some rows, which ascend. */
    public double[] cosines(float[] vector, int[] chosen) {
        if (chosen.length == norms.length) {
            return cosines(vector);
        }
        float[] query = padded(vector);
        Simd simd = rows.simd();
        float norm = norm(simd, query, 0);
        double[] cosines = new double[chosen.length];
        for (int i = 0; i < chosen.length; i++) {
            cosines[i] = cosine(simd.dot(query, 0, table, at(chosen[i])), norm, norms[chosen[i]]);
        }
        return cosines;
    }

    /** In ascending order, rows among which the {@code count} nearest to a vector are sure to be. */
    public int[] candidates(float[] vector, long count) {
        Sketch rough = count > 0 && count <= MOST_SKETCHED_NEIGHBOURS ? sketch() : null;
        return rough == null
                ? IntStream.range(0, norms.length).toArray()
                : rough.candidates(scaled(vector.clone(), norm(rows.simd(), padded(vector), 0)), (int) count);
    }

    /** A large table makes a sketch at its first search, if there is room for half its size again. */
    private synchronized @Nullable Sketch sketch() {
        if (sketch == null
                && norms.length > ROWS_PER_TASK
                && dimensions() <= Sketch.MOST_DIMENSIONS
                && Heap.free() > 4 * rows.floats(norms.length)) {
            sketch = new Sketch(norms.length, this::unit);
        }
        return sketch;
    }

    private float[] padded(float[] vector) {
        return Arrays.copyOf(checked(vector, rows), rows.length());
    }

    private static float[] checked(float[] vector, Rows rows) {
        if (vector.length != rows.dimensions()) {
            throw new FirthException(
                    "This vector has " + vector.length + " dimensions, and the Space has " + rows.dimensions() + ".");
        }
        return vector;
    }

    public void save(ModelFile.Out out) {
        out.json("dimensions.json", dimensions());
        out.floats("vectors.f32", firstRow == 0 ? table : new VectorTable(norms.length, this::get).table);
    }

    /** The saved vectors, by their row. */
    public static IntFunction<float[]> load(ModelFile.In in) {
        Rows rows = new Rows(in.json("dimensions.json", Integer.class));
        float[] table = in.floats("vectors.f32");
        return row -> rows.get(table, row);
    }
}
