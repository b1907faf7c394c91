package firth.notebook;

import firth.core.FirthException;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A range of values that is never empty, so that one point, or equal values, can still be drawn. */
record Scale(double low, double high) {
    static Scale of(DoubleStream values) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        if (!Double.isFinite(range.getMax() - range.getMin())) {
            throw new FirthException("A chart needs at least one value, and no value may be NaN or infinite.");
        }
        double pad = range.getMax() > range.getMin() ? 0 : Math.max(0.5, Math.abs(range.getMax()) / 10);
        return new Scale(range.getMin() - pad, range.getMax() + pad);
    }

    /** Where a value lies, from 0 to 1. */
    double share(double value) {
        return (value - low) / (high - low);
    }

    /** A few round values within the range. */
    double[] ticks() {
        double power = Math.pow(10, Math.floor(Math.log10((high - low) / 2)));
        double step = DoubleStream.of(0.5, 1, 2, 5)
                .map(times -> times * power)
                .filter(size -> (high - low) / size <= 7)
                .findFirst()
                .orElse(power);
        return LongStream.rangeClosed((long) Math.ceil(low / step), (long) Math.floor(high / step))
                .mapToDouble(i -> i * step)
                .toArray();
    }
}
