package firth.internal.formats;

import com.google.common.base.CharMatcher;
import firth.core.FirthException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one reader of tables, from delimited text, JSON or a workbook. No row is dropped unless it is empty or repeats
 * the header, and every cell stays the text it is.
 */
public final class Sheet {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d{1,2})?");

    /** What a spreadsheet may add to a 1 or a 0, as in 1.00E+00. */
    private static final Pattern IDLE_ZEROS = Pattern.compile("(?<=\\d)([.,]0+)?(e[-+]?0+)?$");

    private final String file;
    private final String unit;
    private final List<String> header;
    private final List<Line> lines;
    private final Map<Column, Integer> positions = new HashMap<>();

    /** {@code unit} is what a line's place counts, in a message: "line", "row" or "record". */
    Sheet(String file, String unit, List<String> header, List<Line> below, Headers wanted) {
        this.file = file;
        this.unit = unit;
        this.header = header;
        // Files that were joined repeat their header. Under a single heading, the same word may well be a text.
        boolean mayRepeat = header.size() > 1 && !unit.equals("record");
        this.lines = below.stream()
                .filter(line -> line.width() > 0 && !(mayRepeat && line.cells().equals(header)))
                .toList();
        if (lines.isEmpty()) {
            throw new FirthException(file + " has a header, but no rows under it.");
        }
        for (Column column : wanted.columns()) {
            int position = column.indexIn(header);
            if (position >= 0 && header.lastIndexOf(header.get(position)) != position) {
                throw new FirthException(
                        file + " has two columns called \"" + header.get(position) + "\". Rename one of them.");
            }
            positions.put(column, position);
        }
    }

    /** Reads a table that has all the required columns. */
    public static Sheet read(Input input, Column... columns) {
        return read(input, new Headers(List.of(columns)), false);
    }

    /** As {@link #read}, for two columns of words and one of numbers, which need no header. */
    public static Sheet readScores(Input input, Column first, Column second, Column score) {
        return read(input, new Headers(List.of(first, second, score)), true);
    }

    private static Sheet read(Input input, Headers headers, boolean scores) {
        return switch (Format.of(input)) {
            case JSON -> Json.read(input, headers);
            case WORKBOOK -> workbook(input, headers, scores);
            case TEI, HTML, WORD, PDF -> throw notATable(input);
            case UNKNOWN, TEXT, DELIMITED -> delimited(input, headers, scores);
        };
    }

    private static FirthException notATable(Input input) {
        return new FirthException(input.name() + " is not a table that Firth reads. Save it as CSV or .xlsx.");
    }

    private static Sheet delimited(Input input, Headers headers, boolean scores) {
        if (input.ending().matches("xls|xlsb|ods|numbers|parquet")) {
            throw notATable(input);
        }
        Delimited table = new Delimited(input);
        return table.withHeader(headers)
                .or(() -> scores ? unheaded(input.name(), "line", table.withoutHeader(), headers) : Optional.empty())
                .orElseThrow(() -> headers.missing(
                        input.name(), input.text().strip().lines().findFirst().orElse("")));
    }

    /** The one sheet that has the columns. */
    private static Sheet workbook(Input input, Headers headers, boolean scores) {
        Map<String, List<Line>> sheets = Format.withLibrary(
                input, "an Excel workbook", "org.dhatim:fastexcel-reader:0.20.2", () -> Workbook.sheets(input));
        List<Sheet> found = new ArrayList<>();
        sheets.forEach((name, lines) -> {
            String file = input.name() + ", sheet \"" + name + "\"";
            headers.find(lines)
                    .map(header -> new Sheet(file, "row", header.cells(), below(header, lines), headers))
                    .or(() -> scores ? unheaded(file, "row", lines, headers) : Optional.empty())
                    .ifPresent(found::add);
        });
        if (found.size() > 1) {
            throw new FirthException(found.get(0).file + " has the columns, and so has " + found.get(1).file
                    + ". Put the rows on one sheet, or hide the sheets that you do not want.");
        }
        Stream<Line> all = sheets.values().stream().flatMap(List::stream).filter(line -> line.width() > 0);
        return found.stream()
                .findFirst()
                .orElseThrow(() -> headers.missing(
                        input.name(),
                        String.join(", ", all.findFirst().map(Line::cells).orElse(List.of()))));
    }

    /** A workbook does not store the empty cells at the end of a row. */
    private static List<Line> below(Line header, List<Line> lines) {
        return lines.stream()
                .filter(line -> line.row() > header.row())
                .map(line -> {
                    List<String> cells = new ArrayList<>(line.cells());
                    cells.addAll(Collections.nCopies(Math.max(0, header.cells().size() - cells.size()), ""));
                    return new Line(line.row(), line.place(), cells);
                })
                .toList();
    }

    /** Rows that start with two words, after any comments. The score is the first number after the words. */
    private static Optional<Sheet> unheaded(String file, String unit, List<Line> lines, Headers headers) {
        List<Line> rows = lines.stream()
                .filter(line -> line.width() > 0 && (!line.isComment() || firstScore(line) > 0))
                .toList();
        if (rows.isEmpty() || firstScore(rows.getFirst()) < 0) {
            return Optional.empty();
        }
        List<String> header =
                new ArrayList<>(Collections.nCopies(rows.getFirst().cells().size(), ""));
        int[] positions = {0, 1, firstScore(rows.getFirst())};
        for (int i = 0; i < positions.length; i++) {
            header.set(positions[i], headers.columns().get(i).names().getFirst());
        }
        return Optional.of(new Sheet(file, unit, header, rows, headers));
    }

    private static int firstScore(Line line) {
        int first = IntStream.range(0, line.width())
                .filter(i -> NUMBER.matcher(trimmed(line.cells().get(i)).replace('−', '-'))
                        .matches())
                .findFirst()
                .orElse(-1);
        // A number before the words would be an index, and "#" alone starts a comment.
        return first < 2 || line.cells().getFirst().matches("#+( .*)?") ? -1 : first;
    }

    private static String trimmed(String cell) {
        return CharMatcher.whitespace().trimFrom(cell);
    }

    String file() {
        return file;
    }

    List<String> header() {
        return header;
    }

    /** The column's position, or -1. */
    int indexOf(Column column) {
        return positions.getOrDefault(column, -1);
    }

    /** The rows, each of which must have a cell for every named column. */
    public Stream<Row> rows() {
        return rows(new Line(0, 0, header).width());
    }

    /** The rows, each of which must have at least this many cells, and nothing beyond the header's. */
    public Stream<Row> rows(int fewestCells) {
        for (Line line : lines) {
            if (line.cells().size() < fewestCells || line.width() > header.size()) {
                throw new Row(line)
                        .error("this row has " + line.cells().size() + " cells, and the header has " + header.size()
                                + ". Fill in missing cells, and put quotes around a cell that holds the separator.");
            }
        }
        return lines.stream().map(Row::new);
    }

    public final class Row {
        private final Line line;

        private Row(Line line) {
            this.line = line;
        }

        /** The number that a spreadsheet shows beside this row. */
        int number() {
            return line.row();
        }

        /** A number with a decimal point or a decimal comma. */
        public double number(Column column) {
            String cell = trimmed(text(column)).replace('−', '-');
            if (!NUMBER.matcher(cell).matches()) {
                throw error("\"" + cell + "\" is not a number. Write it like 7.5 or 7,5.");
            }
            return Double.parseDouble(cell.replace(',', '.'));
        }

        /** The cell at this position, or "". Line breaks in it are the same whichever system saved the file. */
        String text(int column) {
            return column < 0 || column >= line.cells().size()
                    ? ""
                    : line.cells().get(column).replace("\r\n", "\n").replace('\r', '\n');
        }

        public String text(Column column) {
            return text(indexOf(column));
        }

        /** A cell that names something, and so cannot be empty. */
        public String key(Column column) {
            String key = trimmed(text(column));
            if (key.isEmpty()) {
                throw error("the cell under \"" + header.get(indexOf(column))
                        + "\" is empty. Fill it in, or delete the row.");
            }
            return key;
        }

        public boolean yesOrNo(Column column) {
            String label = trimmed(text(column)).toLowerCase(Locale.ROOT);
            return switch (IDLE_ZEROS.matcher(label).replaceFirst("")) {
                case "1", "true", "yes", "y" -> true;
                case "0", "false", "no", "n" -> false;
                default ->
                    throw error("the label \"" + text(column) + "\" is neither 1 nor 0 (or true, false, yes, no).");
            };
        }

        FirthException error(String problem) {
            return new FirthException(file + ", " + unit + " " + line.place() + ": " + problem);
        }
    }
}
