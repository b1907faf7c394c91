package firth.notebook;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks an answer to an exercise. A wrong one is reported on the error stream and nothing is thrown: "Run All" goes
 * on, and nbgrader gives no marks for a cell that writes to that stream.
 */
public final class Check {
    private static final double TOLERANCE = 1e-4;

    private Check() {}

    /** Compares numbers to four decimals, lists and arrays element by element, and all else by {@code equals}. */
    public static void that(String what, Object expected, Callable<?> answer, String hint) {
        Object got;
        try {
            got = answer.call();
        } catch (Unsolved e) {
            got = "nothing yet: the exercise is still to be done";
        } catch (Exception | StackOverflowError | AssertionError e) {
            got = e;
        }
        if (same(expected, got)) {
            System.out.println("✓ " + what + " is " + (got == null ? "null" : plain(got)));
        } else {
            System.err.println("✗ " + what + "\n  expected: " + plain(expected) + "\n  got:      "
                    + (got == null ? "null" : plain(got)) + "\n  hint:     " + hint);
        }
    }

    private static boolean same(Object expected, @Nullable Object got) {
        if (got == null) {
            return false;
        }
        if (expected instanceof Number a && got instanceof Number b) {
            return Math.abs(a.doubleValue() - b.doubleValue()) <= TOLERANCE;
        }
        if (plain(expected) instanceof List<?> a && plain(got) instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
        }
        return expected.equals(got);
    }

    /** An array as a list, so that it compares and prints by its content. */
    private static Object plain(Object value) {
        if (!value.getClass().isArray()) {
            return value;
        }
        return IntStream.range(0, Array.getLength(value))
                .mapToObj(i -> plain(Objects.requireNonNullElse(Array.get(value, i), "null")))
                .toList();
    }
}
