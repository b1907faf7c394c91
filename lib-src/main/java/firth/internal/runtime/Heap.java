package firth.internal.runtime;

import firth.core.FirthException;
import java.util.Locale;

/** Refuses work that cannot fit in memory before it starts, rather than after minutes of collecting garbage. */
public final class Heap {
    /** The most elements that one Java array holds. */
    public static final int LONGEST_ARRAY = Integer.MAX_VALUE - 64;

    private Heap() {}

    /** Throws unless {@code bytes} are free. {@code advice} says how to need less. */
    public static void require(long bytes, String purpose, String advice) {
        if (bytes > free()) {
            System.gc();
        }
        if (bytes > free()) {
            throw new FirthException(String.format(
                    Locale.ROOT,
                    "%s needs %,d MB of memory, and %,d MB are free. %s, or give Java more memory with -Xmx.",
                    purpose,
                    Math.ceilDiv(bytes, 1_000_000),
                    free() / 1_000_000,
                    advice));
        }
    }

    /** As {@link #require} for {@code copies} tables of floats, each of which must also fit in one array. */
    public static void requireFloats(long floats, int copies, String purpose, String advice) {
        require((long) (4.0 * floats * copies), purpose, advice);
        if (floats > LONGEST_ARRAY) {
            throw new FirthException(String.format(
                    Locale.ROOT,
                    "%s needs %,d numbers, and the limit is %,d. %s.",
                    purpose,
                    floats,
                    LONGEST_ARRAY,
                    advice));
        }
    }

    /** The bytes that can be had without collecting garbage. */
    public static long free() {
        Runtime runtime = Runtime.getRuntime();
        // The collector needs some room of its own.
        return Math.max(0, (long) (0.95 * runtime.maxMemory()) - runtime.totalMemory() + runtime.freeMemory());
    }
}
