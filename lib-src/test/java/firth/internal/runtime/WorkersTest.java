package firth.internal.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import firth.core.Progress;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void resultsKeepTheirOrder() {
        assertEquals(IntStream.range(0, 500).boxed().toList(), Workers.map(500, i -> i));
    }

    @Test
    void aHelpersErrorReachesTheCaller() {
        Thread caller = Thread.currentThread();
        CompletableFuture<Void> helperStarted = new CompletableFuture<>();
        try (Workers workers = new Workers(2)) {
            assertThrows(
                    StackOverflowError.class,
                    () -> workers.run(2, _ -> {
                        if (!Thread.currentThread().equals(caller)) {
                            helperStarted.complete(null);
                            throw new StackOverflowError();
                        }
                        helperStarted.join();
                    }));
        }
    }

    @Test
    void progressGivesTheTimeLeft() {
        assertEquals(
                "Training: 25%, loss 2, 1:30 left",
                new Progress.State(0, "Training", 0.25, "loss 2", 30, false).toString());
    }
}
