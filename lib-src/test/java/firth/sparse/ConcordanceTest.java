package firth.sparse;

import static firth.Fixtures.assertRefused;
import static firth.Fixtures.corpus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.sparse.Concordance.Line;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class ConcordanceTest {
    @Test
    void listsEveryOccurrenceAsItIsSpelt() {
        Corpus corpus = corpus("Red wine, red\nWINE", "wine red", "", "no red wine.");
        assertEquals(
                List.of(
                        new Line("1", 0, 8, "", "Red wine", ", red WINE"),
                        new Line("1", 10, 18, "Red wine,", "red WINE", ""),
                        new Line("4", 3, 11, "no", "red wine", "")),
                Concordance.of(corpus, "RED wine"));
        assertEquals(List.of(), Concordance.of(corpus, "wine no"));
    }

    @Test
    void showsSevenWordsOnEachSide() {
        assertEquals(
                List.of(new Line("1", 18, 19, "3 4 5 6 7 8 9", "x", "a b c d e f g")),
                Concordance.of(corpus("1 2 3 4 5 6 7 8 9 x a b c d e f g h i"), "x"));
    }

    @Test
    void itsTableCitesTheDocument() {
        Corpus latin = Corpus.of(List.of(new Document("d", "De Deo", "Deus æternus est")), Tokenizer.latin());
        Concordance found = Concordance.of(latin, "aeternus");
        Table table = found.toTable();
        assertEquals("Occurrences of “aeternus”: 1", table.name());
        assertEquals(
                List.of("De Deo", "Deus", "æternus", "est", "d", "5"),
                table.columnNames().stream()
                        .map(name -> table.getString(0, name))
                        .toList());
        assertTrue(found.toString().contains("æternus"));
    }

    @Test
    void anUnknownWordGetsAdvice() {
        assertRefused(() -> Concordance.of(corpus("red wine"), "red winne"), "winne", "wine");
        assertRefused(() -> Concordance.of(corpus("red wine"), "?"), "does not have");
    }
}
