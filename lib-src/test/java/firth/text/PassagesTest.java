package firth.text;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PassagesTest {
    private static List<String> cut(String text, int words) {
        return Passages.of(Document.numbered(List.of(text)), words).stream()
                .map(Document::text)
                .toList();
    }

    @Test
    void aPassageEndsWithASentenceIfOneEndsInItsSecondHalf() {
        assertEquals(List.of("a b c.", "(d e f g)", "h"), cut("a b c. (d e f g) h", 4));
        assertEquals(List.of("a b. c d", "e"), cut("a b. c d e", 4));
        assertEquals(List.of("a b c d"), cut("a b c d", 4));
        assertEquals(List.of(""), cut("", 4));
    }

    @Test
    void textWithoutSpacesIsCutBetweenItsWords() {
        assertEquals(List.of("我们今天", "去北京。"), cut("我们今天去北京。", 2));
    }

    @Test
    void aPassageOfAPassageStillPointsIntoTheWhole() {
        Document book = new Document("book", "A book", "one two three four five six", Map.of("author", "Ada"));
        List<Document> halves = Passages.of(List.of(book), 3);
        assertEquals(
                new Document(
                        "book/2",
                        "A book, passage 2",
                        "four five six",
                        Map.of("author", "Ada", "document", "book", "start", "14", "end", "27")),
                halves.get(1));
        assertEquals(
                Map.of("author", "Ada", "document", "book", "start", "24", "end", "27"),
                Passages.of(halves, 2).getLast().metadata());
        assertRefused(() -> Passages.of(halves, 0), "words in a passage");
    }
}
