package firth.dense;

import java.util.Arrays;

/**
 * One copy of the weights for each lane, and the agreed weights that they last had in common. Lanes never see each
 * other's writes, and are merged in a fixed order. That is why timing and thread counts cannot change a result.
 */
final class Replicas {
    private final Rows rows;
    private final float[] agreed;
    private final float[][] copies;

    Replicas(Layout layout, float[] agreed, int lanes) {
        this.rows = layout.rows();
        this.agreed = agreed;
        copies = new float[lanes][];
        Arrays.setAll(copies, _ -> Arrays.copyOf(agreed, rows.at(layout.size() + Batch.SCRATCH_ROWS)));
    }

    float[] of(int lane) {
        return copies[lane];
    }

    /** Makes all lanes agree on these rows again. */
    void merge(int from, int to) {
        Simd simd = rows.simd();
        for (int row = from; row < to; row++) {
            int at = rows.at(row);
            for (float[] copy : copies) {
                simd.add(-1, agreed, at, copy, at);
            }
            for (int gap = 1; gap < copies.length; gap *= 2) {
                for (int lane = 0; lane + gap < copies.length; lane += 2 * gap) {
                    combine(simd, copies[lane], copies[lane + gap], at);
                }
            }
            simd.add(1, copies[0], at, agreed, at);
            for (float[] copy : copies) {
                simd.set(1, agreed, at, copy, at);
            }
        }
    }

    /**
     * Combines two changes to a row into the first (Adasum; Maleki and others, 2021). Unrelated changes add up. Changes
     * that agree are averaged, since both lanes made the same correction and it is needed only once.
     */
    private static void combine(Simd simd, float[] a, float[] b, int at) {
        float overlap = simd.dot(a, at, b, at);
        float shareOfB = 1;
        if (overlap != 0) {
            shareOfB -= overlap / (2 * simd.dot(b, at, b, at) + Float.MIN_NORMAL);
            simd.set(1 - overlap / (2 * simd.dot(a, at, a, at) + Float.MIN_NORMAL), a, at, a, at);
        }
        simd.add(shareOfB, b, at, a, at);
    }
}
