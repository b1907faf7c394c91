package firth.eval;

import firth.internal.runtime.Workers;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finds a metric's 95% interval by drawing whole groups of items with replacement, or finds that it has none. */
final class Bootstrap {
    /** With fewer groups than this, the resamples vary far less than new samples would. */
    static final int FEWEST_GROUPS = 10;

    private static final int RESAMPLES = 1000;
    /** The share that an interval leaves out at each end. */
    private static final double TAIL = 0.025;
    /** Ends that are this close differ by rounding alone. */
    private static final double ROUNDING = 1e-10;

    private final int[] groups;
    private final int[] included;
    private final int[] drawable;

    /** Each item has a group's number, below the number of items, and is included (1) or not (0). */
    Bootstrap(int[] groups, int[] included) {
        this.groups = groups;
        this.included = included;
        drawable = IntStream.range(0, groups.length)
                .filter(i -> included[i] > 0)
                .map(i -> groups[i])
                .distinct()
                .toArray();
    }

    int groupCount() {
        return drawable.length;
    }

    /** Resamples that all agree show that the test is too small to reveal the doubt, not that there is none. */
    Estimate estimate(Metric metric) {
        Estimate middle = middleOfResamples(metric);
        return middle.high() - middle.low() > ROUNDING ? middle : Estimate.bare(middle.value());
    }

    /**
     * For a share of right answers (from 0 to 1), or the difference of two (from -1 to 1). No resample of ten hits has
     * a miss, yet a kind of group that makes up 31% of the world stays out of one sample of ten in forty. So the
     * interval reaches at least as far as such unseen groups could pull the value.
     */
    Estimate estimateShare(Metric metric, double lowest) {
        Estimate middle = middleOfResamples(metric);
        double unseen = 1 - Math.pow(TAIL, 1.0 / groupCount());
        double value = middle.value();
        return new Estimate(
                value,
                Math.min(middle.low(), value - unseen * (value - lowest)), // a missing end stays NaN
                Math.max(middle.high(), value + unseen * (1 - value)));
    }

    private Estimate middleOfResamples(Metric metric) {
        double value = metric.of(included);
        if (groupCount() < FEWEST_GROUPS) {
            return Estimate.bare(value);
        }
        double[] values = Workers.map(RESAMPLES, seed -> metric.of(resample(seed))).stream()
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .toArray();
        // A metric that is often undefined rests on a few of the groups, as AUC does when "yes" is rare.
        return values.length < RESAMPLES * (1 - TAIL)
                ? Estimate.bare(value)
                : new Estimate(
                        value,
                        Evaluation.percentile(values, 100 * TAIL),
                        Evaluation.percentile(values, 100 - 100 * TAIL));
    }

    /** How many times each item counts in one resample. */
    private int[] resample(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] drawn = new int[groups.length];
        random.ints(drawable.length, 0, drawable.length).forEach(draw -> drawn[drawable[draw]]++);
        int[] times = new int[groups.length];
        Arrays.setAll(times, i -> included[i] * drawn[groups[i]]);
        return times;
    }
}
