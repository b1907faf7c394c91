package firth.eval;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * Several systems' results on one test, in one table. Its last column is each row's paired difference from the first
 * row, or with {@link #stepwise} from the row above.
 *
 * <pre>{@code
 * Comparison.of("Two methods", "MRR", "top-5")
 *         .with("TF-IDF", test.evaluate(tfIdf))
 *         .with("BM25", test.evaluate(bm25))
 * }</pre>
 */
public final class Comparison implements Tabular {
    private final String caption;
    private final List<String> metrics;
    private final SequencedMap<String, Evaluation> results;
    private final boolean stepwise;
    /** The differences found so far, shared with the comparisons made from this one, since each takes a bootstrap. */
    private final Map<Change, Estimate> changes;

    private record Change(Evaluation from, Evaluation to) {}

    private Comparison(
            String caption,
            List<String> metrics,
            SequencedMap<String, Evaluation> results,
            boolean stepwise,
            Map<Change, Estimate> changes) {
        this.caption = caption;
        this.metrics = metrics;
        this.results = results;
        this.stepwise = stepwise;
        this.changes = changes;
    }

    /**
     * Starts a comparison with no systems in it.
     *
     * @param caption the table's title
     * @param metric the main metric, whose change is shown, such as "MRR"
     * @param more other metrics to show
     */
    public static Comparison of(String caption, String metric, String... more) {
        return new Comparison(
                caption,
                Stream.concat(Stream.of(metric), Stream.of(more)).toList(),
                new LinkedHashMap<>(),
                false,
                new ConcurrentHashMap<>());
    }

    /**
     * A new comparison with one more system, or with new results for one that it has.
     *
     * @param name the row's name
     * @param result the system's results, on the same test as the other rows'
     * @throws FirthException if the results lack one of the metrics
     */
    public Comparison with(String name, Evaluation result) {
        metrics.forEach(result::value); // a mistyped metric fails here, not when the table is drawn
        SequencedMap<String, Evaluation> all = new LinkedHashMap<>(results);
        all.put(name, result);
        return new Comparison(caption, metrics, all, stepwise, changes);
    }

    /**
     * The same comparison, with each row's change measured from the row before it, not from the first. Use it when each
     * system adds one thing to the last. Its last column is "Change in (metric) from the row above".
     */
    public Comparison stepwise() {
        return new Comparison(caption, metrics, results, true, changes);
    }

    /** The name of the main metric. */
    public String metric() {
        return metrics.getFirst();
    }

    /** Each system's main metric, in the order of the rows. */
    public Map<String, Estimate> estimates() {
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        results.forEach((name, result) -> estimates.put(name, result.estimate(metric())));
        return estimates;
    }

    @Override
    public Table toTable() {
        List<String> names = List.copyOf(results.keySet());
        List<Evaluation> rows = List.copyOf(results.values());
        TableBuilder<Integer> table = TableBuilder.ofPositions(caption, rows.size())
                .text("System", names::get)
                .whole("Scored", i -> rows.get(i).scoredCount())
                .whole("Out of", i -> rows.get(i).itemCount());
        for (String metric : metrics) {
            Estimate.addColumns(
                    table,
                    metric,
                    rows.stream().map(row -> row.estimate(metric)).toList());
        }
        Estimate.addColumns(
                table,
                "Change in " + metric() + (stepwise ? " from the row above" : ""),
                IntStream.range(0, rows.size())
                        .mapToObj(i -> i == 0 ? Estimate.MISSING : change(rows.get(stepwise ? i - 1 : 0), rows.get(i)))
                        .toList());
        return table.build();
    }

    private Estimate change(Evaluation from, Evaluation to) {
        return changes.computeIfAbsent(new Change(from, to), _ -> to.minus(from, metric()));
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
