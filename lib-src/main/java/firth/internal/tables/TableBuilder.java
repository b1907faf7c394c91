package firth.internal.tables;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Builds a table with a row for each item, one typed column at a time. */
public final class TableBuilder<T> {
    private final Table table;
    private final List<T> items;

    private TableBuilder(String caption, List<T> items) {
        this.table = Table.create(caption);
        this.items = items;
    }

    public static <T> TableBuilder<T> of(String caption, Collection<T> items) {
        return new TableBuilder<>(caption, List.copyOf(items));
    }

    /** The items are the positions 0 to {@code count - 1}. */
    public static TableBuilder<Integer> ofPositions(String caption, int count) {
        return of(caption, IntStream.range(0, count).boxed().toList());
    }

    /** One row, with a column for each fact. */
    public static Table facts(String caption, Map<String, ?> facts) {
        TableBuilder<Integer> builder = ofPositions(caption, 1);
        facts.forEach((name, value) -> builder.any(name, _ -> value));
        return builder.build();
    }

    public TableBuilder<T> text(String name, Function<T, String> cell) {
        return add(StringColumn.create(name, items.stream().map(cell)));
    }

    /** Null is missing. */
    public TableBuilder<T> whole(String name, Function<T, @Nullable Integer> cell) {
        IntColumn column = IntColumn.create(name);
        items.forEach(item -> column.appendObj(cell.apply(item)));
        return add(column);
    }

    /** NaN is missing. */
    public TableBuilder<T> number(String name, ToDoubleFunction<T> cell) {
        return add(DoubleColumn.create(name, items.stream().mapToDouble(cell)));
    }

    /** A value, and then the two ends of its interval. */
    public TableBuilder<T> interval(
            String name, ToDoubleFunction<T> value, ToDoubleFunction<T> low, ToDoubleFunction<T> high) {
        return number(name, value).number(name + TableText.LOW, low).number(name + TableText.HIGH, high);
    }

    /** A column of the type that all its cells have, or else of text. Null is missing. */
    public TableBuilder<T> any(String name, Function<T, @Nullable Object> cell) {
        List<Object> present = items.stream().map(cell).filter(Objects::nonNull).toList();
        boolean oneType = present.stream().map(Object::getClass).distinct().count() == 1;
        Column<?> column = switch (oneType ? present.getFirst() : null) {
            case Integer _ -> IntColumn.create(name);
            case Long _ -> LongColumn.create(name);
            case Number _ -> DoubleColumn.create(name);
            case Boolean _ -> BooleanColumn.create(name);
            case null, default -> StringColumn.create(name);
        };
        for (T item : items) {
            switch (cell.apply(item)) {
                case null -> column.appendMissing();
                case Object value when column instanceof StringColumn texts -> texts.append(value.toString());
                case Number value when column instanceof DoubleColumn numbers -> numbers.append(value.doubleValue());
                case Object value -> column.appendObj(value);
            }
        }
        return add(column);
    }

    private TableBuilder<T> add(Column<?> column) {
        // Tablesaw refuses two columns of one name, and a document's metadata may repeat any.
        String name = column.name();
        for (int copy = 2; table.containsColumn(column.name()); copy++) {
            column.setName(name + " " + copy);
        }
        table.addColumns(column);
        return this;
    }

    public Table build() {
        return table;
    }
}
