package firth.eval;

/** A measure of a system's results. It is a function of how often each item counts, so one bootstrap serves all. */
interface Metric {
    /** The value when item i counts {@code times[i]} times. */
    double of(int[] times);

    /** A metric that is the share of the items that are right. */
    record Share(Metric metric) implements Metric {
        @Override
        public double of(int[] times) {
            return metric.of(times);
        }
    }
}
