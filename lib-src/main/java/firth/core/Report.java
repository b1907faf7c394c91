package firth.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** An immutable table with a caption. A cell is text, a number, or any value with a short {@code toString}. */
public record Report(String caption, List<String> columns, List<List<Object>> rows) implements Reportable {
    /** Displays show this many rows; exports hold them all. */
    public static final int SHOWN_ROWS = 40;

    public Report {
        columns = List.copyOf(columns);
        rows = rows.stream().map(List::copyOf).toList();
        for (List<Object> row : rows) {
            if (row.size() != columns.size()) {
                throw new FirthException("The row " + row + " does not fit the columns " + columns + ".");
            }
        }
    }

    /** A table with no rows yet. */
    public static Report of(String caption, String... columns) {
        return new Report(caption, List.of(columns), List.of());
    }

    /** A table with one more row. */
    public Report row(Object... cells) {
        return rows(List.of(List.of(cells)), row -> row);
    }

    /** A table with one more row for each item. */
    public <T> Report rows(Collection<T> items, Function<? super T, ? extends List<?>> cells) {
        List<List<Object>> all = new ArrayList<>(rows);
        items.forEach(item -> all.add(List.copyOf(cells.apply(item))));
        return new Report(caption, columns, all);
    }

    /** The first rows only. */
    public Report first(int count) {
        return new Report(caption, columns, rows.stream().limit(count).toList());
    }

    @Override
    public Report report() {
        return this;
    }

    /** The displayed rows as text, the same in every locale. Each column has one number of decimals. */
    public List<List<String>> shownCells() {
        List<List<Object>> shown = first(SHOWN_ROWS).rows();
        return shown.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> format(row.get(column), shown, column))
                        .toList())
                .toList();
    }

    /** Says how many rows are not displayed, or is empty. */
    public String footnote() {
        return rows.size() > SHOWN_ROWS
                ? String.format(Locale.ROOT, "and %,d more rows", rows.size() - SHOWN_ROWS)
                : "";
    }

    private static String format(Object cell, List<List<Object>> rows, int column) {
        return switch (cell) {
            case Integer _, Long _ -> String.format(Locale.ROOT, "%,d", ((Number) cell).longValue());
            case Double _, Float _ -> {
                double value = ((Number) cell).doubleValue();
                boolean allSmall = rows.stream()
                        .allMatch(row -> !(row.get(column) instanceof Number n) || Math.abs(n.doubleValue()) < 10);
                yield String.format(Locale.ROOT, allSmall || Math.abs(value) < 1 ? "%.3f" : "%,.1f", value);
            }
            default -> cell.toString();
        };
    }

    @Override
    public String toString() {
        List<List<String>> lines = new ArrayList<>(shownCells());
        lines.addFirst(columns);
        StringBuilder text = new StringBuilder(caption);
        for (List<String> line : lines) {
            StringBuilder padded = new StringBuilder();
            for (int column = 0; column < line.size(); column++) {
                int at = column;
                int width =
                        lines.stream().mapToInt(l -> l.get(at).length()).max().orElse(0);
                padded.append(line.get(at)).repeat(' ', width + 2 - line.get(at).length());
            }
            text.append('\n').append(padded.toString().stripTrailing());
        }
        return (text + "\n" + footnote()).strip();
    }
}
