package firth.internal.tables;

import firth.core.FirthException;
import firth.core.Tabular;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** Turns whatever can be a table into one. */
public final class Tabulation {
    private Tabulation() {}

    /** Whether the value is a table, a result, or a list of records of one kind. */
    public static boolean accepts(Object value) {
        return value instanceof Table
                || value instanceof Tabular
                || (value instanceof List<?> items
                        && items.stream()
                                .allMatch(item -> item instanceof Record
                                        && item.getClass() == items.getFirst().getClass()));
    }

    public static Table of(Object value) {
        if (!accepts(value)) {
            throw new FirthException("This " + value.getClass().getSimpleName() + " cannot be made a table. Give a"
                    + " Tablesaw table, one of Firth's results, or a list of records such as List<Match>.");
        }
        return switch (value) {
            case Table table -> table;
            case Tabular result -> result.toTable();
            default -> ofRecords(List.copyOf((List<?>) value));
        };
    }

    private static Table ofRecords(List<Object> records) {
        TableBuilder<Object> builder = TableBuilder.of("", records);
        if (!records.isEmpty()) {
            addColumns(builder, records, records.getFirst().getClass());
        }
        return builder.build();
    }

    /** A column for each component, or for each key of one that is a map, as a document's metadata is. */
    private static void addColumns(TableBuilder<Object> builder, List<Object> records, Class<?> type) {
        for (RecordComponent component : type.getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.trySetAccessible(); // a student's own record need not be public
            if (Map.class.isAssignableFrom(component.getType())) {
                Function<Object, Map<?, ?>> map =
                        record -> read(accessor, record) instanceof Map<?, ?> entries ? entries : Map.of();
                records.stream()
                        .flatMap(record -> map.apply(record).keySet().stream())
                        .distinct()
                        .forEach(key -> builder.any(
                                String.valueOf(key), record -> map.apply(record).get(key)));
            } else {
                builder.any(StringUtils.capitalize(component.getName()), record -> read(accessor, record));
            }
        }
    }

    private static @Nullable Object read(Method accessor, Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new FirthException("Cannot read " + accessor.getName() + "() of a record in this list: " + e, e);
        }
    }
}
