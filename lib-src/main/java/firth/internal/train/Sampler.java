package firth.internal.train;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The two random choices that depend on how common words are: which tokens to skip, and which to use as negatives. */
final class Sampler {
    private static final double ONE = 1 << 30;

    private final int[] keepBelow;
    /** Walker's alias table. Cell w yields word w if a draw is below {@code table[2w]}, else {@code table[2w + 1]}. */
    private final int[] table;

    Sampler(int[] counts, double sample) {
        double threshold = sample * Arrays.stream(counts).asLongStream().sum();
        keepBelow = Arrays.stream(counts)
                .mapToDouble(count -> sample == 0 ? 1 : (Math.sqrt(count / threshold) + 1) * threshold / count)
                .mapToInt(chance -> (int) (Math.min(1, chance) * ONE))
                .toArray();
        table = aliasTable(Arrays.stream(counts)
                .mapToDouble(count -> StrictMath.pow(count, 0.75))
                .toArray());
    }

    /** Whether to train on this token: never if it is too rare to have a vector, and not always if it is common. */
    boolean keeps(int word, SplittableRandom random) {
        return word < keepBelow.length && (random.nextInt() >>> 2) < keepBelow[word];
    }

    /** A word drawn in proportion to its count to the power 0.75. */
    int negative(SplittableRandom random) {
        long bits = random.nextLong();
        int cell = (int) (((bits >>> 32) * keepBelow.length) >>> 32);
        return ((int) bits >>> 2) < table[2 * cell] ? cell : table[2 * cell + 1];
    }

    /** Fills each cell that is under the mean weight from a word that is over it. */
    private static int[] aliasTable(double[] weights) {
        double mean = Arrays.stream(weights).sum() / weights.length;
        int[] table = new int[2 * weights.length];
        IntArrayList under = new IntArrayList();
        IntArrayList over = new IntArrayList();
        for (int word = 0; word < weights.length; word++) {
            table[2 * word + 1] = word;
            (weights[word] < mean ? under : over).add(word);
        }
        while (!under.isEmpty() && !over.isEmpty()) {
            int small = under.popInt();
            int large = over.popInt();
            table[2 * small] = (int) (weights[small] / mean * ONE);
            table[2 * small + 1] = large;
            weights[large] -= mean - weights[small];
            (weights[large] < mean ? under : over).add(large);
        }
        return table;
    }
}
