package firth.internal.formats;

import firth.core.FirthException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Tells a table's header from a title above it, and from a row of data that happens to hold a column's name. */
record Headers(List<Column> columns) {
    static final int WITHIN = 50;

    /** The first row that names every required column, and has only titles and notes above it. */
    Optional<Line> find(List<Line> lines) {
        long required = columns.stream().filter(Column::isRequired).count();
        int widestAbove = 0;
        boolean afterGap = false;
        for (Line line : lines.subList(0, Math.min(WITHIN, lines.size()))) {
            // One name may be a coincidence, so then the rows above must be too narrow to be the header themselves.
            boolean isTop = line.width() > widestAbove || required > 1 || (afterGap && named(line) > 1);
            if (isTop && hasRequired(line.cells())) {
                return Optional.of(line);
            }
            widestAbove = Math.max(widestAbove, line.isComment() && line.width() == 1 ? 0 : line.width());
            afterGap = line.width() == 0;
        }
        return Optional.empty();
    }

    boolean hasRequired(List<String> cells) {
        return columns.stream().allMatch(column -> !column.isRequired() || column.indexIn(cells) >= 0);
    }

    /** How many of the columns this row names. */
    long named(Line line) {
        return columns.stream()
                .filter(column -> column.indexIn(line.cells()) >= 0)
                .count();
    }

    FirthException missing(String file, String start) {
        List<Column> required = columns.stream().filter(Column::isRequired).toList();
        String names = required.stream().map(Column::toString).collect(Collectors.joining("; "));
        boolean isTexts = columns.size() > 1 && required.size() == 1;
        return new FirthException(file
                + (isTexts ? " has no column called " : " has no header row with these columns: ") + names
                + ". It starts: \"" + StringUtils.abbreviate(start, 200) + "\". "
                + (isTexts
                        ? "Choose the column of texts by its heading, as in Texts.column(\"abstract\").from(path)."
                        : "Add or rename the columns."));
    }
}
