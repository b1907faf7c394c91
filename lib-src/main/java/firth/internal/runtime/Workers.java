package firth.internal.runtime;

import firth.core.FirthException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on a few threads, the caller's among them. An interrupt or a failed task stops the rest, and
 * no thread outlives {@link #close}. Waiting threads sleep, so a crowded server loses no time to them.
 */
public final class Workers implements AutoCloseable {
    private final int threads;
    private final ExecutorService pool;

    public Workers(int threads) {
        this.threads = FirthException.atLeast(1, "threads", threads);
        this.pool = Executors.newFixedThreadPool(
                threads, Thread.ofPlatform().daemon().name("firth-worker-", 1).factory());
    }

    /** The number of threads used where none is chosen. */
    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Runs tasks 0 to {@code count - 1} on all cores. */
    public static void forEach(int count, IntConsumer task) {
        try (Workers workers = new Workers(cores())) {
            workers.run(count, task);
        }
    }

    /** Computes results 0 to {@code count - 1} on all cores, and returns them in order. */
    public static <T> List<T> map(int count, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        forEach(count, i -> results.set(i, task.apply(i)));
        return results;
    }

    /** Ends the current work if the stop button was pressed. Jupyter only sets the thread's flag. */
    public static void stopIfInterrupted() {
        if (Thread.interrupted()) {
            throw stopped();
        }
    }

    /** Runs tasks 0 to {@code count - 1} and waits for them. A long task should call {@link #stopIfInterrupted}. */
    public void run(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

        Runnable work = () -> {
            try {
                for (int i; failure.get() == null && (i = next.getAndIncrement()) < count; ) {
                    stopIfInterrupted();
                    task.accept(i);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<Future<?>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, count); i++) {
            helpers.add(pool.submit(work));
        }
        work.run();
        for (int i = 0; i < helpers.size() && failure.get() == null; i++) {
            await(helpers.get(i));
        }
        switch (failure.get()) {
            case RuntimeException e -> throw e;
            case Error e -> throw e;
            case null, default -> stopIfInterrupted();
        }
    }

    private static void await(Future<?> helper) {
        try {
            helper.get();
        } catch (InterruptedException | ExecutionException e) {
            throw stopped(); // a helper catches its own failures, so this was the stop button
        }
    }

    private static FirthException stopped() {
        return new FirthException("Stopped: the work was interrupted.");
    }

    @Override
    public void close() {
        pool.shutdownNow(); // interrupts the tasks that are still running after a failure
        pool.close();
    }
}
