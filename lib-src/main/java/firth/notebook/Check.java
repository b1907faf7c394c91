package firth.notebook;

import firth.internal.kernel.Exercises;
import firth.internal.kernel.Stop;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Checks your answer to an exercise.
 *
 * <pre>{@code
 * Check.that("the root of 25", 5, () -> Math.sqrt(25), "Which number, squared, gives 25?");
 * }</pre>
 */
public final class Check {
    private static final double TOLERANCE = 1e-4;
    private static final int DECIMALS = 4;
    private static final int LONGEST_VALUE = 1000;

    private Check() {}

    /**
     * Prints ✓ if the answer is right, ○ if the exercise is still to be done, and otherwise ✗ with both values and the
     * hint. It throws nothing, so "Run All" goes on.
     *
     * @param what names the value, as in "the length of (3, 4)"
     * @param expected the right value. Numbers may differ by 0.0001, also inside lists, arrays, records and a map's
     *     values
     * @param answer computes your value
     * @param hint shown after a wrong try
     */
    public static void that(String what, Object expected, Callable<?> answer, String hint) {
        String outcome;
        try {
            Object got = answer.call();
            if (same(expected, got)) {
                System.out.println("✓ " + what + " is " + brief(expected));
                return;
            }
            boolean lookAlike = brief(expected).equals(brief(got));
            outcome = "got:      " + brief(got) + (lookAlike ? difference(expected, got) : "");
        } catch (Unsolved e) {
            System.out.println("○ " + what + ": still to be done");
            Exercises.markUnsolved();
            return;
        } catch (Exception | StackOverflowError | AssertionError e) {
            Stop.check(); // work that was stopped is not a wrong answer
            outcome = "error:    " + Exercises.explain(e).replace("\n", "\n            ");
        }
        // nbgrader gives no marks for a cell that writes to this stream.
        System.err.println(
                "✗ " + what + "\n  expected: " + brief(expected) + "\n  " + outcome + "\n  hint:     " + hint);
    }

    private static boolean same(@Nullable Object expected, @Nullable Object got) {
        if (expected instanceof Number a && got instanceof Number b) {
            return Double.compare(a.doubleValue(), b.doubleValue()) == 0
                    || Math.abs(a.doubleValue() - b.doubleValue()) <= TOLERANCE;
        }
        if (plain(expected) instanceof List<?> a && plain(got) instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
        }
        if (expected instanceof Map<?, ?> a && got instanceof Map<?, ?> b) {
            return new HashSet<Object>(a.keySet()).equals(new HashSet<>(b.keySet()))
                    && a.keySet().stream().allMatch(key -> same(a.get(key), b.get(key)));
        }
        if (expected instanceof Record a && got instanceof Record b && a.getClass() == b.getClass()) {
            return same(components(a), components(b));
        }
        return Objects.equals(expected, got);
    }

    /** For values that print alike, such as a set and a list. */
    private static String difference(Object expected, @Nullable Object got) {
        return show(expected).length() > LONGEST_VALUE
                ? " (they differ further on)"
                : " (the types differ: " + kind(expected) + " was expected, and this is " + kind(got) + ")";
    }

    private static String kind(@Nullable Object value) {
        return switch (plain(value)) {
            case null -> "null";
            case List<?> _ -> "a List";
            case Set<?> _ -> "a Set";
            case Map<?, ?> _ -> "a Map";
            case Object other -> other.getClass().getSimpleName();
        };
    }

    private static String brief(@Nullable Object value) {
        return StringUtils.abbreviate(show(value), "…", LONGEST_VALUE);
    }

    /** The same text for the same content, whatever the type of number or the order of a map. */
    private static String show(@Nullable Object value) {
        return switch (plain(value)) {
            case null -> "null";
            case Number number
            when Double.isFinite(number.doubleValue()) ->
                BigDecimal.valueOf(number.doubleValue())
                        .setScale(DECIMALS, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString();
            case String text -> '"' + text + '"';
            case Map<?, ?> map ->
                map.entrySet().stream()
                        .map(entry -> show(entry.getKey()) + "=" + show(entry.getValue()))
                        .sorted()
                        .collect(Collectors.joining(", ", "{", "}"));
            case Set<?> set -> set.stream().map(Check::show).sorted().toList().toString();
            case Collection<?> items -> items.stream().map(Check::show).toList().toString();
            case Record record -> record.getClass().getSimpleName() + show(components(record));
            case Object other -> other.toString();
        };
    }

    /** An array as a list, so that it compares and prints by its content. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value;
        }
        return IntStream.range(0, Array.getLength(value))
                .mapToObj(i -> Array.get(value, i))
                .toList();
    }

    private static List<@Nullable Object> components(Record record) {
        List<@Nullable Object> values = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                component.getAccessor().setAccessible(true); // a student's own record need not be public
                values.add(component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return values;
    }
}
