package firth.dense;

import firth.core.Progress;
import firth.internal.index.SparseMatrix;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/**
 * Finds a matrix A's leading singular vectors (Halko, Martinsson and Tropp, 2011). Multiplying random directions by A A'
 * turns them toward those vectors. A small exact eigenproblem then sorts them out.
 */
final class SubspaceIteration {
    private static final int SPARE_DIMENSIONS = 24;
    private static final int PASSES = 5;
    /** The contexts are summed in this many parts on any number of cores, so that the bits are always the same. */
    private static final int PARTS = 4;
    /** An eigenvalue below this share of the largest is what rounding floats leaves of a zero. */
    private static final double ROUNDING = 1e-13;

    private static final int MOST_SWEEPS = 4;

    private final SparseMatrix byContext;
    private final int keys;
    // Tables have a row for each key: with the spare dimensions, without them, and on their side.
    private final Rows rows;
    private final Rows result;
    private final Rows columns;

    SubspaceIteration(SparseMatrix byContext, int dimensions) {
        this.byContext = byContext;
        keys = byContext.columnCount();
        rows = new Rows(Math.min(keys, dimensions + SPARE_DIMENSIONS));
        result = new Rows(dimensions);
        columns = new Rows(keys);
        Heap.requireFloats(rows.floats(keys), PARTS + 4, "This SVD", "Use fewer keys or dimensions");
    }

    /** Each key's row of U, times the singular values to a power. */
    IntFunction<float[]> vectors(double power) {
        float[] product = randomDirections();
        float[] basis = product;
        try (Progress progress = new Progress("SVD", PASSES)) {
            for (int pass = 0; pass < PASSES; pass++) {
                basis = orthonormal(product, rows, _ -> 1);
                product = multiply(basis);
                progress.advance(1);
            }
        }
        EigenDecompositionSymmetric eigen = new EigenDecompositionSymmetric(projected(basis, product));
        double[] squares = eigen.getEigenvalues(); // of the singular values
        // Rounding has left a trace of the strong directions in the weak ones, which one more sweep removes.
        float[] vectors = orthonormal(
                rotated(product, eigen),
                result,
                j -> squares[j] > ROUNDING * squares[0] ? StrictMath.pow(squares[j], power / 2) : 0);
        return key -> result.get(vectors, key);
    }

    private float[] randomDirections() {
        float[] table = rows.allocate(keys);
        SplittableRandom random = new SplittableRandom(1);
        for (int key = 0; key < keys; key++) {
            for (int i = 0; i < rows.dimensions(); i++) {
                table[rows.at(key) + i] = random.nextFloat() - 0.5f;
            }
        }
        return table;
    }

    /** A A' times the basis, a context at a time, so that A' times the basis is never stored. */
    private float[] multiply(float[] basis) {
        List<float[]> sums = Workers.map(PARTS, part -> {
            Simd simd = rows.simd();
            float[] sum = rows.allocate(keys + 1);
            int scratch = rows.at(keys);
            for (int context = part; context < byContext.rowCount(); context += PARTS) {
                Workers.stopIfInterrupted();
                Arrays.fill(sum, scratch, scratch + rows.length(), 0);
                for (int cell = byContext.start(context); cell < byContext.start(context + 1); cell++) {
                    simd.add(byContext.value(cell), basis, rows.at(byContext.column(cell)), sum, scratch);
                }
                for (int cell = byContext.start(context); cell < byContext.start(context + 1); cell++) {
                    simd.add(byContext.value(cell), sum, scratch, sum, rows.at(byContext.column(cell)));
                }
            }
            return sum;
        });
        Simd whole = new Simd(keys * rows.length());
        sums.stream().skip(1).forEachOrdered(sum -> whole.add(1, sum, rows.at(0), sums.getFirst(), rows.at(0)));
        return sums.getFirst();
    }

    /** Gram-Schmidt: a table whose columns are at right angles, and have the lengths given. */
    private float[] orthonormal(float[] table, Rows shape, IntToDoubleFunction length) {
        float[] flipped = transpose(table, shape, columns);
        Simd simd = columns.simd();
        for (int i = 0; i < shape.dimensions(); i++) {
            float left = removeEarlier(simd, flipped, i);
            simd.set(left > 0 ? (float) (1 / Math.sqrt(left)) : 0, flipped, columns.at(i), flipped, columns.at(i));
        }
        for (int i = 0; i < shape.dimensions(); i++) {
            simd.set((float) length.applyAsDouble(i), flipped, columns.at(i), flipped, columns.at(i));
        }
        return transpose(flipped, columns, shape);
    }

    /**
     * Takes the earlier columns' directions out of one, and returns its squared length. A sweep that takes out most of it
     * leaves rounding errors, so it is repeated. A column that never stops shrinking held nothing new.
     */
    private float removeEarlier(Simd simd, float[] flipped, int column) {
        int at = columns.at(column);
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            float before = simd.dot(flipped, at, flipped, at);
            for (int j = 0; j < column; j++) {
                simd.add(-simd.dot(flipped, at, flipped, columns.at(j)), flipped, columns.at(j), flipped, at);
            }
            float after = simd.dot(flipped, at, flipped, at);
            if (after > before / 4) {
                return after;
            }
        }
        return 0;
    }

    private static float[] transpose(float[] table, Rows from, Rows to) {
        float[] flipped = to.allocate(from.dimensions());
        for (int row = 0; row < to.dimensions(); row++) {
            for (int column = 0; column < from.dimensions(); column++) {
                flipped[to.at(column) + row] = table[from.at(row) + column];
            }
        }
        return flipped;
    }

    /** A A' as the basis sees it: a small symmetric matrix. */
    private RealMatrix projected(float[] basis, float[] product) {
        int width = rows.dimensions();
        float[] left = transpose(basis, rows, columns);
        float[] right = transpose(product, rows, columns);
        Simd simd = columns.simd();
        RealMatrix small = MatrixUtils.createRealMatrix(width, width);
        for (int i = 0; i < width; i++) {
            for (int j = 0; j <= i; j++) {
                small.setEntry(i, j, simd.dot(left, columns.at(i), right, columns.at(j)));
                small.setEntry(j, i, small.getEntry(i, j));
            }
        }
        return small;
    }

    /** The table times the leading eigenvectors. */
    private float[] rotated(float[] table, EigenDecompositionSymmetric eigen) {
        float[] rotation = result.allocate(rows.dimensions());
        for (int j = 0; j < result.dimensions(); j++) {
            double[] direction = eigen.getEigenvector(j).toArray();
            for (int i = 0; i < direction.length; i++) {
                rotation[result.at(i) + j] = (float) direction[i];
            }
        }
        float[] vectors = result.allocate(keys);
        Simd simd = result.simd();
        for (int key = 0; key < keys; key++) {
            for (int i = 0; i < rows.dimensions(); i++) {
                simd.add(table[rows.at(key) + i], rotation, result.at(i), vectors, result.at(key));
            }
        }
        return vectors;
    }
}
