package firth.notebook;

import firth.core.Report;
import firth.core.Reportable;
import firth.eval.Estimate;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Converts between Firth's results and Tablesaw's tables, which can be filtered, sorted and summarised. */
public final class Tables {
    private Tables() {}

    /** A result as a Tablesaw table. A value with an interval becomes the value alone. */
    public static Table of(Reportable result) {
        Report report = result.report();
        Table table = Table.create(report.caption());
        for (int c = 0; c < report.columns().size(); c++) {
            int column = c;
            String name = report.columns().get(c);
            List<Object> cells = report.rows().stream()
                    .map(row -> row.get(column) instanceof Estimate e ? e.value() : row.get(column))
                    .toList();
            if (cells.stream().allMatch(Integer.class::isInstance)) {
                table.addColumns(IntColumn.create(name, cells.stream().mapToInt(cell -> (Integer) cell)));
            } else if (cells.stream().allMatch(Number.class::isInstance)) {
                table.addColumns(
                        DoubleColumn.create(name, cells.stream().mapToDouble(cell -> ((Number) cell).doubleValue())));
            } else {
                table.addColumns(StringColumn.create(name, cells.stream().map(Object::toString)));
            }
        }
        return table;
    }

    /** A Tablesaw table as a result, to show or to export. */
    public static Report report(Table table) {
        return new Report(Objects.toString(table.name(), ""), table.columnNames(), List.of())
                .rows(
                        IntStream.range(0, table.rowCount()).boxed().toList(),
                        row -> table.columns().stream()
                                .map(column -> column.isMissing(row) ? "" : (Object) column.get(row))
                                .toList());
    }
}
