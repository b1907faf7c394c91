package firth.text;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.internal.tables.TableText;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

class TextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Who's there, B52?    | who's there b52
            Who’s 'there'        | who's there
            Café, CAFE\u0301     | café café
            Ὁ ΛΌΓΟΣ; Привет, МИР | ὁ λόγος привет мир
            हिन्दी भाषा।            | हिन्दी भाषा
            soft\u00adly ﬁne     | softly fine
            """)
    void wordsAreFoundInAnyScript(String text, String tokens) {
        assertEquals(tokens, String.join(" ", Tokenizer.words().tokenize(text)));
    }

    @Test
    void latinSpellingsAreOneToken() {
        assertEquals(Collections.nCopies(5, "celum"), Tokenizer.latin().tokenize("cælum CAELUM coelum cēlum cœlum"));
        assertEquals(
                List.of("eius", "uita", "transsubstantiatio"),
                Tokenizer.latin().tokenize("Ejus vita, 12 transsubstantiatio."));
    }

    @Test
    void whitespaceKeepsPunctuation() {
        assertEquals(List.of("an", "actor", ".", "he's"), Tokenizer.whitespace().tokenize(" An\tactor\u00a0.\r\nHe's"));
    }

    @Test
    void theLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr"));
            assertEquals(List.of("iris", "irisé"), Tokenizer.words().tokenize("IRIS IRISÉ"));
            Locale.setDefault(Locale.GERMANY);
            Table numbers = Table.create("", DoubleColumn.create("a", 0.02), DoubleColumn.create("b", 1234.5));
            assertEquals("a      b\n0.020  1,234.5", TableText.of(numbers).toString());
        } finally {
            Locale.setDefault(before);
        }
    }

    @Property(seed = "1", tries = 200)
    void encodingKeepsEveryToken(@ForAll @Size(max = 8) List<String> texts) {
        List<String> all = Stream.concat(texts.stream(), Stream.of("word")).toList();
        Corpus corpus = Fixtures.corpus(all.toArray(String[]::new));
        for (int d = 0; d < all.size(); d++) {
            assertEquals(
                    Tokenizer.words().tokenize(all.get(d)),
                    Arrays.stream(corpus.tokenIds(d))
                            .mapToObj(corpus.vocabulary()::word)
                            .toList());
        }
    }

    @Test
    void wordsAreNumberedByCountThenByFirstSight() {
        assertEquals(
                List.of("c", "b", "a"),
                Fixtures.corpus("b c", "a c").vocabulary().words(9));
    }

    @Test
    void badCorporaAreRefused() {
        assertRefused(() -> Fixtures.corpus(), "no tokens");
        assertRefused(() -> Fixtures.corpus("", "?!"), "no tokens");
        assertRefused(() -> Corpus.of(Collections.nCopies(2, new Document("7", "", "a")), Tokenizer.words()), "\"7\"");
    }
}
