package firth.internal.formats;

import firth.core.FirthException;
import firth.text.Tokenizer;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The one reader of tables. The header is the first row that names the wanted columns, which also reveals the
 * separator, and passes over a title. No row is dropped unless it is empty, and every cell stays the text it is.
 */
public final class Sheet {
    /** A wanted column, by the names that it may go by. Case, spaces and punctuation do not matter. */
    public record Column(List<String> names) {
        public Column(String... names) {
            this(List.of(names));
        }

        int indexIn(List<String> header) {
            List<String> plain = header.stream().map(Column::plain).toList();
            return names.stream()
                    .mapToInt(name -> plain.indexOf(plain(name)))
                    .filter(i -> i >= 0)
                    .findFirst()
                    .orElse(-1);
        }

        private static String plain(String name) {
            return String.join("", Tokenizer.words().tokenize(name));
        }
    }

    private static final int HEADER_WITHIN = 50;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,2})?");

    /** What a spreadsheet may add to a 1 or a 0, as in 1.00E+00. */
    private static final Pattern IDLE_ZEROS = Pattern.compile("(?<=\\d)([.,]0+)?(e[-+]?0+)?$");

    private final String file;
    private final List<Column> wanted;
    private final Map<Column, Integer> positions = new ConcurrentHashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private List<String> header = List.of();

    /** Reads a table that has all the wanted columns. */
    public Sheet(Input input, Column... wanted) {
        this.file = input.name();
        this.wanted = List.of(wanted);
        String text = input.text();
        // A table of one column fits every separator, so the name's ending says which to try first.
        for (char separator : (input.is(".tsv", ".tab") ? "\t,;|" : ",;\t|").toCharArray()) {
            List<String> found = findHeader(text, separator);
            if (found.size() > header.size()) {
                header = found;
                read(text, separator);
            }
        }
        if (header.isEmpty()) {
            String names = this.wanted.stream()
                    .map(column -> String.join(" or ", column.names()))
                    .collect(Collectors.joining("; "));
            String first =
                    text.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
            throw new FirthException(file + " has no header row with these columns: " + names + ". It starts: \""
                    + first.substring(0, Math.min(200, first.length())) + "\". Add or rename the columns.");
        }
        if (rows.isEmpty()) {
            throw new FirthException(file + " has a header, but no rows under it.");
        }
    }

    private static CSVParser parser(String text, char separator) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get()
                .parse(new StringReader(text));
    }

    private boolean isHeader(List<String> cells) {
        return wanted.stream().allMatch(column -> column.indexIn(cells) >= 0);
    }

    private List<String> findHeader(String text, char separator) {
        try (CSVParser parser = parser(text, separator)) {
            return parser.stream()
                    .limit(HEADER_WITHIN)
                    .map(CSVRecord::toList)
                    .filter(this::isHeader)
                    .findFirst()
                    .orElse(List.of());
        } catch (IOException | UncheckedIOException e) {
            return List.of(); // the quotes make no sense with this separator
        }
    }

    private void read(String text, char separator) {
        long line = 1;
        boolean belowHeader = false;
        rows.clear();
        try (CSVParser parser = parser(text, separator)) {
            for (CSVRecord record : parser) {
                List<String> cells = Arrays.asList(record.values());
                if (cells.equals(header)) {
                    belowHeader = true; // a repeated header, as in files that were joined, is no row either
                } else if (belowHeader && !cells.stream().allMatch(String::isBlank)) {
                    rows.add(new Row(line, cells));
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new FirthException(
                    file + ", line " + line
                            + ": a quotation mark is not closed, or text follows the closing one. Put the"
                            + " whole cell in quotes, and double each quote inside it.",
                    e);
        }
    }

    public List<String> header() {
        return header;
    }

    /** The column's position, or -1. */
    public int indexOf(Column column) {
        return positions.computeIfAbsent(column, _ -> column.indexIn(header));
    }

    /** The rows, each of which must have a cell for every named column. */
    public Stream<Row> rows() {
        int named = header.size();
        while (header.get(named - 1).isBlank()) {
            named--;
        }
        return rows(named);
    }

    /** The rows, each of which must have at least this many cells, and nothing beyond the header's. */
    public Stream<Row> rows(int fewestCells) {
        for (Row row : rows) {
            List<String> cells = row.cells;
            if (cells.size() < fewestCells || cells.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
                throw row.error("this row has " + cells.size() + " cells, and the header has " + header.size()
                        + ". Fill in missing cells, and put quotes around a cell that holds the separator.");
            }
        }
        return rows.stream();
    }

    public final class Row {
        private final long line;
        private final List<String> cells;

        private Row(long line, List<String> cells) {
            this.line = line;
            this.cells = cells;
        }

        /** The cell at this position, or "". Line breaks in it are the same whichever system saved the file. */
        public String text(int column) {
            return column < 0 || column >= cells.size()
                    ? ""
                    : cells.get(column).replace("\r\n", "\n").replace('\r', '\n');
        }

        public String text(Column column) {
            return text(indexOf(column));
        }

        /** A cell that names something, and so cannot be empty. */
        public String key(Column column) {
            String key = trimmed(column);
            if (key.isEmpty()) {
                throw error("the cell under \"" + header.get(indexOf(column))
                        + "\" is empty. Fill it in, or delete the row.");
            }
            return key;
        }

        /** A number with a decimal point or a decimal comma. */
        public double number(Column column) {
            String cell = trimmed(column).replace('−', '-');
            if (!NUMBER.matcher(cell).matches()) {
                throw error("\"" + cell + "\" is not a number. Write it like 7.5 or 7,5.");
            }
            return Double.parseDouble(cell.replace(',', '.'));
        }

        public boolean yesOrNo(Column column) {
            return switch (IDLE_ZEROS
                    .matcher(trimmed(column).toLowerCase(Locale.ROOT))
                    .replaceFirst("")) {
                case "1", "true", "yes", "y" -> true;
                case "0", "false", "no", "n" -> false;
                default ->
                    throw error("the label \"" + text(column) + "\" is neither 1 nor 0 (or true, false, yes, no).");
            };
        }

        private String trimmed(Column column) {
            return text(column).replace('\u00a0', ' ').strip();
        }

        public FirthException error(String problem) {
            return new FirthException(file + ", line " + line + ": " + problem);
        }
    }
}
