package firth.eval;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class RecallTest {
    private static final List<MarkedQuotation> MARKS = List.of(
            new MarkedQuotation("a", 0, 5, "s"),
            new MarkedQuotation("a", 9, 15, "s"),
            new MarkedQuotation("b", 0, 5, "s"),
            new MarkedQuotation("c", 0, 5, "s"));

    @Test
    void isTheShareOfMarksFound() {
        Recall recall = Recall.of(MARKS, mark -> mark.start() == 0);
        assertEquals(0.75, recall.value("recall"));
        assertEquals(4, recall.scoredCount());
        assertEquals(List.of(MARKS.get(1)), recall.missed());
    }

    @Test
    void needsAMark() {
        assertRefused(() -> Recall.of(List.of(), _ -> true), "no marked quotation");
    }
}
