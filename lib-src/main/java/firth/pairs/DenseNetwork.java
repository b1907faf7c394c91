package firth.pairs;

import firth.internal.runtime.Workers;
import firth.internal.simd.Simd;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** A neural network with one hidden layer, which turns a vector into the log odds of a duplicate. */
final class DenseNetwork {
    /** Unit 0 adds straight to the log odds. Of the hidden ones, odd units vote for "duplicate" and even ones against. */
    static final int UNITS = 65;

    private static final int EPOCHS = 4;
    private static final float RATE = 0.05f;
    private static final float VOTE = 0.25f;
    private static final float DROPOUT = 0.3f;
    /** The spread of the random first weights, which set the hidden units apart. */
    private static final float START = 0.3f;

    /** A row for each unit. Its length is that of an input, which is a multiple of 16. */
    private final float[] weights;

    private final int width;

    DenseNetwork(float[] weights) {
        this.weights = weights;
        width = weights.length / UNITS;
    }

    /** Learns from the listed examples, in steps that shrink to nothing. An input's values should have a spread of about 1. */
    static DenseNetwork train(List<Integer> examples, IntFunction<float[]> inputs, IntPredicate labels, int width) {
        SplittableRandom random = new SplittableRandom(examples.size());
        float[] weights = new float[UNITS * width];
        for (int i = width; i < weights.length; i++) {
            weights[i] = (float) (START * (random.nextDouble() - 0.5) / Math.sqrt(width));
        }
        DenseNetwork network = new DenseNetwork(weights);
        int steps = EPOCHS * examples.size();
        for (int step = 0; step < steps; step++) {
            Workers.stopIfInterrupted();
            int example = examples.get(step % examples.size());
            network.learn(inputs.apply(example), labels.test(example), RATE * (steps - step) / steps / width, random);
        }
        return network;
    }

    float logOdds(float[] input) {
        return logOdds(input, new float[UNITS]);
    }

    /** Also notes how much each unit's sum counts in the result. */
    private float logOdds(float[] input, float[] slopes) {
        Simd simd = new Simd(width);
        float[] sums = new float[Simd.BATCH];
        float logOdds = simd.dot(input, 0, weights, 0);
        slopes[0] = 1;
        for (int first = 1; first < UNITS; first += Simd.BATCH) {
            simd.dots(input, 0, weights, first * width, sums);
            for (int i = 0; i < Simd.BATCH; i++) {
                slopes[first + i] = sums[i] > 0 ? (i % 2 == 0 ? VOTE : -VOTE) : 0;
                logOdds += slopes[first + i] * sums[i];
            }
        }
        return logOdds;
    }

    /** Some of the input is dropped, so that a pair cannot be learned by rote. */
    private void learn(float[] input, boolean duplicate, float rate, SplittableRandom random) {
        for (int i = 0; i < width; i++) {
            input[i] *= random.nextFloat() < DROPOUT ? 0 : 1 / (1 - DROPOUT);
        }
        float[] slopes = new float[UNITS];
        float error = (float) (1 / (1 + StrictMath.exp(-logOdds(input, slopes)))) - (duplicate ? 1 : 0);
        Simd simd = new Simd(width);
        for (int unit = 0; unit < UNITS; unit++) {
            if (slopes[unit] != 0) {
                simd.add(-rate * error * slopes[unit], input, 0, weights, unit * width);
            }
        }
    }

    float[] weights() {
        return weights;
    }
}
