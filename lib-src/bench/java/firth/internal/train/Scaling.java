package firth.internal.train;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.text.Corpus;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How much more cores would help a training. The model does every task on one thread, times it, and lays the tasks out on
 * imagined cores. It knows nothing of memory bandwidth, so it is a ceiling. Cores that this machine has are measured too.
 */
public final class Scaling {
    private static final int[] CORES = {2, 4, 8, 16};

    /** For each number of cores, the nanoseconds that they would have saved so far. */
    private final long[] saved = new long[CORES.length];

    private Scaling() {}

    public static void printHeading() {
        System.out.println(
                "\n| Training | One core, s | Modelled speed-up on 2, 4, 8, 16 cores | Measured on 2, 4, ... |"
                        + "\n|---|--:|---|---|");
    }

    public static void print(String label, Corpus corpus, Settings settings) {
        measure(corpus, settings, Workers.cores()); // warms the JIT up
        Scaling model = new Scaling();
        long start = System.nanoTime();
        try (Progress progress = new Progress("Modelling", 1)) {
            Training training = new Training(corpus, Start.from(Network.empty(), corpus, settings), model::run);
            IntStream.range(0, settings.epochs).forEach(epoch -> training.epoch(epoch, progress));
        }
        double alone = (double) (System.nanoTime() - start);
        double[] modelled =
                Arrays.stream(model.saved).mapToDouble(s -> alone / (alone - s)).toArray();
        double[] measured = Arrays.stream(CORES)
                .filter(cores -> cores <= Workers.cores())
                .mapToDouble(cores -> alone / measure(corpus, settings, cores))
                .toArray();
        System.out.printf(Locale.ROOT, "| %s | %.2f | %s | %s |%n", label, alone / 1e9, list(modelled), list(measured));
    }

    private static long measure(Corpus corpus, Settings settings, int threads) {
        long start = System.nanoTime();
        Training.run(corpus, Start.from(Network.empty(), corpus, settings), threads, () -> {});
        return System.nanoTime() - start;
    }

    /** As with {@link Workers}, each task goes to the core that is free first, and all wait for the last. */
    private void run(int count, IntConsumer task) {
        long[] times = new long[count];
        for (int i = 0; i < count; i++) {
            long start = System.nanoTime();
            task.accept(i);
            times[i] = System.nanoTime() - start;
        }
        for (int c = 0; c < CORES.length; c++) {
            long[] busyUntil = new long[CORES[c]];
            for (long time : times) {
                busyUntil[0] += time;
                Arrays.sort(busyUntil);
            }
            saved[c] += Arrays.stream(times).sum() - busyUntil[CORES[c] - 1];
        }
    }

    private static String list(double[] values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%.1f", value))
                .collect(Collectors.joining(", "));
    }
}
