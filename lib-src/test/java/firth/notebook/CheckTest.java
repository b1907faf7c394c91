package firth.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.internal.tables.TableText;
import firth.space.Match;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class CheckTest {
    private record Printed(String out, String err) {}

    private static Printed check(Object expected, Callable<?> answer) {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        ByteArrayOutputStream warned = new ByteArrayOutputStream();
        System.setOut(new PrintStream(said, true, UTF_8));
        System.setErr(new PrintStream(warned, true, UTF_8));
        try {
            Check.that("it", expected, answer, "Think.");
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return new Printed(said.toString(UTF_8).strip(), warned.toString(UTF_8).strip());
    }

    private static Printed wrong(String expected, String got) {
        return new Printed("", "✗ it\n  expected: " + expected + "\n  got:      " + got + "\n  hint:     Think.");
    }

    @Test
    void numbersAgreeWhateverTheirTypeAndWhereverTheyAre() {
        assertEquals(new Printed("✓ it is 5", ""), check(5, () -> 5.0));
        assertEquals(new Printed("✓ it is [1, 2]", ""), check(List.of(1, 2), () -> new float[] {1.00001f, 2}));
        assertEquals("", check(Map.of("a", 0.3333), () -> Map.of("a", 1 / 3.0)).err());
        assertEquals(
                "", check(new Match("a", 0.3), () -> new Match("a", 0.1 + 0.2)).err());
        assertEquals("", check(Double.NEGATIVE_INFINITY, () -> Math.log(0)).err());
    }

    @Test
    void aWrongTryShowsBothValuesAlikeAndTheHint() {
        assertEquals(wrong("5", "25"), check(5, () -> 25.0));
        assertEquals(wrong("0.6931", "0.6933"), check(0.6931, () -> 0.69333333));
        assertEquals(wrong("0", "NaN"), check(0, () -> Double.NaN));
        assertEquals(wrong("5", "\"5\""), check(5, () -> "5"));
        assertEquals(wrong("[1]", "null"), check(List.of(1), () -> null));
        assertEquals(wrong("[1]", "[1, 2]"), check(List.of(1), () -> List.of(1, 2)));
        Map<String, Double> backwards = new TreeMap<>(Comparator.reverseOrder());
        backwards.putAll(Map.of("a", 1.0, "b", 2.0));
        assertEquals(wrong("{\"a\"=1}", "{\"a\"=1, \"b\"=2}"), check(Map.of("a", 1), () -> backwards));
        assertTrue(check(List.of(1), () -> Set.of(1)).err().contains("a List was expected, and this is a Set"));
        assertTrue(check(1, () -> List.of().getFirst()).err().contains("NoSuchElementException"));
    }

    @Test
    void theBlankRunGetsNoHintAndNoError() {
        assertEquals(new Printed("○ it: still to be done", ""), check(5, () -> {
            throw new Unsolved();
        }));
    }

    @Test
    void textStaysTextInATable() {
        String html =
                Html.table(TableText.of(Table.create("<b>!", StringColumn.create("<i>", "<script>", "$5 or $10"))));
        assertTrue(html.contains("&lt;script&gt;") && html.contains("mathjax_ignore"));
        assertFalse(html.contains("<script>") || html.contains("<i>") || html.contains("<b>!"));
    }
}
