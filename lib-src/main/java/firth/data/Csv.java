package firth.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.internal.store.AtomicFile;
import firth.internal.tables.Tabulation;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Writes tables for spreadsheets. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@\\t\\r]");

    private Csv() {}

    /** Writes all rows of a table or a result, with all their digits. */
    public static Path write(Object result, Path file) {
        Table table = Tabulation.of(result);
        List<List<?>> lines = new ArrayList<>();
        lines.add(table.columnNames().stream().map(Csv::asText).toList());
        IntStream.range(0, table.rowCount())
                .forEach(row -> lines.add(table.columns().stream()
                        .map(column -> cell(column, row))
                        .toList()));
        return AtomicFile.write(file, out -> {
            try (Writer writer = new OutputStreamWriter(out, UTF_8)) {
                writer.write('\ufeff'); // without this mark, Excel garbles accents
                CSVFormat.RFC4180.print(writer).printRecords(lines);
            }
        });
    }

    private static Object cell(Column<?> column, int row) {
        if (column.isMissing(row)) {
            return "";
        }
        return column instanceof NumericColumn
                ? column.get(row)
                : asText(column.get(row).toString());
    }

    /** An apostrophe in front stops a spreadsheet from running "=1+1" as a formula. */
    static String asText(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
