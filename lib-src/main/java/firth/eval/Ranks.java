package firth.eval;

import firth.core.FirthException;
import firth.internal.tables.TableBuilder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * Where a system ranked each parallel. The metrics are "MRR" (the mean of 1 / rank), "top-1", "top-5", "median rank"
 * and "mean rank". Intervals resample sources, since one source's parallels stand or fall together.
 *
 * <pre>{@code
 * Ranks ranks = Retrieval.of(parallels).evaluate(space);
 * ranks.byParallel()
 * }</pre>
 */
public final class Ranks extends Evaluation {
    /**
     * One resolved parallel's result.
     *
     * @param parallel the source and its target
     * @param rank the target's place, from 1
     * @param similarity the target's score in the Space; 0 for ranks of your own
     */
    public record Entry(Parallel parallel, int rank, double similarity) {}

    private final List<Parallel> parallels;
    private final int[] ranks;
    private final double[] similarities;
    private final UnaryOperator<String> label;

    Ranks(List<Parallel> parallels, int[] ranks, double[] similarities, UnaryOperator<String> label) {
        super(parallels, i -> parallels.get(i).source(), i -> ranks[i] > 0);
        this.parallels = parallels;
        this.ranks = ranks;
        this.similarities = similarities;
        this.label = label;
    }

    /**
     * Scores ranks of your own.
     *
     * @param parallels what was searched for
     * @param ranks one for each parallel, from 1; 0 means unresolved
     * @throws FirthException if the lengths differ, a rank is negative, or none is resolved
     */
    public static Ranks of(List<Parallel> parallels, int... ranks) {
        if (ranks.length != parallels.size() || Arrays.stream(ranks).anyMatch(rank -> rank < 0)) {
            throw new FirthException("Give one rank, 0 or more, for each of the " + parallels.size()
                    + " parallels. There are " + ranks.length + ".");
        }
        return new Ranks(List.copyOf(parallels), ranks.clone(), new double[ranks.length], key -> key);
    }

    @Override
    SequencedMap<String, Metric> metrics() {
        SequencedMap<String, Metric> metrics = new LinkedHashMap<>();
        metrics.put("MRR", mean(i -> 1.0 / ranks[i]));
        metrics.put("top-1", share(i -> ranks[i] <= 1));
        metrics.put("top-5", share(i -> ranks[i] <= 5));
        metrics.put("median rank", times -> percentile(repeated(times, i -> ranks[i]), 50));
        metrics.put("mean rank", mean(i -> ranks[i]));
        return metrics;
    }

    /**
     * The share of resolved parallels at rank k or better.
     *
     * @param k the worst rank that counts
     */
    public double top(int k) {
        return (double) Arrays.stream(ranks)
                        .filter(rank -> rank > 0 && rank <= k)
                        .count()
                / scoredCount();
    }

    /** The resolved parallels, in their given order. */
    public List<Entry> entries() {
        return IntStream.range(0, ranks.length)
                .filter(i -> ranks[i] > 0)
                .mapToObj(i -> new Entry(parallels.get(i), ranks[i], similarities[i]))
                .toList();
    }

    /** The parallels that have no rank, because the Space lacks one of their ends or the target is no candidate. */
    public List<Parallel> unresolved() {
        return IntStream.range(0, ranks.length)
                .filter(i -> ranks[i] == 0)
                .mapToObj(parallels::get)
                .toList();
    }

    /** Every parallel with its rank, which is missing for an unresolved one. */
    public Table byParallel() {
        return TableBuilder.ofPositions("The rank of each parallel", ranks.length)
                .text("Source", i -> label.apply(parallels.get(i).source()))
                .text("Target", i -> label.apply(parallels.get(i).target()))
                .whole("Rank", i -> ranks[i] > 0 ? ranks[i] : null)
                .build();
    }

    @Override
    public Table toTable() {
        Table table = super.toTable();
        List<Parallel> missing = unresolved();
        return missing.isEmpty()
                ? table
                : table.setName(table.name() + ". " + missing.size() + " unresolved, such as "
                        + missing.getFirst().source() + " to "
                        + missing.getFirst().target());
    }
}
