package firth.internal.simd;

import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Unit vectors rounded to small whole numbers. Their rough cosines are quick to compute, and rule out nearly all keys as
 * neighbours. The rounding error has a known limit, so a true neighbour is never ruled out.
 */
final class Sketch {
    /** Up to here a rounded vector is at most 16 longer than {@link #SCALE}, so a dot product fits in a short. */
    static final int MOST_DIMENSIONS = 1024;

    private static final int SCALE = 164;
    private static final int BLOCK = 2048;

    /** A vector in whole numbers, and its distance from the true one. */
    @SuppressWarnings("ArrayRecordComponent") // never compared or shared
    private record Rounded(short[] values, double error) {
        static Rounded of(float[] unit) {
            short[] values = new short[(unit.length + 3) & -4];
            double squares = 0;
            for (int d = 0; d < unit.length; d++) {
                values[d] = (short) Math.round(SCALE * unit[d]);
                squares += Math.pow(SCALE * unit[d] - values[d], 2);
            }
            return new Rounded(values, Math.sqrt(squares));
        }
    }

    /** For each block of keys, a column for each dimension. */
    private final short[][][] blocks;

    private final int size;
    private final double worstError;

    Sketch(int size, IntFunction<float[]> unitVectors) {
        this.size = size;
        blocks = new short[Math.ceilDiv(size, BLOCK)]
                [Rounded.of(unitVectors.apply(0)).values().length][BLOCK];
        double[] errors = new double[size];
        Workers.forEach(blocks.length, block -> {
            for (int row = block * BLOCK; row < Math.min(size, (block + 1) * BLOCK); row++) {
                Rounded rounded = Rounded.of(unitVectors.apply(row));
                errors[row] = rounded.error();
                for (int d = 0; d < rounded.values().length; d++) {
                    blocks[block][d][row % BLOCK] = rounded.values()[d];
                }
            }
        });
        worstError = Arrays.stream(errors).max().orElseThrow();
    }

    /** In ascending order, all rows that may be among the {@code count} nearest to a unit vector. */
    int[] candidates(float[] unit, int count) {
        Rounded query = Rounded.of(unit);
        short[][] scores = new short[blocks.length][];
        Arrays.parallelSetAll(scores, block -> multiply(query.values(), blocks[block]));
        // By the Cauchy-Schwarz inequality no score is off by more than this. The 10 covers the rounding of floats.
        int error = (int) (SCALE * (query.error() + worstError) + query.error() * worstError + 10);
        int bar = nthHighest(scores, count) - 2 * error;
        IntArrayList rows = new IntArrayList();
        for (int block = 0; block < scores.length; block++) {
            for (int i = 0; (i = nextAbove(bar, scores, block, i)) >= 0; i++) {
                rows.add(block * BLOCK + i);
            }
        }
        return rows.toIntArray();
    }

    private int nthHighest(short[][] scores, int n) {
        int[] lowest = new int[n];
        Arrays.fill(lowest, Short.MIN_VALUE);
        IntHeapPriorityQueue highest = new IntHeapPriorityQueue(lowest);
        for (int block = 0; block < scores.length; block++) {
            for (int i = 0; (i = nextAbove(highest.firstInt(), scores, block, i)) >= 0; i++) {
                highest.dequeueInt();
                highest.enqueue(scores[block][i]);
            }
        }
        return highest.firstInt();
    }

    /** The next place in a block whose score is above the bar, or -1. */
    private int nextAbove(int bar, short[][] scores, int block, int from) {
        for (int i = from, end = Math.min(BLOCK, size - block * BLOCK); i < end; i++) {
            if (scores[block][i] > bar) {
                return i;
            }
        }
        return -1;
    }

    private static short[] multiply(short[] query, short[][] columns) {
        short[] sums = new short[BLOCK];
        for (int d = 0; d < query.length; d += 4) {
            addFourColumns(query, columns, d, sums);
        }
        return sums;
    }

    /** The JIT turns this plain loop into SIMD instructions. */
    private static void addFourColumns(short[] query, short[][] columns, int first, short[] sums) {
        short p = query[first], q = query[first + 1], r = query[first + 2], s = query[first + 3];
        short[] a = columns[first], b = columns[first + 1], c = columns[first + 2], d = columns[first + 3];
        for (int i = 0; i < BLOCK; i++) {
            sums[i] = (short) (sums[i] + p * a[i] + q * b[i] + r * c[i] + s * d[i]);
        }
    }
}
