package firth.internal.simd;

import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The arithmetic on rows of floats, a whole register at a time. A row is an array and an offset, and its length is a
 * multiple of {@link #BLOCK}, so no loop has a remainder.
 *
 * <p>Results have the same bits on every processor. A sum is always kept as 16 partial sums, however many fit in a
 * register, and these are added in one fixed order: {@code reduceLanes} promises no order. Products are rounded before
 * they are added, because {@code fma} is hundreds of times slower on a processor that lacks it.
 *
 * <p>Vectors never pass through a helper method. The JIT may decline to inline one, and each vector is then an object.
 */
public final class Simd {
    static final int BLOCK = 16;
    /** How many rows the batch kernels take at once. Their sums and weights just fit AVX2's 16 registers. */
    public static final int BATCH = 8;
    /** How many rows {@link #score} and {@link #step} take: a target and the usual five negatives. */
    public static final int GROUP = 6;

    /** The only species in use: with a second, the JIT can no longer tell which one a call is for. */
    private static final VectorSpecies<Float> REGISTER = VectorSpecies.of(
            float.class, VectorShape.forBitSize(Math.clamp(FloatVector.SPECIES_PREFERRED.vectorBitSize(), 128, 512)));

    private static final int STEP = REGISTER.length();
    private static final VectorShuffle<Float> SWAP_8 = swap(8), SWAP_4 = swap(4), SWAP_2 = swap(2), SWAP_1 = swap(1);

    private final int length;
    private final float[] sums = new float[BATCH * BLOCK];

    /** Kernels for rows of this padded length, for use by one thread. */
    public Simd(int length) {
        this.length = length;
    }

    private static VectorShuffle<Float> swap(int distance) {
        return VectorShuffle.fromOp(REGISTER, lane -> (lane ^ distance) % STEP);
    }

    /** Adds up 16 partial sums: those 8 apart, then 4, 2 and 1 apart, whether they share a register or not. */
    private float total(int at) {
        FloatVector v = fromArray(REGISTER, sums, at);
        v = v.add(STEP > 8 ? v.rearrange(SWAP_8) : fromArray(REGISTER, sums, at + 8));
        v = v.add(
                STEP > 4
                        ? v.rearrange(SWAP_4)
                        : fromArray(REGISTER, sums, at + 4).add(fromArray(REGISTER, sums, at + 12)));
        v = v.add(v.rearrange(SWAP_2));
        return v.add(v.rearrange(SWAP_1)).lane(0);
    }

    public float dot(float[] xs, int x, float[] ys, int y) {
        multiply(xs, x, ys, y, 0);
        return total(0);
    }

    private void totals(float[] products) {
        for (int row = 0; row < BATCH; row++) {
            products[row] = total(row * BLOCK);
        }
    }

    private void multiply(float[] xs, int x, float[] ys, int y, int at) {
        for (int part = 0; part < BLOCK; part += STEP) {
            FloatVector sum = FloatVector.zero(REGISTER);
            for (int i = part; i < length; i += BLOCK) {
                sum = sum.add(fromArray(REGISTER, xs, x + i).mul(fromArray(REGISTER, ys, y + i)));
            }
            sum.intoArray(sums, at + part);
        }
    }

    /** The dot products of x with the eight rows that start at y. Each load of x serves all eight. */
    public void dots(float[] xs, int x, float[] ys, int y, float[] products) {
        int n = length;
        for (int part = 0; part < BLOCK; part += STEP) {
            FloatVector s0 = FloatVector.zero(REGISTER), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
            for (int i = part; i < n; i += BLOCK) {
                FloatVector v = fromArray(REGISTER, xs, x + i);
                s0 = s0.add(v.mul(fromArray(REGISTER, ys, y + i)));
                s1 = s1.add(v.mul(fromArray(REGISTER, ys, y + n + i)));
                s2 = s2.add(v.mul(fromArray(REGISTER, ys, y + 2 * n + i)));
                s3 = s3.add(v.mul(fromArray(REGISTER, ys, y + 3 * n + i)));
                s4 = s4.add(v.mul(fromArray(REGISTER, ys, y + 4 * n + i)));
                s5 = s5.add(v.mul(fromArray(REGISTER, ys, y + 5 * n + i)));
                s6 = s6.add(v.mul(fromArray(REGISTER, ys, y + 6 * n + i)));
                s7 = s7.add(v.mul(fromArray(REGISTER, ys, y + 7 * n + i)));
            }
            s0.intoArray(sums, part);
            s1.intoArray(sums, part + BLOCK);
            s2.intoArray(sums, part + 2 * BLOCK);
            s3.intoArray(sums, part + 3 * BLOCK);
            s4.intoArray(sums, part + 4 * BLOCK);
            s5.intoArray(sums, part + 5 * BLOCK);
            s6.intoArray(sums, part + 6 * BLOCK);
            s7.intoArray(sums, part + 7 * BLOCK);
        }
        totals(products);
    }

    /** y += weight * x. */
    public void add(float weight, float[] xs, int x, float[] ys, int y) {
        for (int i = 0; i < length; i += STEP) {
            fromArray(REGISTER, xs, x + i)
                    .mul(weight)
                    .add(fromArray(REGISTER, ys, y + i))
                    .intoArray(ys, y + i);
        }
    }

    /** y = weight * x. */
    public void set(float weight, float[] xs, int x, float[] ys, int y) {
        for (int i = 0; i < length; i += STEP) {
            fromArray(REGISTER, xs, x + i).mul(weight).intoArray(ys, y + i);
        }
    }

    /** y += a - b. */
    public void addDifference(float[] as, int a, float[] bs, int b, float[] ys, int y) {
        for (int i = 0; i < length; i += STEP) {
            fromArray(REGISTER, as, a + i)
                    .sub(fromArray(REGISTER, bs, b + i))
                    .add(fromArray(REGISTER, ys, y + i))
                    .intoArray(ys, y + i);
        }
    }

    /** y = z + the first {@code count} of the rows of xs at these offsets. */
    public void sum(float[] xs, int[] offsets, int count, float[] ys, int z, int y) {
        int at = 0;
        int soFar = z;
        for (; at + 4 <= count; at += 4) {
            sum4(xs, offsets[at], offsets[at + 1], offsets[at + 2], offsets[at + 3], ys, soFar, y);
            soFar = y;
        }
        if (at + 2 <= count) {
            sum2(xs, offsets[at], offsets[at + 1], ys, soFar, y);
            at += 2;
            soFar = y;
        }
        if (soFar != y) {
            System.arraycopy(ys, soFar, ys, y, length);
        }
        if (at < count) {
            add(1, xs, offsets[at], ys, y);
        }
    }

    private void sum2(float[] xs, int a, int b, float[] ys, int z, int y) {
        for (int i = 0; i < length; i += STEP) {
            FloatVector both = fromArray(REGISTER, xs, a + i).add(fromArray(REGISTER, xs, b + i));
            fromArray(REGISTER, ys, z + i).add(both).intoArray(ys, y + i);
        }
    }

    private void sum4(float[] xs, int a, int b, int c, int d, float[] ys, int z, int y) {
        for (int i = 0; i < length; i += STEP) {
            fromArray(REGISTER, ys, z + i)
                    .add(fromArray(REGISTER, xs, a + i).add(fromArray(REGISTER, xs, b + i)))
                    .add(fromArray(REGISTER, xs, c + i).add(fromArray(REGISTER, xs, d + i)))
                    .intoArray(ys, y + i);
        }
    }

    /**
     * In one pass: mean = (sum - z) * share + shift, all but z being rows of ys; and the mean's dot products with the six
     * rows of xs from {@code offsets[first]} on. Those go into {@code scores}, {@link #BATCH} apart.
     */
    public void score(
            float share,
            float[] ys,
            int sum,
            int shift,
            int mean,
            float[] zs,
            int z,
            float[] xs,
            int[] offsets,
            int first,
            float[] scores,
            int at) {
        int x0 = offsets[first], x1 = offsets[first + 1], x2 = offsets[first + 2];
        int x3 = offsets[first + 3], x4 = offsets[first + 4], x5 = offsets[first + 5];
        for (int part = 0; part < BLOCK; part += STEP) {
            FloatVector s0 = FloatVector.zero(REGISTER), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0;
            for (int i = part; i < length; i += BLOCK) {
                FloatVector v = fromArray(REGISTER, ys, sum + i)
                        .sub(fromArray(REGISTER, zs, z + i))
                        .mul(share)
                        .add(fromArray(REGISTER, ys, shift + i));
                s0 = s0.add(v.mul(fromArray(REGISTER, xs, x0 + i)));
                s1 = s1.add(v.mul(fromArray(REGISTER, xs, x1 + i)));
                s2 = s2.add(v.mul(fromArray(REGISTER, xs, x2 + i)));
                s3 = s3.add(v.mul(fromArray(REGISTER, xs, x3 + i)));
                s4 = s4.add(v.mul(fromArray(REGISTER, xs, x4 + i)));
                s5 = s5.add(v.mul(fromArray(REGISTER, xs, x5 + i)));
                v.intoArray(ys, mean + i);
            }
            s0.intoArray(sums, part);
            s1.intoArray(sums, part + BLOCK);
            s2.intoArray(sums, part + 2 * BLOCK);
            s3.intoArray(sums, part + 3 * BLOCK);
            s4.intoArray(sums, part + 4 * BLOCK);
            s5.intoArray(sums, part + 5 * BLOCK);
        }
        sixTotals(scores, at);
    }

    private void sixTotals(float[] scores, int at) {
        for (int row = 0; row < GROUP; row++) {
            scores[at + row * BATCH] = total(row * BLOCK);
        }
    }

    /** y += the weighted sum of the eight rows that start at x. */
    public void gather(float[] weights, int at, float[] xs, int x, int y) {
        int n = length;
        float w0 = weights[at], w1 = weights[at + 1], w2 = weights[at + 2], w3 = weights[at + 3];
        float w4 = weights[at + 4], w5 = weights[at + 5], w6 = weights[at + 6], w7 = weights[at + 7];
        for (int i = 0; i < n; i += STEP) {
            fromArray(REGISTER, xs, y + i)
                    .add(fromArray(REGISTER, xs, x + i).mul(w0))
                    .add(fromArray(REGISTER, xs, x + n + i).mul(w1))
                    .add(fromArray(REGISTER, xs, x + 2 * n + i).mul(w2))
                    .add(fromArray(REGISTER, xs, x + 3 * n + i).mul(w3))
                    .add(fromArray(REGISTER, xs, x + 4 * n + i).mul(w4))
                    .add(fromArray(REGISTER, xs, x + 5 * n + i).mul(w5))
                    .add(fromArray(REGISTER, xs, x + 6 * n + i).mul(w6))
                    .add(fromArray(REGISTER, xs, x + 7 * n + i).mul(w7))
                    .intoArray(xs, y + i);
        }
    }

    /**
     * In one pass: the weighted sum of six rows of xs, chosen as in {@link #score}, is taken from the row {@code from} of
     * ys and added to its row {@code to}. The row {@code moved} becomes the first of the six plus its weight times the mean.
     */
    public void step(
            float[] weights,
            int at,
            float[] xs,
            int[] offsets,
            int first,
            float[] ys,
            int from,
            int to,
            int mean,
            int moved) {
        float w0 = weights[at], w1 = weights[at + BATCH], w2 = weights[at + 2 * BATCH];
        float w3 = weights[at + 3 * BATCH], w4 = weights[at + 4 * BATCH], w5 = weights[at + 5 * BATCH];
        int x0 = offsets[first], x1 = offsets[first + 1], x2 = offsets[first + 2];
        int x3 = offsets[first + 3], x4 = offsets[first + 4], x5 = offsets[first + 5];
        for (int i = 0; i < length; i += STEP) {
            FloatVector target = fromArray(REGISTER, xs, x0 + i);
            FloatVector v = target.mul(w0)
                    .add(fromArray(REGISTER, xs, x1 + i).mul(w1))
                    .add(fromArray(REGISTER, xs, x2 + i).mul(w2))
                    .add(fromArray(REGISTER, xs, x3 + i).mul(w3))
                    .add(fromArray(REGISTER, xs, x4 + i).mul(w4))
                    .add(fromArray(REGISTER, xs, x5 + i).mul(w5));
            fromArray(REGISTER, ys, mean + i).mul(w0).add(target).intoArray(ys, moved + i);
            fromArray(REGISTER, ys, from + i).sub(v).intoArray(ys, from + i);
            fromArray(REGISTER, ys, to + i).add(v).intoArray(ys, to + i);
        }
    }

    /** Adds x to each of the first {@code count} rows at these offsets. */
    public void spread(float[] ys, int x, int[] offsets, int count) {
        int at = 0;
        for (; at + 4 <= count; at += 4) {
            addToFour(ys, x, offsets[at], offsets[at + 1], offsets[at + 2], offsets[at + 3]);
        }
        for (; at < count; at++) {
            add(1, ys, x, ys, offsets[at]);
        }
    }

    private void addToFour(float[] ys, int x, int a, int b, int c, int d) {
        for (int i = 0; i < length; i += STEP) {
            FloatVector v = fromArray(REGISTER, ys, x + i);
            fromArray(REGISTER, ys, a + i).add(v).intoArray(ys, a + i);
            fromArray(REGISTER, ys, b + i).add(v).intoArray(ys, b + i);
            fromArray(REGISTER, ys, c + i).add(v).intoArray(ys, c + i);
            fromArray(REGISTER, ys, d + i).add(v).intoArray(ys, d + i);
        }
    }
}
