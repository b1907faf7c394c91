package firth.internal.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** What a check and the kernel tell each other. It also works in a program that has no kernel. */
public final class Exercises {
    private static final AtomicBoolean UNSOLVED = new AtomicBoolean();
    private static volatile Function<Throwable, String> explainer = Throwable::toString;

    private Exercises() {}

    /** Notes that the current cell met an exercise that is still to be done. */
    public static void markUnsolved() {
        UNSOLVED.set(true);
    }

    static boolean takeUnsolved() {
        return UNSOLVED.getAndSet(false);
    }

    /** Describes what an answer threw. */
    public static String explain(Throwable error) {
        return explainer.apply(error);
    }

    static void explainWith(Function<Throwable, String> kernel) {
        explainer = kernel;
    }
}
