package firth.internal.train;

import firth.internal.runtime.Heap;
import firth.internal.simd.Rows;
import java.util.Arrays;

/**
 * One lane's copies of the rows that it has needed in this round. It borrows them from the agreed weights, which no lane
 * writes to while it learns. That is why timing and thread counts cannot change a result.
 */
final class Desk {
    /** Only an array this large is sure to start on a cache line: see {@link Rows}. */
    private static final int FIRST_FLOATS = 1 << 17;

    private final Rows rows;
    private final float[] agreed;
    /** A bit for each agreed row that is here. */
    private final long[] borrowed;
    /** For each of those, where its copy starts. */
    private final int[] copyAt;

    /** A batch's scratch rows, and then the copies. */
    private float[] floats;

    private int used = Batch.SCRATCH_ROWS;

    Desk(Rows rows, float[] agreed, int agreedRows) {
        this.rows = rows;
        this.agreed = agreed;
        borrowed = new long[Math.ceilDiv(agreedRows, Long.SIZE)];
        copyAt = new int[agreedRows];
        floats = rows.allocate(used + FIRST_FLOATS / rows.length());
    }

    /** Where the copy of an agreed row starts. It is made now if there is none yet. */
    int borrow(int row) {
        if (!has(row)) {
            copy(row);
        }
        return copyAt[row];
    }

    private void copy(int row) {
        if (rows.floats(used + 1L) > floats.length) {
            long longer = rows.floats(Math.min(used + used / 2L, (long) Batch.SCRATCH_ROWS + copyAt.length));
            Heap.requireFloats(longer, 1, "This training", "Use fewer dimensions or lanes");
            floats = Arrays.copyOf(floats, (int) longer);
        }
        borrowed[row >> 6] |= 1L << row;
        copyAt[row] = rows.at(used);
        rows.copy(agreed, row, floats, used++);
    }

    boolean has(int row) {
        return (borrowed[row >> 6] & 1L << row) != 0;
    }

    /** The bits of one block of 64 rows. */
    long borrowedIn(int block) {
        return borrowed[block];
    }

    /** The array that holds the copies. Borrowing may replace it with a longer one. */
    float[] floats() {
        return floats;
    }

    /** Forgets the copies, once they are merged. */
    void clear() {
        Arrays.fill(borrowed, 0);
        Arrays.fill(floats, 0, rows.at(Batch.SCRATCH_ROWS), 0); // so that nothing depends on the last use
        used = Batch.SCRATCH_ROWS;
    }
}
