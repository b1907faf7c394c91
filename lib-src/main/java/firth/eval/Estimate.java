package firth.eval;

import java.util.Locale;

/** A measured value with its 95% bootstrap interval. */
public record Estimate(double value, double low, double high) {
    @Override
    public String toString() {
        String number = Math.max(Math.abs(value), Math.abs(high)) >= 10 ? "%.1f" : "%.3f";
        return Double.isNaN(value)
                ? "undefined"
                : String.format(Locale.ROOT, "# (# to #)".replace("#", number), value, low, high);
    }
}
