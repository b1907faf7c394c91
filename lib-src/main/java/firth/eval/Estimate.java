package firth.eval;

import firth.internal.tables.TableBuilder;
import java.util.List;
import java.util.Locale;

/**
 * A measured value with its 95% interval: the range in which the value for many more such items probably lies. Both
 * ends are NaN if the test is too small to tell.
 *
 * @param value what was measured
 * @param low the lower end of the interval
 * @param high the upper end
 */
public record Estimate(double value, double low, double high) {
    static final Estimate MISSING = bare(Double.NaN);

    /** A value with no interval. */
    static Estimate bare(double value) {
        return new Estimate(value, Double.NaN, Double.NaN);
    }

    /** Adds three columns to a table, with a row for each estimate. */
    static void addColumns(TableBuilder<Integer> table, String name, List<Estimate> rows) {
        table.interval(name, i -> rows.get(i).value, i -> rows.get(i).low, i -> rows.get(i).high);
    }

    @Override
    public String toString() {
        if (Double.isNaN(value)) {
            return "undefined";
        }
        String number = Math.abs(value) >= 10 || Math.abs(high) >= 10 ? "%.1f" : "%.3f";
        String pattern = Double.isNaN(low) || Double.isNaN(high) ? "# (no interval)" : "# (# to #)";
        return String.format(Locale.ROOT, pattern.replace("#", number), value, low, high);
    }
}
