package firth.internal.tables;

import firth.core.Tabular;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A table as it is shown: its first rows, as text that is the same in every locale. */
public record TableText(String caption, List<Shown> columns, String footnote) {
    /** One column. */
    public record Shown(String heading, List<String> cells, boolean numeric) {}

    // The names of the columns with an interval's ends, after that of its value.
    static final String LOW = " low";
    static final String HIGH = " high";

    /** Displays show this many rows; exports hold them all. */
    private static final int MOST_ROWS = 40;

    private static final int LONGEST_CELL = 300;
    private static final int WIDEST_SINGLE_ROW = 6;

    /** A table shows its columns as they are. A result is shortened: see {@link #compact}. */
    public static TableText of(Object value) {
        Table table = Tabulation.of(value);
        int rows = Math.min(MOST_ROWS, table.rowCount());
        TableText text = new TableText(
                Objects.toString(table.name(), ""),
                table.columns().stream().map(column -> show(column, rows)).toList(),
                table.rowCount() > rows
                        ? String.format(Locale.ROOT, "and %,d more rows", table.rowCount() - rows)
                        : "");
        return value instanceof Tabular ? text.compact() : text;
    }

    /** A column has one number of decimals, unless that would hide a value below 1. Years get no separator. */
    private static Shown show(Column<?> column, int rows) {
        DoubleSummaryStatistics sizes = IntStream.range(0, rows)
                .filter(row -> !column.isMissing(row))
                .mapToDouble(row -> column.get(row) instanceof Number number ? Math.abs(number.doubleValue()) : 0)
                .summaryStatistics();
        boolean years = sizes.getMin() >= 1000 && sizes.getMax() <= 2100;
        List<String> cells = IntStream.range(0, rows)
                .mapToObj(row -> column.isMissing(row) ? "" : format(column.get(row), years, sizes.getMax() >= 10))
                .toList();
        return new Shown(column.name(), cells, column instanceof NumericColumn);
    }

    private static String format(Object cell, boolean amongYears, boolean amongLarge) {
        return switch (cell) {
            case Integer _, Long _, Short _ ->
                String.format(Locale.ROOT, amongYears ? "%d" : "%,d", ((Number) cell).longValue());
            case Number number -> {
                double size = Math.abs(number.doubleValue());
                String pattern = size > 0 && size < 1e-4 ? "%.1e" : size > 0 && size < 1e-3 ? "%.4f" : "%.3f";
                yield String.format(Locale.ROOT, amongLarge && size >= 1 ? "%,.1f" : pattern, number.doubleValue());
            }
            default -> StringUtils.abbreviate(cell.toString(), "…", LONGEST_CELL);
        };
    }

    /** Puts each interval into its value's cell, and stands a single wide row upright. */
    private TableText compact() {
        List<Shown> merged = new ArrayList<>();
        for (int c = 0; c < columns.size(); c += startsInterval(c) ? 3 : 1) {
            merged.add(startsInterval(c) ? interval(c) : columns.get(c));
        }
        boolean hadIntervals = merged.size() < columns.size();
        if (rowCount() != 1 || hadIntervals || merged.size() <= WIDEST_SINGLE_ROW) {
            return new TableText(caption, merged, footnote);
        }
        List<String> names = merged.stream().map(Shown::heading).toList();
        List<String> values =
                merged.stream().map(column -> column.cells().getFirst()).toList();
        return new TableText(
                caption, List.of(new Shown("Property", names, false), new Shown("Value", values, false)), footnote);
    }

    private boolean startsInterval(int c) {
        return c + 2 < columns.size()
                && columns.get(c + 1).heading().equals(columns.get(c).heading() + LOW)
                && columns.get(c + 2).heading().equals(columns.get(c).heading() + HIGH);
    }

    private Shown interval(int c) {
        List<String> cells = new ArrayList<>();
        for (int row = 0; row < rowCount(); row++) {
            String low = columns.get(c + 1).cells().get(row);
            String high = columns.get(c + 2).cells().get(row);
            cells.add(columns.get(c).cells().get(row) + (low.isEmpty() ? "" : " (" + low + " to " + high + ")"));
        }
        return new Shown(columns.get(c).heading(), cells, false);
    }

    public int rowCount() {
        return columns.isEmpty() ? 0 : columns.getFirst().cells().size();
    }

    @Override
    public String toString() {
        String[] lines = new String[1 + rowCount()];
        Arrays.fill(lines, "");
        for (Shown column : columns) {
            List<String> cells = Stream.concat(Stream.of(column.heading()), column.cells().stream())
                    .toList();
            int width = cells.stream().mapToInt(String::length).max().orElse(0);
            Arrays.setAll(lines, line -> lines[line] + StringUtils.rightPad(cells.get(line), width + 2));
        }
        return Stream.of(lines)
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n", caption + "\n", "\n" + footnote))
                .strip();
    }
}
