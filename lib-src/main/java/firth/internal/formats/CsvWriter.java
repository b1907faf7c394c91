package firth.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import tech.tablesaw.api.Table;

/** Writes a table so that a spreadsheet shows its text as text, and Firth's readers get the same text back. */
public final class CsvWriter {
    /** What a spreadsheet would run, after any apostrophes that are part of the text. */
    private static final Pattern FORMULA = Pattern.compile("'*+\\s*[=+\\-@\\t\\r]");

    private CsvWriter() {}

    public static Path write(Table table, Path file) {
        String ending = Input.ending(file.toString().replaceFirst("(?i)\\.zip$", ""));
        if (ending.matches("xls.?|ods|jsonl?|ndjson|html?|xml|docx?|pdf|parquet")) {
            throw new FirthException("Cannot write " + file + ": what would be written is CSV, and not ." + ending
                    + ". End the name in .csv, which every spreadsheet opens.");
        }
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(ending.matches("tsv|tab") ? '\t' : ',')
                .get();
        return Output.write(file, out -> {
            try (Writer writer = new OutputStreamWriter(out, UTF_8)) {
                writer.write('\ufeff'); // without this mark, Excel garbles accents
                CSVPrinter printer = format.print(writer);
                printer.printRecord(table.columnNames().stream().map(CsvWriter::guarded));
                for (int row = 0; row < table.rowCount(); row++) {
                    int at = row;
                    printer.printRecord(
                            table.columns().stream().map(column -> column.isMissing(at) ? "" : cell(column.get(at))));
                }
            }
        });
    }

    private static String cell(Object value) {
        boolean isNumber = value instanceof Number number && Double.isFinite(number.doubleValue());
        return isNumber ? value.toString() : guarded(String.valueOf(value));
    }

    /** An apostrophe in front stops a spreadsheet from running "=1+1" as a formula. */
    private static String guarded(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    /** In a file without UTF-8's byte-order mark, an apostrophe is someone else's, and stays. */
    static boolean mayHaveWritten(Input input) {
        byte[] bytes = input.bytes();
        return new String(bytes, 0, Math.min(3, bytes.length), UTF_8).equals("\ufeff");
    }
}
