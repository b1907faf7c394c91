package firth.internal.formats;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonStreamParser;
import firth.core.FirthException;
import firth.internal.runtime.Workers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;

/** A table in JSON or JSON Lines: a row for each object, and a column for each field. */
final class Json {
    private static final int MOST_FIELDS = 1000;

    private Json() {}

    static Sheet read(Input input, Headers headers) {
        List<JsonElement> values = values(input);
        List<JsonElement> records = values.size() == 1 ? unwrap(values.getFirst(), headers) : values;
        List<String> fields = records.stream()
                .filter(JsonElement::isJsonObject)
                .flatMap(record -> record.getAsJsonObject().keySet().stream())
                .distinct()
                .toList();
        if (!headers.hasRequired(fields)) {
            throw headers.missing(input.name(), input.text().strip());
        }
        if (fields.size() > MOST_FIELDS) {
            throw new FirthException(input.name() + " has more than " + MOST_FIELDS + " different fields. Keep fewer.");
        }
        List<String> required = headers.columns().stream()
                .filter(Column::isRequired)
                .map(column -> fields.get(column.indexIn(fields)))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (JsonElement element : records) {
            int number = lines.size() + 1;
            JsonObject record = element instanceof JsonObject object ? object : new JsonObject();
            for (String field : required) {
                if (!record.has(field) || !isPlain(record.get(field))) {
                    throw new FirthException(input.name() + ", record " + number
                            + ": there is no text or number under \"" + field + "\". Give every record one.");
                }
            }
            lines.add(new Line(
                    number,
                    number,
                    fields.stream()
                            .map(field -> record.has(field) ? cell(record.get(field)) : "")
                            .toList()));
        }
        return new Sheet(input.name(), "record", fields, lines, headers);
    }

    private static List<JsonElement> values(Input input) {
        List<JsonElement> values = new ArrayList<>();
        try {
            new JsonStreamParser(input.text()).forEachRemaining(value -> {
                values.add(value);
                Workers.stopIfInterrupted();
            });
        } catch (JsonParseException | NoSuchElementException e) {
            if (e.getCause() instanceof OutOfMemoryError tooLarge) {
                throw tooLarge; // Gson wraps it
            }
            String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new FirthException(
                    input.name() + " is not whole JSON: " + reason.replaceAll("^[\\w.]+Exception: | path \\$.*", "")
                            + ". Mend it there, or get a whole copy.",
                    e);
        }
        return values;
    }

    /** The records of a list, of an object of columns as pandas writes it, of {"data": [...]}, or of one record. */
    private static List<JsonElement> unwrap(JsonElement whole, Headers headers) {
        if (!(whole instanceof JsonObject object)) {
            return whole instanceof JsonArray list ? list.asList() : List.of(whole);
        }
        List<JsonElement> values = List.copyOf(object.asMap().values());
        List<JsonElement> tables =
                values.stream().filter(value -> isTable(value, headers)).toList();
        if (tables.size() == 1) {
            return tables.getFirst().getAsJsonArray().asList();
        }
        boolean byColumn = values.stream().allMatch(JsonElement::isJsonObject)
                || values.stream().allMatch(JsonElement::isJsonArray);
        return byColumn && headers.hasRequired(List.copyOf(object.keySet())) ? transpose(object) : List.of(whole);
    }

    private static boolean isTable(JsonElement value, Headers headers) {
        return value instanceof JsonArray list
                && !list.isEmpty()
                && list.get(0) instanceof JsonObject first
                && headers.hasRequired(List.copyOf(first.keySet()));
    }

    private static List<JsonElement> transpose(JsonObject columns) {
        Map<Object, JsonObject> rows = new LinkedHashMap<>();
        columns.asMap().forEach((field, column) -> {
            if (column instanceof JsonArray list) {
                for (int row = 0; row < list.size(); row++) {
                    rows.computeIfAbsent(row, _ -> new JsonObject()).add(field, list.get(row));
                }
            } else {
                column.getAsJsonObject()
                        .asMap()
                        .forEach((row, value) ->
                                rows.computeIfAbsent(row, _ -> new JsonObject()).add(field, value));
            }
        });
        return List.copyOf(rows.values());
    }

    private static boolean isPlain(JsonElement value) {
        return value instanceof JsonArray list
                ? list.asList().stream().allMatch(JsonElement::isJsonPrimitive)
                : !value.isJsonObject();
    }

    /** A list of plain values has a line for each. Anything deeper stays JSON. */
    private static String cell(JsonElement value) {
        return switch (value) {
            case JsonNull _ -> "";
            case JsonPrimitive plain -> plain.getAsString();
            case JsonArray list
            when isPlain(list) ->
                list.asList().stream().map(JsonElement::getAsString).collect(Collectors.joining("\n"));
            default -> value.toString();
        };
    }
}
