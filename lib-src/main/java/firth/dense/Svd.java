package firth.dense;

import firth.core.FirthException;
import firth.core.Progress;
import firth.internal.index.Keys;
import firth.internal.index.SparseMatrix;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import firth.sparse.SparseSpace;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/** Compresses sparse vectors with a truncated singular value decomposition. */
public final class Svd {
    private static final int SPARE_DIMENSIONS = 24;
    private static final int PASSES = 5;
    /** The contexts are summed in this many parts on any number of cores, so that the bits are always the same. */
    private static final int PARTS = 4;

    private final SparseMatrix byContext;
    private final int keys;
    /** The basis is a table with a row for each key. */
    private final Rows rows;

    private Svd(SparseMatrix byContext, int width) {
        this.byContext = byContext;
        keys = byContext.columnCount();
        rows = new Rows(width);
        Heap.requireFloats(rows.floats(keys), PARTS + 4, "This SVD", "Use fewer keys or dimensions");
    }

    /**
     * Reduces a Space with two adjustments that suit words, chosen on WordSim-353. Cells are replaced by their square
     * roots, so that a few large ones do not dominate. One leading direction in 25 is passed over, since the first
     * mostly measure frequency. The rest are weighted by the square roots of their singular values.
     */
    public static DenseSpace reduce(SparseSpace space, int dimensions) {
        int skipped = Math.min(dimensions / 25, Math.max(0, space.keys().size() - dimensions));
        return reduce(space, byContext(space).weigh((_, _, value) -> Math.sqrt(value)), skipped, dimensions, 0.5);
    }

    /**
     * The textbook reduction: U times the singular values to a power. 1 keeps the cosines as well as possible, and 0 gives
     * every dimension the same weight. A Space never gets more dimensions than it has keys.
     */
    public static DenseSpace reduce(SparseSpace space, int dimensions, double power) {
        if (!(power >= 0 && power <= 1)) {
            throw new FirthException("The power of the singular values must be from 0 to 1, but is " + power + ".");
        }
        return reduce(space, byContext(space), 0, dimensions, power);
    }

    private static DenseSpace reduce(
            SparseSpace space, SparseMatrix byContext, int skipped, int dimensions, double power) {
        int keys = space.keys().size();
        int kept = Math.min(FirthException.atLeast(1, "dimensions", dimensions), keys);
        Svd svd = new Svd(byContext, Math.min(keys, kept + Math.max(skipped, SPARE_DIMENSIONS)));
        Rows rows = new Rows(kept);
        float[] vectors = svd.vectors(rows, skipped, power);
        return new DenseSpace(keysOf(space), key -> rows.get(vectors, key), Origin.of(space.method() + ", SVD"));
    }

    private static Keys keysOf(SparseSpace space) {
        return space.tokenizer()
                .map(tokenizer -> Keys.ofWords(space.keys(), tokenizer))
                .orElseGet(() -> new Keys(
                        space.keys(), space.keys().stream().map(space::label).toList(), space.leftOut(), null));
    }

    private static SparseMatrix byContext(SparseSpace space) {
        List<String> keys = space.keys();
        int contexts = 1
                + keys.stream()
                        .map(space::contextIds)
                        .mapToInt(ids -> ids.length == 0 ? 0 : ids[ids.length - 1])
                        .max()
                        .orElse(0);
        return SparseMatrix.of(
                        contexts,
                        keys.size(),
                        row -> space.contextIds(keys.get(row)),
                        row -> space.weights(keys.get(row)))
                .transpose();
    }

    /**
     * Randomised subspace iteration (Halko, Martinsson and Tropp, 2011). Multiplying random directions by A A' turns
     * them toward the leading singular vectors. A small exact eigenproblem then sorts them out.
     */
    private float[] vectors(Rows result, int skipped, double power) {
        float[] product = rows.allocate(keys);
        SplittableRandom random = new SplittableRandom(1);
        for (int key = 0; key < keys; key++) {
            for (int i = 0; i < rows.dimensions(); i++) {
                product[rows.at(key) + i] = random.nextFloat() - 0.5f;
            }
        }
        float[] basis = product;
        try (Progress progress = new Progress("SVD", PASSES)) {
            for (int pass = 0; pass < PASSES; pass++) {
                basis = orthonormal(product);
                product = multiply(basis);
                progress.advance(1);
            }
        }
        float[] rotation = rotation(basis, product, result, skipped, power);
        float[] vectors = result.allocate(keys);
        Simd simd = result.simd();
        for (int key = 0; key < keys; key++) {
            for (int i = 0; i < rows.dimensions(); i++) {
                simd.add(product[rows.at(key) + i], rotation, result.at(i), vectors, result.at(key));
            }
        }
        return vectors;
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

    /** Gram-Schmidt on the table's columns. A column that adds nothing new becomes zero. */
    private float[] orthonormal(float[] table) {
        Rows columns = new Rows(keys);
        float[] flipped = transpose(table, rows, columns);
        Simd simd = columns.simd();
        for (int i = 0; i < rows.dimensions(); i++) {
            int at = columns.at(i);
            float before = simd.dot(flipped, at, flipped, at);
            for (int j = 0; j < 2 * i; j++) { // twice over, because floats lose digits the first time
                simd.add(-simd.dot(flipped, at, flipped, columns.at(j % i)), flipped, columns.at(j % i), flipped, at);
            }
            float after = simd.dot(flipped, at, flipped, at);
            simd.set(after > 1e-12f * before ? (float) (1 / Math.sqrt(after)) : 0, flipped, at, flipped, at);
        }
        return transpose(flipped, columns, rows);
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

    /** The small matrix that takes A A' times the basis to the weighted singular vectors. */
    private float[] rotation(float[] basis, float[] product, Rows result, int skipped, double power) {
        int width = rows.dimensions();
        Rows columns = new Rows(keys);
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
        EigenDecompositionSymmetric eigen = new EigenDecompositionSymmetric(small);
        float[] rotation = result.allocate(width);
        for (int j = skipped;
                j < skipped + result.dimensions() && eigen.getEigenvalue(j) > 1e-6 * eigen.getEigenvalue(0);
                j++) {
            double weight =
                    StrictMath.pow(eigen.getEigenvalue(j), power / 2 - 1); // an eigenvalue is a singular value squared
            double[] direction = eigen.getEigenvector(j).toArray();
            for (int i = 0; i < width; i++) {
                rotation[result.at(i) + j - skipped] = (float) (weight * direction[i]);
            }
        }
        return rotation;
    }
}
