package firth.core;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Tells a listener how far long work has come. Work inside other work is silent, so there is one bar at a time. */
public final class Progress implements AutoCloseable {
    /** One piece of work at one moment. {@code note} holds a detail such as the current loss. */
    public record State(long id, String task, double fraction, String note, double seconds, boolean ended) {
        /** For example "Training: 40%, loss 2.1, 0:12 left". */
        @Override
        public String toString() {
            String detail = note.isEmpty() ? "" : note + ", ";
            if (ended) {
                return task + ": " + detail + (fraction < 1 ? "stopped after " : "done in ") + clock(seconds);
            }
            String left = fraction > 0 ? clock(seconds * (1 - fraction) / fraction) + " left" : "starting";
            return task + ": " + (int) (100 * fraction) + "%, " + detail + left;
        }

        private static String clock(double seconds) {
            long whole = Math.round(seconds);
            return String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60);
        }
    }

    private static final long NANOS_BETWEEN_REPORTS = 400_000_000;
    private static final AtomicBoolean BUSY = new AtomicBoolean();
    private static volatile Consumer<State> listener = _ -> {};

    private final boolean outermost = BUSY.compareAndSet(false, true);
    private final long started = System.nanoTime();
    private final String task;
    private final long total;
    private long done;
    private long reported = started;
    private String note = "";

    /** Starts work of {@code total} steps. */
    public Progress(String task, long total) {
        this.task = task;
        this.total = total;
    }

    /** Sends all progress to this listener from now on. Work that ends quickly is never reported. */
    public static void listen(Consumer<State> newListener) {
        listener = newListener;
    }

    public synchronized void note(String detail) {
        note = detail;
    }

    public synchronized void advance(long steps) {
        done += steps;
        if (outermost && System.nanoTime() - reported > NANOS_BETWEEN_REPORTS) {
            report(false);
        }
    }

    /** Counts the remaining steps as done, for work that succeeds early. */
    public synchronized void finish() {
        done = total;
    }

    @Override
    public synchronized void close() {
        if (outermost) {
            BUSY.set(false);
            if (reported != started) {
                report(true);
            }
        }
    }

    private void report(boolean ended) {
        reported = System.nanoTime();
        double fraction = Math.min(1, done / (double) Math.max(1, total));
        listener.accept(new State(started, task, fraction, note, (reported - started) / 1e9, ended));
    }
}
