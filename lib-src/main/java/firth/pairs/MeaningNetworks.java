package firth.pairs;

import firth.core.Sample;
import firth.internal.runtime.Workers;
import firth.internal.simd.Rows;
import firth.internal.store.ModelFile;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Networks that learn from long vectors which differences matter. Each leaves out one fold of the training pairs, and
 * judges that fold, so that the trees meet verdicts like those on new pairs.
 */
final class MeaningNetworks {
    static final int FOLDS = 4;

    /** The few summaries are scaled up, or they would be lost among the many other values. */
    private static final double EMPHASIS = 6;

    /** The mean of each value in training. */
    private final float[] means;
    /** What gives each value a spread of 1, or of {@link #EMPHASIS}. */
    private final float[] factors;

    private final List<DenseNetwork> networks;

    private MeaningNetworks(float[] means, float[] factors, List<DenseNetwork> networks) {
        this.means = means;
        this.factors = factors;
        this.networks = networks;
    }

    /** Connected pairs are in one fold. */
    static int[] folds(List<Pair> pairs) {
        return Arrays.stream(Questions.groups(pairs))
                .map(group -> group % FOLDS)
                .toArray();
    }

    /** {@code values} gives the vector of the pair at a position. */
    static MeaningNetworks train(List<Pair> pairs, IntFunction<float[]> values) {
        MeaningNetworks scaled = scaledFor(pairs.size(), values);
        int[] folds = folds(pairs);
        List<Integer> shuffled =
                Sample.of(IntStream.range(0, folds.length).boxed().toList(), folds.length, 1);
        List<DenseNetwork> networks = Workers.map(
                FOLDS,
                fold -> DenseNetwork.train(
                        shuffled.stream().filter(i -> folds[i] != fold).toList(),
                        i -> scaled.input(values.apply(i)),
                        i -> pairs.get(i).duplicate(),
                        scaled.width()));
        return new MeaningNetworks(scaled.means, scaled.factors, networks);
    }

    static MeaningNetworks scaledFor(int count, IntFunction<float[]> values) {
        int length = values.apply(0).length;
        double[] sums = new double[length];
        double[] squares = new double[length];
        for (int pair = 0; pair < count; pair++) {
            float[] row = values.apply(pair);
            for (int i = 0; i < length; i++) {
                sums[i] += row[i];
                squares[i] += (double) row[i] * row[i];
            }
        }
        float[] means = new float[length];
        float[] factors = new float[length];
        for (int i = 0; i < length; i++) {
            double mean = sums[i] / count;
            means[i] = (float) mean;
            factors[i] = (float)
                    ((i < Meaning.NAMES.size() ? EMPHASIS : 1) / Math.sqrt(squares[i] / count - mean * mean + 1e-8));
        }
        return new MeaningNetworks(means, factors, List.of());
    }

    private int width() {
        return new Rows(means.length + 1).length();
    }

    /** The values in standard units, and then ones, whose weights are the units' biases. */
    float[] input(float[] values) {
        float[] input = new float[width()];
        for (int i = 0; i < values.length; i++) {
            input[i] = (values[i] - means[i]) * factors[i];
        }
        Arrays.fill(input, values.length, input.length, 1);
        return input;
    }

    /** The log odds of a training pair in this fold. */
    float logOdds(float[] values, int fold) {
        return networks.get(fold).logOdds(input(values));
    }

    /** The log odds of a new pair. */
    float logOdds(float[] values) {
        return (float) IntStream.range(0, FOLDS)
                        .mapToDouble(fold -> logOdds(values, fold))
                        .sum()
                / FOLDS;
    }

    void save(ModelFile.Out out) {
        out.floats("meaning-means.f32", means);
        out.floats("meaning-factors.f32", factors);
        IntStream.range(0, FOLDS)
                .forEach(i -> out.floats("meaning" + i + ".f32", networks.get(i).weights()));
    }

    static MeaningNetworks load(ModelFile.In in) {
        return new MeaningNetworks(
                in.floats("meaning-means.f32"),
                in.floats("meaning-factors.f32"),
                IntStream.range(0, FOLDS)
                        .mapToObj(i -> new DenseNetwork(in.floats("meaning" + i + ".f32")))
                        .toList());
    }
}
