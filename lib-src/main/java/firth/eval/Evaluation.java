package firth.eval;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.rank.Percentile;
import tech.tablesaw.api.Table;

/**
 * A system's results on a list of test items. End a cell on it to see every metric with its 95% interval.
 *
 * <p>An interval comes from a bootstrap, which draws whole groups of related items, with replacement, 1,000 times.
 * There is none with fewer than ten groups. If all the draws agree, only a share of right answers has one: ten of ten
 * gives 0.69 to 1.
 *
 * <pre>{@code
 * Evaluation ours = test.evaluate(finder);
 * ours.estimate("MRR");
 * ours.minus(test.evaluate(bm25), "MRR")
 * }</pre>
 */
public abstract class Evaluation implements Tabular {
    private final List<?> items;
    private final int[] groups;
    private final int[] scored;
    /** A notebook shows a result many times, and each interval takes a thousand resamples. */
    private final Map<String, Estimate> estimates = new ConcurrentHashMap<>();

    /** Items with equal groups are resampled together. Those that are not scored count in no metric. */
    Evaluation(List<?> items, IntFunction<Object> group, IntPredicate isScored) {
        this.items = List.copyOf(items);
        Object2IntMap<Object> numbers = new Object2IntOpenHashMap<>();
        groups = IntStream.range(0, items.size())
                .map(i -> numbers.computeIfAbsent(group.apply(i), _ -> numbers.size()))
                .toArray();
        scored = IntStream.range(0, items.size())
                .map(i -> isScored.test(i) ? 1 : 0)
                .toArray();
        if (scoredCount() == 0) {
            throw new FirthException("None of the " + items.size() + " test items can be scored"
                    + (items.isEmpty()
                            ? "."
                            : ". Check that they use the Space's keys. The first is " + items.getFirst() + "."));
        }
    }

    /** The metrics by name, the headline one first. */
    abstract SequencedMap<String, Metric> metrics();

    /** How many items were scored. */
    public final int scoredCount() {
        return Arrays.stream(scored).sum();
    }

    final int itemCount() {
        return items.size();
    }

    /** How many items were scored, out of how many: for example "249 of 353". */
    public final String coverage() {
        return String.format(Locale.ROOT, "%,d of %,d", scoredCount(), items.size());
    }

    /**
     * A metric's value.
     *
     * @param metric its name in the table, in any case, such as "MRR"
     * @throws FirthException if there is no such metric
     */
    public final double value(String metric) {
        return metric(metric).of(scored);
    }

    /**
     * A metric's value with its 95% interval.
     *
     * @param metric its name in the table, in any case, such as "MRR"
     * @throws FirthException if there is no such metric
     */
    public final Estimate estimate(String metric) {
        return estimates.computeIfAbsent(metric, name -> {
            Bootstrap bootstrap = new Bootstrap(groups, scored);
            Metric measure = metric(name);
            return measure instanceof Metric.Share ? bootstrap.estimateShare(measure, 0) : bootstrap.estimate(measure);
        });
    }

    /**
     * How much higher a metric is here than in another system's results. Both are measured on the same resamples of the
     * items that both scored, so the luck of the draw mostly cancels. If the interval includes 0, the test has not
     * shown a difference.
     *
     * @param other the results to subtract
     * @param metric its name in the table, in any case, such as "MRR"
     * @throws FirthException if the two are for different items, labels or class rates
     */
    public final Estimate minus(Evaluation other, String metric) {
        requireSameTest(other);
        int[] both = IntStream.range(0, scored.length)
                .map(i -> scored[i] * other.scored[i])
                .toArray();
        Metric mine = metric(metric);
        Metric theirs = other.metric(metric);
        Metric difference = times -> mine.of(times) - theirs.of(times);
        // If only one of the two was told which items are related, that still holds for both.
        Bootstrap bootstrap = new Bootstrap(other.groupCount() < groupCount() ? other.groups : groups, both);
        return mine instanceof Metric.Share ? bootstrap.estimateShare(difference, -1) : bootstrap.estimate(difference);
    }

    void requireSameTest(Evaluation other) {
        if (!items.equals(other.items)) {
            throw new FirthException("These two results are for different test items or labels, so they cannot be"
                    + " paired. Score both systems on one list, in one order.");
        }
    }

    private long groupCount() {
        return Arrays.stream(groups).distinct().count();
    }

    private Metric metric(String name) {
        return metrics().entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new FirthException("There is no metric \"" + name + "\". Choose from "
                        + metrics().keySet() + "."));
    }

    /**
     * The value below which some percentage of the values lie, as NumPy computes it.
     *
     * @param values in any order; NaN is passed over
     * @param percent above 0 and up to 100; 50 gives the median
     */
    public static double percentile(double[] values, double percent) {
        return new Percentile()
                .withEstimationType(Percentile.EstimationType.R_7)
                .evaluate(values, percent);
    }

    /** The metric that averages one value for each item. */
    final Metric mean(IntToDoubleFunction value) {
        return times -> {
            double sum = 0;
            long count = 0;
            for (int i = 0; i < times.length; i++) {
                sum += times[i] == 0 ? 0 : times[i] * value.applyAsDouble(i);
                count += times[i];
            }
            return sum / count;
        };
    }

    /** The metric that is the share of the items that pass a test. */
    final Metric share(IntPredicate isRight) {
        return new Metric.Share(mean(i -> isRight.test(i) ? 1 : 0));
    }

    /** Each item's value, as many times as the item counts. */
    static double[] repeated(int[] times, IntToDoubleFunction value) {
        DoubleArrayList values = new DoubleArrayList();
        for (int i = 0; i < times.length; i++) {
            for (int copy = 0; copy < times[i]; copy++) {
                values.add(value.applyAsDouble(i));
            }
        }
        return values.toDoubleArray();
    }

    @Override
    public Table toTable() {
        List<String> names = List.copyOf(metrics().keySet());
        String intervals = new Bootstrap(groups, scored).groupCount() < Bootstrap.FEWEST_GROUPS
                ? "with too few unrelated ones for intervals"
                : "with 95% intervals";
        TableBuilder<Integer> table = TableBuilder.ofPositions(
                        "Scored on " + coverage() + " items, " + intervals, names.size())
                .text("Metric", names::get);
        Estimate.addColumns(table, "Value", names.stream().map(this::estimate).toList());
        return table.build();
    }

    @Override
    public final String toString() {
        return TableText.of(this).toString();
    }
}
