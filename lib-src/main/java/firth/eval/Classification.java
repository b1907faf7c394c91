package firth.eval;

import firth.core.FirthException;
import it.unimi.dsi.fastutil.booleans.BooleanList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How good some probabilities of "yes" are. The metrics are "log loss", "accuracy", "F1" and "AUC". Accuracy and F1
 * take a probability above one half as a yes.
 *
 * <pre>{@code
 * Classification result = Classification.of(new boolean[] {true, false}, new double[] {0.9, 0.2});
 * result.logLoss()
 * }</pre>
 */
public final class Classification extends Evaluation {
    /**
     * A point of the ROC curve or the calibration curve.
     *
     * @param x its place along the chart
     * @param y its height
     */
    public record Point(double x, double y) {}

    private static final double CLIP = 1e-15;

    private final boolean[] labels;
    private final double[] probabilities;
    private final int[] groups;
    /** The weight of a "no", relative to a "yes". */
    private final double noWeight;

    private final double[] losses;
    private final int[] mostLikelyFirst;

    private Classification(boolean[] labels, double[] probabilities, int[] groups, double noWeight) {
        super(BooleanList.of(labels), i -> groups[i], _ -> true);
        this.labels = labels;
        this.probabilities = probabilities;
        this.groups = groups;
        this.noWeight = noWeight;
        losses = IntStream.range(0, labels.length)
                .mapToDouble(i -> -Math.log(Math.clamp(labels[i] ? probabilities[i] : 1 - probabilities[i], CLIP, 1)))
                .toArray();
        mostLikelyFirst = IntStream.range(0, labels.length).toArray();
        IntArrays.stableSort(mostLikelyFirst, (a, b) -> Double.compare(probabilities[b], probabilities[a]));
    }

    /**
     * Scores predictions for items that are unrelated to each other.
     *
     * @param labels each item's right answer
     * @param probabilities each item's predicted chance of "yes"
     * @throws FirthException if the lengths differ, there is no item, or a probability is not from 0 to 1
     */
    public static Classification of(boolean[] labels, double[] probabilities) {
        return of(labels, probabilities, IntStream.range(0, labels.length).toArray());
    }

    /**
     * Scores predictions for items that come in related groups, which the intervals resample whole.
     *
     * @param labels each item's right answer
     * @param probabilities each item's predicted chance of "yes"
     * @param groups a number for each item, equal for related ones
     * @throws FirthException if the lengths differ, there is no item, or a probability is not from 0 to 1
     */
    public static Classification of(boolean[] labels, double[] probabilities, int[] groups) {
        if (probabilities.length != labels.length || groups.length != labels.length) {
            throw new FirthException("There are " + labels.length + " labels, " + probabilities.length
                    + " probabilities and " + groups.length + " groups. Give one of each for every item.");
        }
        for (double p : probabilities) {
            if (!(p >= 0 && p <= 1)) {
                throw new FirthException("A probability must be from 0 to 1, but one is " + p + ".");
            }
        }
        return new Classification(labels.clone(), probabilities.clone(), groups.clone(), 1);
    }

    /**
     * The results in a world where "yes" has another share. Each "no" is weighted to make it so, and the odds of every
     * prediction are shifted by the same factor, as those of a model trained in that world would be.
     *
     * @param rate the share of "yes", such as 0.165
     * @throws FirthException if it is not between 0 and 1, or all the items have one label
     */
    public Classification atClassRate(double rate) {
        double own = classRate();
        if (!(rate > 0 && rate < 1 && own > 0 && own < 1)) {
            throw new FirthException(
                    "Changing the class rate needs both labels, and a rate between 0 and 1, not " + rate + ".");
        }
        double factor = own / (1 - own) * (1 - rate) / rate;
        double[] shifted = Arrays.stream(probabilities)
                .map(p -> p / (p + (1 - p) * factor))
                .toArray();
        return new Classification(labels, shifted, groups, noWeight * factor);
    }

    private double classRate() {
        return average(i -> labels[i] ? 1 : 0).of(once());
    }

