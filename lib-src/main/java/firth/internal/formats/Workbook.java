package firth.internal.formats;

import firth.internal.runtime.Workers;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The visible sheets of an Excel workbook, by way of the optional fastexcel. */
final class Workbook {
    /** Excel writes a control character, such as a carriage return, as _x000D_. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
    private static final Pattern DATE_PART = Pattern.compile("[dyDY]");
    private static final MathContext EXCELS_DIGITS = new MathContext(15);

    private Workbook() {}

    static Map<String, List<Line>> sheets(Input input) throws IOException {
        Map<String, List<Line>> sheets = new LinkedHashMap<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(input.stream(), new ReadingOptions(true, false))) {
            for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets().toList()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    try (Stream<Row> rows = sheet.openStream()) {
                        sheets.put(sheet.getName(), lines(rows));
                    }
                }
            }
        }
        return sheets;
    }

    private static List<Line> lines(Stream<Row> rows) {
        List<Line> lines = new ArrayList<>();
        rows.forEachOrdered(row -> {
            int number = row.getRowNum();
            if (!lines.isEmpty() && number > lines.getLast().row() + 1) {
                lines.add(new Line(number - 1, number - 1, List.of())); // empty rows are not stored
            }
            lines.add(new Line(number, number, row.stream().map(Workbook::text).toList()));
            Workers.stopIfInterrupted();
        });
        return lines;
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        return cell.getValue() instanceof BigDecimal value
                ? number(cell, value)
                : ESCAPE.matcher(cell.getText())
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** A date is 2024-03-01 in every locale. A number keeps its digits, and the zeros in front of an id like 007. */
    private static String number(Cell cell, BigDecimal value) {
        String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
        if (DATE_PART.matcher(LITERAL.matcher(format).replaceAll("")).find()) {
            LocalDateTime time = cell.asDate().plusNanos(500_000_000).truncatedTo(ChronoUnit.SECONDS);
            return (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time).toString();
        }
        BigDecimal shown = value.round(EXCELS_DIGITS).stripTrailingZeros();
        String digits = Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString();
        return format.matches("0+") && StringUtils.isNumeric(digits)
                ? StringUtils.leftPad(digits, format.length(), '0')
                : digits;
    }
}
