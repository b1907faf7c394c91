package firth.notebook;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** One look for every picture, in colours that stay distinct under colour blindness. */
final class Theme {
    static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    static final Font TITLE = TEXT.deriveFont(Font.BOLD, 14);
    static final Color INK = new Color(0x222222);
    static final Color GRID = new Color(0xdddddd);
    static final String DIGITS = "#,##0.######";

    /** Okabe and Ito's palette. */
    private static final int[] SERIES = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x000000, 0x999999
    };
    /** From dark violet to yellow, steadily lighter, in the manner of viridis. */
    private static final int[] RAMP = {0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};

    private Theme() {}

    static Color series(int index) {
        return new Color(SERIES[index % SERIES.length]);
    }

    static int seriesCount() {
        return SERIES.length;
    }

    /** The colour of a share from 0 to 1. */
    static Color ramp(double share) {
        double place = Math.clamp(share, 0, 1) * (RAMP.length - 1);
        int stop = Math.min((int) place, RAMP.length - 2);
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int low = RAMP[stop] >> shift & 255;
            rgb |= (int) (low + (place - stop) * ((RAMP[stop + 1] >> shift & 255) - low)) << shift;
        }
        return new Color(rgb);
    }

    static String number(double value) {
        return new DecimalFormat(DIGITS, DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(BigDecimal.valueOf(value)
                        .round(new MathContext(Math.abs(value) < 1000 ? 3 : 0))
                        .setScale(Math.abs(value) < 1000 ? 6 : 0, RoundingMode.HALF_UP));
    }

    static void title(Graphics2D g, String title, int width) {
        g.setFont(TITLE);
        text(g, title, width / 2.0, 18, 0.5);
        g.setFont(TEXT);
    }

    /** Draws text centred on y. {@code anchor} is 0 to start at x, 1 to end there, and 0.5 to be centred on it. */
    static void text(Graphics2D g, String text, double x, double y, double anchor) {
        g.setColor(INK);
        g.drawString(text, (float) (x - anchor * g.getFontMetrics().stringWidth(text)), (float) (y + 4));
    }

    static String shorten(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - 1) + "…";
    }
}
