package firth.cli;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import firth.core.FirthException;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A notebook file. Its methods return new lessons. */
record Lesson(JsonObject json) {
    private static final Gson GSON = new GsonBuilder()
            .setFormattingStyle(FormattingStyle.PRETTY.withIndent(" "))
            .disableHtmlEscaping()
            .serializeNulls()
            .create();

    /** A cell with this tag shows passages of a dataset, so its output is not committed. */
    private static final String QUOTES_DATA = "quotes-data";

    /** How a check starts its line about an exercise that is still to be done. */
    private static final String UNSOLVED = "○ ";

    static Lesson read(Path file) {
        try {
            return parse(Files.readString(file), file);
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        }
    }

    static Lesson parse(String text, Object file) {
        try {
            if (JsonParser.parseString(text) instanceof JsonObject json && json.has("cells")) {
                return new Lesson(json);
            }
            throw new JsonParseException("it has no cells");
        } catch (JsonParseException e) {
            throw new FirthException(file + " is not a Jupyter notebook. Give a .ipynb or a .java file.", e);
        }
    }

    void write(Path file) {
        AtomicFile.writeText(file, toString());
    }

    @Override
    public String toString() {
        return GSON.toJson(json) + "\n";
    }

    /** With the first cells of another notebook in front. */
    Lesson after(Lesson other, int cells) {
        Lesson copy = new Lesson(json.deepCopy());
        copy.json.getAsJsonArray("cells").asList().addAll(0, other.cells().subList(0, cells));
        return copy;
    }

    /** With a cell of Markdown in front. */
    Lesson afterNote(String markdown) {
        Lesson note = parse("{cells: [{cell_type: markdown, id: note, metadata: {}}]}", "a note");
        return after(note.withLastCell(markdown), 1);
    }

    Lesson withLastCell(String source) {
        Lesson copy = new Lesson(json.deepCopy());
        copy.cells().getLast().add("source", GSON.toJsonTree(source.strip().split("(?<=\n)")));
        return copy;
    }

    private List<JsonObject> cells() {
        return json.getAsJsonArray("cells").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    /** The text of each cell. */
    List<String> sources() {
        return cells().stream().map(cell -> text(cell.get("source"))).toList();
    }

    /** A notebook may hold a text whole, or as a list of lines. */
    private static String text(JsonElement value) {
        return value instanceof JsonArray lines
                ? lines.asList().stream().map(JsonElement::getAsString).collect(Collectors.joining())
                : value.getAsString();
    }

    /** The first heading. */
    Optional<String> title() {
        return sources().stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("# "))
                .map(line -> line.substring(2))
                .findFirst();
    }

    /** Whether a cell has the tag that says so. A pretrained model has no practice version. */
    boolean needsEncoder() {
        return cells().stream()
                .anyMatch(cell -> cell.getAsJsonObject("metadata").get("tags") instanceof JsonArray tags
                        && tags.contains(new JsonPrimitive("needs-encoder")));
    }

    /** Whether an output says so, as a lesson's table of its datasets does. */
    boolean ranOnPracticeSet() {
        return displays().anyMatch(data -> data.toString().contains("PRACTICE SET"));
    }

    Lesson withoutOutputs() {
        return clear(_ -> true);
    }

    /** Without the outputs that quote a dataset, or that only say that an exercise is still to be done. */
    Lesson forCommit() {
        Lesson copy = clear(cell -> {
            JsonObject metadata = cell.getAsJsonObject("metadata");
            boolean checksAnswer = metadata.get("nbgrader") instanceof JsonObject grading
                    && new JsonPrimitive(true).equals(grading.get("grade"));
            return checksAnswer
                    || awaitsAnswer(cell)
                    || (metadata.get("tags") instanceof JsonArray tags
                            && tags.contains(new JsonPrimitive(QUOTES_DATA)));
        });
        // A picture is also there as HTML, which would double the file's size.
        copy.displays().filter(data -> data.has("image/png")).forEach(data -> data.remove("text/html"));
        return copy;
    }

    /** Without what checks say of unsolved exercises, and with each output only as HTML if it has that form. */
    Lesson forSite() {
        Lesson copy = clear(Lesson::awaitsAnswer);
        // Unless the notebook names its language, Pandoc colours the code as Python.
        copy.json.add("metadata", JsonParser.parseString("{\"kernelspec\": {\"language\": \"java\"}}"));
        copy.displays()
                .filter(data -> data.has("text/html"))
                .forEach(data -> data.keySet().retainAll(Set.of("text/html")));
        return copy;
    }

    private static boolean awaitsAnswer(JsonObject cell) {
        return cell.getAsJsonArray("outputs").asList().stream()
                .map(output -> output.getAsJsonObject().get("text"))
                .filter(Objects::nonNull)
                .flatMap(printed -> text(printed).lines())
                .anyMatch(line -> line.startsWith(UNSOLVED));
    }

    private Stream<JsonObject> displays() {
        return cells().stream()
                .filter(cell -> cell.has("outputs"))
                .flatMap(cell -> cell.getAsJsonArray("outputs").asList().stream())
                .map(output -> output.getAsJsonObject().getAsJsonObject("data"))
                .filter(Objects::nonNull);
    }

    private Lesson clear(Predicate<JsonObject> chosen) {
        Lesson copy = new Lesson(json.deepCopy());
        for (JsonObject cell : copy.cells()) {
            if (cell.has("outputs") && chosen.test(cell)) {
                cell.add("outputs", new JsonArray());
                cell.add("execution_count", JsonNull.INSTANCE);
            }
        }
        return copy;
    }
}
