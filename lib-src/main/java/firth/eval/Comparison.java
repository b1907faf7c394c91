package firth.eval;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** Several systems' results on one test, in one table. Its last column is the paired difference from the first row. */
public final class Comparison implements Tabular {
    private final String caption;
    private final List<String> metrics;
    private final SequencedMap<String, Evaluation> results;

    private Comparison(String caption, List<String> metrics, SequencedMap<String, Evaluation> results) {
        this.caption = caption;
        this.metrics = metrics;
        this.results = results;
    }

    /** An empty comparison by these metrics. The first is the one whose difference is shown. */
    public static Comparison of(String caption, String metric, String... more) {
        return new Comparison(
                caption, Stream.concat(Stream.of(metric), Stream.of(more)).toList(), new LinkedHashMap<>());
    }

    /** A comparison with one more system, or with new results for one that it has. */
    public Comparison with(String name, Evaluation result) {
        metrics.forEach(result::value); // a mistyped metric fails here, not when the table is drawn
        SequencedMap<String, Evaluation> all = new LinkedHashMap<>(results);
        all.put(name, result);
        return new Comparison(caption, metrics, all);
    }

    public String metric() {
        return metrics.getFirst();
    }

    /** Each system's first metric. */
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
                "Change in " + metric(),
                IntStream.range(0, rows.size())
                        .mapToObj(i -> i == 0 ? Estimate.MISSING : rows.get(i).minus(rows.getFirst(), metric()))
                        .toList());
        return table.build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
