package firth.internal.train;

import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import java.util.function.IntPredicate;

/** Puts what the lanes have learned in a round into the agreed weights, always in the order of the lanes. */
final class Merge {
    private final Desk[] desks;
    private final float[] agreed;
    private final Rows rows;
    private final Simd simd;

    // The copies of the row that is being merged.
    private final float[][] arrays;
    private final int[] offsets;
    private int copies;

    /** A merge for use by one thread. */
    Merge(Desk[] desks, float[] agreed, Rows rows) {
        this.desks = desks;
        this.agreed = agreed;
        this.rows = rows;
        simd = rows.simd();
        arrays = new float[desks.length][];
        offsets = new int[desks.length];
    }

    /** Merges a block of 64 rows. No row depends on another, so all blocks can be merged at once. */
    void block(int block, IntPredicate hasSettled) {
        long touched = 0;
        for (Desk desk : desks) {
            touched |= desk.borrowedIn(block);
        }
        for (; touched != 0; touched &= touched - 1) {
            int row = block * Long.SIZE + Long.numberOfTrailingZeros(touched);
            findCopies(row);
            if (copies > 1 && hasSettled.test(row)) {
                averageAgreement(rows.at(row));
            } else {
                addChanges(rows.at(row));
            }
        }
    }

    private void findCopies(int row) {
        copies = 0;
        for (Desk desk : desks) {
            if (desk.has(row)) {
                arrays[copies] = desk.floats();
                offsets[copies++] = desk.borrow(row);
            }
        }
    }

    /** The first copy collects the others' changes, and then takes the agreed row's place. */
    private void addChanges(int at) {
        for (int i = 1; i < copies; i++) {
            simd.addDifference(arrays[i], offsets[i], agreed, at, arrays[0], offsets[0]);
        }
        System.arraycopy(arrays[0], offsets[0], agreed, at, rows.length());
    }

    /** If a row had time to settle, changes that agree are one correction made many times. Their sum would overshoot. */
    private void averageAgreement(int at) {
        for (int i = 0; i < copies; i++) {
            simd.add(-1, agreed, at, arrays[i], offsets[i]);
        }
        for (int gap = 1; gap < copies; gap *= 2) {
            for (int i = 0; i + gap < copies; i += 2 * gap) {
                combine(arrays[i], offsets[i], arrays[i + gap], offsets[i + gap]);
            }
        }
        simd.add(1, arrays[0], offsets[0], agreed, at);
    }

    /** Adds change b to change a, but averages them as far as they agree (Adasum; Maleki and others, 2021). */
    private void combine(float[] as, int a, float[] bs, int b) {
        float overlap = simd.dot(as, a, bs, b);
        float shareOfB = 1 - overlap / (2 * simd.dot(bs, b, bs, b) + Float.MIN_NORMAL);
        simd.add(-overlap / (2 * simd.dot(as, a, as, a) + Float.MIN_NORMAL), as, a, as, a);
        simd.add(shareOfB, bs, b, as, a);
    }
}
