package firth.space;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Goes through all of a Space's similarities, one row at a time. */
final class Scan {
    private Scan() {}

    /** Rows are computed on all cores if the Space allows it, and handed over one by one, in any order. */
    static void rows(Space space, Predicate<String> queries, String task, ObjIntConsumer<double[]> reader) {
        List<String> keys = space.keys();
        int[] rows = IntStream.range(0, keys.size())
                .filter(i -> queries.test(keys.get(i)) && space.contains(keys.get(i)))
                .toArray();
        Object turn = new Object();
        try (Progress progress = new Progress(task, rows.length);
                Workers workers = new Workers(space.isThreadSafe() ? Workers.cores() : 1)) {
            workers.run(rows.length, i -> {
                double[] scores = space.similarities(keys.get(rows[i]));
                synchronized (turn) {
                    reader.accept(scores, rows[i]);
                }
                progress.advance(1);
            });
        }
    }
}
