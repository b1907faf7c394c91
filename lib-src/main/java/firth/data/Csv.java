package firth.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.AtomicFile;
import firth.core.Report;
import firth.core.Reportable;
import firth.eval.Estimate;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes tables for spreadsheets. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@\\t\\r]");

    private Csv() {}

    /** Writes all of a result's rows, with all their digits. A value with an interval takes three columns. */
    public static Path write(Reportable result, Path file) {
        Report report = result.report();
        int width = report.columns().size();
        List<Boolean> intervals = IntStream.range(0, width)
                .mapToObj(c -> report.rows().stream().anyMatch(row -> row.get(c) instanceof Estimate))
                .toList();
        List<List<Object>> lines = new ArrayList<>();
        lines.add(IntStream.range(0, width)
                .boxed()
                .<Object>flatMap(c -> (intervals.get(c) ? Stream.of("", " low", " high") : Stream.of(""))
                        .map(end -> asText(report.columns().get(c) + end)))
                .toList());
        for (List<Object> row : report.rows()) {
            lines.add(IntStream.range(0, width)
                    .boxed()
                    .flatMap(c -> cells(row.get(c)).limit(intervals.get(c) ? 3 : 1))
                    .toList());
        }
        return AtomicFile.write(file, out -> {
            try (Writer writer = new OutputStreamWriter(out, UTF_8)) {
                writer.write('\ufeff'); // without this mark, Excel garbles accents
                CSVFormat.RFC4180.print(writer).printRecords(lines);
            }
        });
    }

    private static Stream<Object> cells(Object value) {
        return switch (value) {
            case Estimate estimate -> Stream.of(estimate.value(), estimate.low(), estimate.high());
            case Number number -> Stream.of(number, "", "");
            default -> Stream.of(asText(value.toString()), "", "");
        };
    }

    /** An apostrophe in front stops a spreadsheet from running "=1+1" as a formula. */
    static String asText(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
