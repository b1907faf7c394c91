package firth.notebook;

import firth.core.FirthException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** The values along an axis or a colour bar. It is never empty, so one point or equal values can be drawn. */
record Range(double low, double high) {
    /** NaN is passed over, and leaves a gap in the chart. */
    static Range of(DoubleStream values) {
        DoubleSummaryStatistics all =
                values.filter(value -> !Double.isNaN(value)).summaryStatistics();
        if (all.getCount() == 0) {
            throw new FirthException("There is nothing to draw: a chart needs at least one value that is not NaN.");
        }
        double low = all.getMin();
        double high = all.getMax();
        if (!Double.isFinite(high - low)) {
            throw new FirthException("A chart cannot show an infinite value. Use Double.NaN to leave a gap.");
        }
        if (high - low > 1e-9 * Math.abs(high)) {
            return new Range(low, high);
        }
        double pad = Math.max(Math.abs(high) / 10, high % 1 == 0 ? 1 : 0);
        return new Range(high == 0 ? 0 : low - pad, high + pad);
    }

    double span() {
        return high - low;
    }

    /** The decimal places that give three digits of the span. */
    int decimals() {
        return 2 - (int) Math.floor(Math.log10(span()));
    }

    /** Whether the numbers are short enough to write without an exponent. */
    boolean isPlain() {
        return Math.max(-low, high) < 1e13 && decimals() <= 10;
    }

    /** A number format. Thousands are grouped only from 10,000, so that years read as years. */
    String pattern(int decimals) {
        return (Math.max(-low, high) < 10_000 ? "0" : "#,##0") + (decimals > 0 ? "." + "#".repeat(decimals) : "");
    }

    DecimalFormat format() {
        return new DecimalFormat(
                isPlain() ? pattern(decimals()) : "0.##E0", DecimalFormatSymbols.getInstance(Locale.ROOT));
    }

    /** Widened to round ends. A float's error in the last digits, as in a cosine of 1.0000001, widens nothing. */
    Range rounded() {
        return new Range(
                round(low + span() / 1e5, RoundingMode.FLOOR), round(high - span() / 1e5, RoundingMode.CEILING));
    }

    private double round(double value, RoundingMode mode) {
        return BigDecimal.valueOf(value).setScale(decimals() - 1, mode).doubleValue();
    }
}