    @Override
    void requireSameTest(Evaluation other) {
        super.requireSameTest(other);
        if (other instanceof Classification theirs && Math.abs(classRate() - theirs.classRate()) > 1e-9) {
            throw new FirthException(String.format(
                    Locale.ROOT,
                    "These two results are at different class rates, %.4f and %.4f, so their difference says nothing"
                            + " of the systems. Call atClassRate with one rate on both.",
                    classRate(),
                    theirs.classRate()));
        }
    }

    @Override
    SequencedMap<String, Metric> metrics() {
        SequencedMap<String, Metric> metrics = new LinkedHashMap<>();
        metrics.put("log loss", average(i -> losses[i]));
        metrics.put("accuracy", new Metric.Share(average(i -> labels[i] == (probabilities[i] > 0.5) ? 1 : 0)));
        Metric hits = average(i -> labels[i] && probabilities[i] > 0.5 ? 2 : 0);
        Metric yeses = average(i -> (labels[i] ? 1 : 0) + (probabilities[i] > 0.5 ? 1 : 0));
        metrics.put("F1", times -> hits.of(times) / yeses.of(times));
        metrics.put("AUC", times -> area(roc(times)));
        return metrics;
    }

    private Metric average(IntToDoubleFunction value) {
        Metric weighted = mean(i -> weight(i) * value.applyAsDouble(i));
        Metric weights = mean(this::weight);
        return noWeight == 1 ? mean(value) : times -> weighted.of(times) / weights.of(times);
    }

    private double weight(int i) {
        return labels[i] ? 1 : noWeight;
    }

    private int[] once() {
        return IntStream.range(0, labels.length).map(_ -> 1).toArray();
    }

    /** The mean of -ln(the probability given to the right answer). Lower is better; a coin toss scores 0.693. */
    public double logLoss() {
        return value("log loss");
    }

    /** The share of "no" (x) and of "yes" (y) that lie above each threshold. */
    public List<Point> roc() {
        return roc(once());
    }

    private List<Point> roc(int[] times) {
        double all = Arrays.stream(times).sum();
        double allYes = IntStream.range(0, times.length)
                .map(i -> labels[i] ? times[i] : 0)
                .sum();
        List<Point> curve = new ArrayList<>(List.of(new Point(0, 0)));
        for (int at = 0, no = 0, yes = 0; at < labels.length; at++) {
            int i = mostLikelyFirst[at];
            yes += labels[i] ? times[i] : 0;
            no += labels[i] ? 0 : times[i];
            if (at + 1 == labels.length || probabilities[mostLikelyFirst[at + 1]] != probabilities[i]) {
                curve.add(new Point(no / (all - allYes), yes / allYes));
            }
        }
        return curve;
    }

    private static double area(List<Point> curve) {
        double area = 0;
        for (int i = 1; i < curve.size(); i++) {
            area += (curve.get(i).x() - curve.get(i - 1).x())
                    * (curve.get(i).y() + curve.get(i - 1).y())
                    / 2;
        }
        return area;
    }

    /** For each tenth of the probability scale that has items, their mean probability (x) and share of "yes" (y). */
    public List<Point> calibration() {
        return IntStream.range(0, 10)
                .mapToObj(bin -> Arrays.stream(probabilities)
                        .mapToInt(p -> Math.max(0, Math.ceil(10 * p) - 1) == bin ? 1 : 0)
                        .toArray())
                .map(times -> new Point(
                        average(i -> probabilities[i]).of(times),
                        average(i -> labels[i] ? 1 : 0).of(times)))
                .filter(point -> !Double.isNaN(point.x()))
                .toList();
    }

    /**
     * The positions of the items with the highest loss, the worst first.
     *
     * @param count how many to list
     * @throws FirthException if that is negative
     */
    public List<Integer> worst(int count) {
        return IntStream.range(0, losses.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -losses[i]))
                .limit(FirthException.atLeast(0, "The number of items", count))
                .toList();
    }
}
