package firth.eval;

import firth.core.Report;
import firth.core.Reportable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;

/** Several systems' results on one test, in one table. Its last column is the paired difference from the first row. */
public final class Comparison implements Reportable {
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
    public Report report() {
        List<String> columns = new ArrayList<>(List.of("System", "Scored"));
        columns.addAll(metrics);
        columns.add("Change in " + metric());
        return new Report(caption, columns, List.of()).rows(results.entrySet(), entry -> {
            Evaluation result = entry.getValue();
            Map.Entry<String, Evaluation> first = results.firstEntry();
            List<Object> row = new ArrayList<>(List.of(entry.getKey(), result.coverage()));
            metrics.forEach(metric -> row.add(result.estimate(metric)));
            row.add(entry.getKey().equals(first.getKey()) ? "" : result.minus(first.getValue(), metric()));
            return row;
        });
    }

    @Override
    public String toString() {
        return report().toString();
    }
}
