package firth.pairs;

import firth.internal.store.ModelFile;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A small neural network that turns a pair's {@link Clues} into the log odds of a duplicate. */
final class ClueNetwork {
    /** The names of the numbers in a {@link #verdict}. */
    static final List<String> VERDICT_NAMES = Stream.concat(
                    Stream.of(Clues.Kind.DIFFERENT_WORD.label),
                    Stream.of(Clues.Kind.values()).flatMap(kind -> Stream.of(kind.label, kind.label, kind.label)))
            .toList();

    /** Unit 0 adds straight to the log odds. The others are hidden units. */
    private static final int UNITS = 17;
    /** A row holds a clue's weight to each unit, and then the sum of its squared errors. */
    private static final int ROW = UNITS + 1;

    private static final int ROWS_PER_PAIR = 64;
    private static final int MOST_ROWS = 1 << 19;
    private static final float RATE = 0.04f;
    private static final float DROPOUT = 0.2f;
    private static final float NOISE = 0.3f;

    /** Clues share rows by their hash, which spares a dictionary. The number of rows is a power of two. */
    private final float[] weights;

    ClueNetwork(float[] weights) {
        this.weights = weights;
    }

    /** An untrained network with room for the clues of so many pairs. */
    static ClueNetwork sizedFor(int pairs) {
        return new ClueNetwork(new float[Integer.highestOneBit(Math.min(MOST_ROWS, ROWS_PER_PAIR * pairs)) * ROW]);
    }

    /** The log odds, and then for each kind of clue the sum, the lowest and the highest of its direct weights. */
    float[] verdict(int[] clues) {
        float[] verdict = new float[VERDICT_NAMES.size()];
        verdict[0] = logOdds(inputs(clues));
        for (int clue : clues) {
            float weight = weights[row(clue)];
            int sum = 1 + 3 * Clues.kindOf(clue);
            int lowest = sum + 1;
            int highest = sum + 2;
            verdict[sum] += weight;
            verdict[lowest] = Math.min(verdict[lowest], weight);
            verdict[highest] = Math.max(verdict[highest], weight);
        }
        return verdict;
    }

    /** Learns from one pair. Some of its clues are dropped, so that it cannot be learned by rote. */
    void learn(int[] allClues, boolean duplicate, SplittableRandom random) {
        int[] clues = Arrays.stream(allClues)
                .filter(_ -> random.nextFloat() >= DROPOUT)
                .toArray();
        float[] inputs = noisyInputs(clues, random);
        float probability = (float) (1 / (1 + StrictMath.exp(-logOdds(inputs))));
        float error = probability - (duplicate ? 1 : 0);
        float[] gradient = gradient(inputs, error);
        for (int clue : clues) {
            descend(row(clue), gradient, error);
        }
    }

    private int row(int clue) {
        return (clue & (weights.length / ROW - 1)) * ROW;
    }

    /** Each unit's input: the sum of the clues' weights to it. */
    private float[] inputs(int[] clues) {
        float[] inputs = new float[UNITS];
        for (int clue : clues) {
            int row = row(clue);
            for (int unit = 0; unit < UNITS; unit++) {
                inputs[unit] += weights[row + unit];
            }
        }
        return inputs;
    }

    /** Inputs that make up for the dropped clues. All weights start at 0, so only noise sets the hidden units apart. */
    private float[] noisyInputs(int[] clues, SplittableRandom random) {
        float[] inputs = inputs(clues);
        for (int unit = 0; unit < UNITS; unit++) {
            float noise = unit == 0 ? 0 : NOISE * (random.nextFloat() - 0.5f);
            inputs[unit] = inputs[unit] / (1 - DROPOUT) + noise;
        }
        return inputs;
    }

    private static float logOdds(float[] inputs) {
        float logOdds = inputs[0];
        for (int unit = 1; unit < UNITS; unit++) {
            logOdds += vote(unit) * Math.max(0, inputs[unit]);
        }
        return logOdds;
    }

    /** Odd hidden units vote for "duplicate" and even ones against, once their input is above zero. */
    private static float vote(int unit) {
        return unit % 2 == 1 ? 0.5f : -0.5f;
    }

    /** How the log loss changes with each unit's input. */
    private static float[] gradient(float[] inputs, float error) {
        float[] gradient = new float[UNITS];
        gradient[0] = error;
        for (int unit = 1; unit < UNITS; unit++) {
            gradient[unit] = inputs[unit] > 0 ? error * vote(unit) : 0;
        }
        return gradient;
    }

    /** AdaGrad: a clue's steps shrink as its errors add up, so rare clues learn fast and common ones settle. */
    private void descend(int row, float[] gradient, float error) {
        int squaredErrors = row + UNITS;
        weights[squaredErrors] += error * error;
        float step = RATE / (float) Math.sqrt(1 + weights[squaredErrors]);
        for (int unit = 0; unit < UNITS; unit++) {
            weights[row + unit] -= step * gradient[unit];
        }
    }

    void save(ModelFile.Out out) {
        out.floats("differences.f32", weights);
    }

    static ClueNetwork load(ModelFile.In in) {
        return new ClueNetwork(in.floats("differences.f32"));
    }
}
