package firth.notebook;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.AttributedString;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The course's colours and lettering. */
final class Theme {
    static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    static final Color GRID = new Color(0xdddddd);
    /** The height of a line of text. */
    static final int LINE = 14;

    /** Okabe and Ito's palette, which stays distinct under colour blindness, and four darker colours. */
    static final Color[] SERIES = colours(
            0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x000000, 0x999999, 0x332288, 0x882255,
            0x999933, 0x663300);
    /** Steadily darker, but never too dark for the black number in a cell. */
    static final Color[] RAMP = colours(0xfffac8, 0xc2e6a4, 0x6cc8b4, 0x36a3cc, 0x4a72d8);

    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    private Theme() {}

    private static Color[] colours(int... rgb) {
        return IntStream.of(rgb).mapToObj(Color::new).toArray(Color[]::new);
    }

    /** Three significant digits, or all the whole ones. */
    static String number(double value) {
        if (!Double.isFinite(value)) {
            return "missing";
        }
        if (Math.abs(value) >= 1e13 || (Math.abs(value) < 1e-9 && Math.abs(value) >= Double.MIN_NORMAL)) {
            return String.format(Locale.ROOT, "%.3g", value);
        }
        NumberFormat format = NumberFormat.getInstance(Locale.ROOT);
        format.setMaximumFractionDigits(Math.abs(value) < 1000 ? 12 : 0);
        return format.format(BigDecimal.valueOf(value).round(new MathContext(Math.abs(value) < 1000 ? 3 : 0)));
    }

    static int width(String text, Font font) {
        return (int) Math.ceil(font.getStringBounds(text, MEASURE).getWidth());
    }

    static int widest(Collection<?> labels, Font font) {
        return labels.stream()
                .mapToInt(label -> width(label.toString(), font))
                .max()
                .orElse(0);
    }

    /** Draws text centred on y. {@code anchor} is 0 to start at x, 1 to end there, and 0.5 to be centred on it. */
    static void text(Graphics2D g, String text, double x, double y, double anchor) {
        g.drawString(
                text,
                (float) (x - anchor * width(text, g.getFont())),
                (float) y + g.getFont().getSize() / 3f);
    }

    /** Breaks a text into lines of a width. If there are too many, the last ends in an ellipsis. */
    static List<String> wrap(String text, Font font, int width, int mostLines) {
        String plain = text.replaceAll("\\s+", " ").strip();
        if (width(plain, font) <= width) {
            return List.of(plain);
        }
        LineBreakMeasurer breaks = new LineBreakMeasurer(
                new AttributedString(plain, Map.of(TextAttribute.FONT, font)).getIterator(), MEASURE);
        List<String> lines = new ArrayList<>();
        while (breaks.getPosition() < plain.length() && lines.size() < mostLines) {
            int start = breaks.getPosition();
            breaks.setPosition(breaks.nextOffset(width));
            int end = breaks.getPosition();
            if (lines.size() + 1 == mostLines && end < plain.length()) {
                for (end = start; end < plain.length() && width(plain.substring(start, end) + "m…", font) < width; ) {
                    end = plain.offsetByCodePoints(end, 1);
                }
                lines.add(plain.substring(start, end).strip() + "…");
            } else {
                lines.add(plain.substring(start, end).strip());
            }
        }
        return List.copyOf(lines);
    }

    static List<String> shorten(List<String> labels, int width) {
        return labels.stream()
                .map(label -> wrap(label, TEXT, width, 1).getFirst())
                .toList();
    }
}
