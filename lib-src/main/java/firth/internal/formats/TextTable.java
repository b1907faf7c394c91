package firth.internal.formats;

import firth.core.FirthException;
import firth.text.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes a document of each row of a table.
 *
 * @param sheetRows whether a row with no id gets the number that a spreadsheet shows, and not its place among the texts
 */
public record TextTable(Column text, Column id, Column title, boolean sheetRows) {
    public static final TextTable USUAL = new TextTable(
            Column.required("text", "content", "body", "document"),
            Column.optional("id"),
            Column.optional("title"),
            false);

    private static final int SAMPLE = 200;

    /** Whether the user has named a column, and so says that the file is a table. */
    boolean isChosen() {
        return !text.equals(USUAL.text) || id.isRequired() || title.isRequired();
    }

    /** Whether a plain text file starts with a header, as Excel's "Unicode Text" and "Text (Tab delimited)" do. */
    boolean startsLikeTable(Input input) {
        List<List<String>> start =
                input.lines(all -> all.filter(line -> !line.isBlank()).limit(Headers.WITHIN)).stream()
                        .map(line -> List.of(line.split("\t", -1)))
                        .toList();
        boolean unicodeText = input.start(2).equals("\u00ff\u00fe");
        if (unicodeText && !start.isEmpty() && start.stream().allMatch(cells -> cells.size() == 1)) {
            return Column.plain(start.getFirst().getFirst()).equals("text");
        }
        return start.stream()
                .filter(cells -> cells.stream().filter(cell -> !cell.isBlank()).count() > 1)
                .limit(1)
                .anyMatch(cells ->
                        unicodeText ? start.getFirst().size() > 1 || namesAColumn(cells) : namesAColumn(cells));
    }

    private boolean namesAColumn(List<String> cells) {
        return Stream.of(text, id, title).anyMatch(column -> column.indexIn(cells) >= 0);
    }

    /** The prefix keeps the numbered rows of a folder's tables apart. */
    List<Document> documents(Input input, String prefix) {
        Sheet sheet = Sheet.read(input, text, id, title);
        List<Sheet.Row> rows = sheet.rows().toList();
        List<Integer> used = Stream.of(text, id, title).map(sheet::indexOf).toList();
        requireProse(sheet, rows.subList(0, Math.min(SAMPLE, rows.size())), used);
        List<String> fields = sheet.header().stream()
                .map(heading -> heading.strip().toLowerCase(Locale.ROOT))
                .toList();
        Map<String, Document> documents = new LinkedHashMap<>();
        for (Sheet.Row row : rows) {
            int number = sheetRows ? row.number() : documents.size() + 1;
            String key = sheet.indexOf(id) < 0 ? prefix + number : row.key(id);
            Map<String, String> metadata = metadata(row, fields, used);
            Document document = row.text(title).isBlank()
                    ? Document.untitled(key, row.text(text), metadata)
                    : new Document(key, row.text(title), row.text(text), metadata);
            if (documents.put(key, document) != null) {
                throw row.error("the id \"" + key + "\" was used before. Give each row its own.");
            }
        }
        return List.copyOf(documents.values());
    }

    private static Map<String, String> metadata(Sheet.Row row, List<String> fields, List<Integer> used) {
        Map<String, String> metadata = new LinkedHashMap<>();
        for (int column = 0; column < fields.size(); column++) {
            String field = fields.get(column);
            if (!used.contains(column) && !(field.isEmpty() && row.text(column).isEmpty())) {
                boolean needsName = field.isEmpty() || metadata.containsKey(field);
                metadata.put(needsName ? "column " + (column + 1) : field, row.text(column));
            }
        }
        return metadata;
    }

    /** A column called "document" or "body" may hold labels, while the texts are in another. */
    private void requireProse(Sheet sheet, List<Sheet.Row> rows, List<Integer> used) {
        String heading = sheet.header().get(sheet.indexOf(text));
        if (Column.plain(heading).equals(Column.plain(text.names().getFirst()))) {
            return;
        }
        long own = words(rows, sheet.indexOf(text));
        for (int other = 0; other < sheet.header().size(); other++) {
            if (!used.contains(other) && words(rows, other) > Math.max(own, 2L * rows.size())) {
                String rival = sheet.header().get(other);
                throw new FirthException(sheet.file() + " has no column called text, and \"" + rival
                        + "\" holds more words than \"" + heading + "\". Choose one, as in Texts.column(\"" + rival
                        + "\").from(path).");
            }
        }
    }

    /** About how many words a column has. Scripts from Thai onwards include those written without spaces. */
    private static long words(List<Sheet.Row> rows, int column) {
        return rows.stream()
                .map(row -> row.text(column))
                .mapToLong(cell -> 1
                        + cell.chars()
                                .filter(c -> c <= ' ' || (c >= 0xe00 && Character.getType(c) == Character.OTHER_LETTER))
                                .count())
                .sum();
    }
}
