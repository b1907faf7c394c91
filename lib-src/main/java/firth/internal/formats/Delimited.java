package firth.internal.formats;

import firth.core.FirthException;
import firth.internal.runtime.Workers;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** A table in a text file: finds its separator and its way with quotation marks. */
final class Delimited {
    /** A table of one column has no separator. This one is in no text. */
    private static final char NONE = '\0';

    private static final Pattern IN_QUOTES = Pattern.compile("\"[^\"]*\"?");
    private static final Pattern QUOTED_CELL = Pattern.compile(" *\"(?:[^\"]++|\"\")*+\" *");

    private final Input input;
    private final String text;
    private final List<Character> separators;

    Delimited(Input input) {
        this.input = input;
        this.text = input.text().replaceFirst("\\A\"?sep=.\"?\\R", ""); // Excel obeys this line, and hides it
        List<String> start = IN_QUOTES
                .matcher(StringUtils.left(text, 1 << 16))
                .replaceAll("")
                .lines()
                .limit(2 * Headers.WITHIN)
                .toList();
        // The table's own separator is in every row, and others only in some.
        this.separators = Stream.of('\t', '|', ';', ',')
                .sorted(Comparator.comparingLong(c ->
                        -start.stream().filter(line -> line.indexOf(c) >= 0).count()))
                .toList();
    }

    Optional<Sheet> withHeader(Headers headers) {
        for (char separator : separators) {
            Optional<Line> header = headers.find(start(separator)).filter(line -> headers.named(line) > 1);
            if (header.isPresent()) {
                return Optional.of(under(header.get(), separator, headers));
            }
        }
        // A header that has only one known name counts only in the table's own separator.
        return Stream.of(separators.getFirst(), NONE)
                .flatMap(separator -> headers
                        .find(start(separator))
                        .filter(line -> separator == NONE || line.cells().size() > 1)
                        .map(line -> under(line, separator, headers))
                        .stream())
                .findFirst();
    }

    /** All rows of a file that has no header, where spaces may separate too. */
    List<Line> withoutHeader() {
        char separator = separators.getFirst();
        List<Line> start = start(separator);
        if (start.stream().anyMatch(line -> line.width() > 2 && !line.isComment())) {
            return parse(separator, separator != '\t' || !hasBareQuote(text.lines()), Integer.MAX_VALUE);
        }
        List<Line> lines = new ArrayList<>();
        text.lines()
                .forEachOrdered(line ->
                        lines.add(new Line(lines.size() + 1, lines.size() + 1, List.of(StringUtils.split(line)))));
        return lines;
    }

    private Sheet under(Line header, char separator, Headers headers) {
        boolean tabs = separator == '\t' || (separator == NONE && input.ending().matches("tsv|tab"));
        List<Line> lines = parse(separator, !(tabs && quotesAreText(header)), Integer.MAX_VALUE);
        List<Line> below =
                lines.stream().filter(line -> line.place() > header.place()).toList();
        return new Sheet(input.name(), "line", header.cells(), below, headers);
    }

    /** Many TSV files quote nothing. There each line is a whole row, and some quote is not as Excel would write it. */
    private boolean quotesAreText(Line header) {
        return text.indexOf('"') >= 0
                && header.width() > 1 // with one column, the lines of a quoted cell look like rows too
                && linesBelow(header).allMatch(line -> isWholeRow(line, header))
                && hasBareQuote(linesBelow(header));
    }

    private static boolean isWholeRow(String line, Line header) {
        int cells = StringUtils.countMatches(line, '\t') + 1;
        return line.isBlank()
                || (cells >= header.width() && cells <= header.cells().size());
    }

    private Stream<String> linesBelow(Line header) {
        return text.lines().skip(header.place());
    }

    private static boolean hasBareQuote(Stream<String> lines) {
        return lines.filter(line -> line.indexOf('"') >= 0)
                .flatMap(line -> Stream.of(line.split("\t", -1)))
                .anyMatch(cell ->
                        cell.indexOf('"') >= 0 && !QUOTED_CELL.matcher(cell).matches());
    }

    /** The first rows, or as many as make sense with this separator. */
    private List<Line> start(char separator) {
        return parse(separator, true, Headers.WITHIN);
    }

    private List<Line> parse(char separator, boolean quoted, int limit) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setQuote(quoted ? Character.valueOf('"') : null)
                .setIgnoreSurroundingSpaces(true)
                .get();
        boolean guarded = CsvWriter.mayHaveWritten(input);
        List<Line> lines = new ArrayList<>();
        int place = 1;
        try (CSVParser parser = format.parse(new StringReader(text))) {
            for (CSVRecord record : parser) {
                List<String> cells = Arrays.asList(record.values());
                if (guarded) {
                    cells.replaceAll(CsvWriter::unguarded);
                }
                lines.add(new Line(lines.size() + 1, place, cells));
                place = (int) parser.getCurrentLineNumber() + 1;
                if (lines.size() == limit) {
                    break;
                }
                Workers.stopIfInterrupted();
            }
        } catch (IOException | UncheckedIOException e) {
            if (limit > Headers.WITHIN) {
                throw new FirthException(
                        input.name() + ", line " + place + ": a quotation mark is not closed, or text follows the"
                                + " closing one. Put the whole cell in quotes, and double each quote inside it.",
                        e);
            }
        }
        return lines;
    }
}
