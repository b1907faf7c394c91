package firth.eval;

import firth.internal.tables.TableBuilder;
import java.util.List;
import java.util.Locale;

/** A measured value with its 95% bootstrap interval. */
public record Estimate(double value, double low, double high) {
    static final Estimate MISSING = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    /** Adds three columns to a table, with a row for each estimate. */
    static void addColumns(TableBuilder<Integer> table, String name, List<Estimate> rows) {
        table.interval(name, i -> rows.get(i).value, i -> rows.get(i).low, i -> rows.get(i).high);
    }

    @Override
    public String toString() {
        String number = Math.max(Math.abs(value), Math.abs(high)) >= 10 ? "%.1f" : "%.3f";
        return Double.isNaN(value)
                ? "undefined"
                : String.format(Locale.ROOT, "# (# to #)".replace("#", number), value, low, high);
    }
}
