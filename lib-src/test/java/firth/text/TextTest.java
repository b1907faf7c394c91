package firth.text;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.internal.tables.TableText;
import firth.space.Space;
import firth.sparse.Contexts;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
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
            l’homme d'État qu'il | l homme d état qu il
            dell'arte O'Hara ma'am o'clock | dell arte o'hara ma'am o'clock
            δ᾽ δ’ δʼ δ᾿ δ᾽ἄρα     | δ δ δ δ δ ἄρα
            İstanbul Straße STRASSE | istanbul strasse strasse
            كَتَبَ كتب كـتب שָׁלוֹם | كتب كتب كتب שלום
            我们今天去北京。       | 我们 今天 去 北京
            東京に行く，Java是     | 東京 に 行く java 是
            ภาษาไทย               | ภาษา ไทย
            “Java™”—col·lecció 😀 | java col·lecció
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
    void anEditorsBracketsDoNotPartALatinWord() {
        assertEquals(
                List.of("imperator", "cesar", "augustus", "diui", "filius", "sic"),
                Tokenizer.latin().tokenize("imp[erator] Caes(ar) A⟨u⟩gus[tus dī]vi f<ilius> (sic)"));
    }

    /** A soft hyphen changes no token, but takes its run off the fast way. */
    @Property(seed = "1", tries = 2000)
    void theFastWayAgreesWithTheGeneralOne(
            @ForAll
                    @Chars({
                        'a', 'E', 'o', 'V', 'j', 's', 'l', '0', '7', ' ', '\n', '\'', '.', ',', '_', '-', '(', ']', ':',
                        '@'
                    })
                    String text) {
        String marked = text.replaceAll("(\\p{Alnum})", "$1\u00ad");
        for (Tokenizer tokenizer : BuiltInTokenizer.values()) {
            assertEquals(tokenizer.tokenize(marked), tokenizer.tokenize(text));
        }
    }

    @Test
    void foldingNeverTurnsAQueryIntoAnotherWord() {
        Space words = Contexts.bag(1).count(Fixtures.corpus("c net 5 b straße who's"), 10);
        Stream.of("C++", "c#", ".NET", "$5", "-5", "5%", "b-").forEach(key -> assertFalse(words.contains(key), key));
        Stream.of("C", "Straße", "WHO’S", "５", " Net ").forEach(key -> assertTrue(words.contains(key), key));
    }

    @Test
    void aFieldIsFoundAsItsColumnWasHeaded() {
        Document letter = new Document("1", "", "a", Map.of("year", "1850", "sentto", "Ada"));
        Corpus corpus = Corpus.of(List.of(letter), Tokenizer.words());
        assertEquals("Ada", letter.get("Sent to"));
        assertEquals("", letter.get("place"));
        assertTrue(corpus.where("Year", "1850").test("1"));
        assertRefused(() -> corpus.where("Yaer", ""), "Yaer", "year");
        assertRefused(() -> corpus.where("Year", "1851"), "1851", "1850");
    }

    @Test
    void aDocumentIsFoundByItsCitationOrItsTitle() {
        Corpus corpus = Corpus.of(
                List.of(
                        new Document("a", "ST I, q. 2, a. 3: Utrum Deus sit", "x"),
                        new Document("b", "ST I-II, q. 2, a. 3: Utrum Deus sit unus", "x"),
                        new Document("c", "ST I, q. 2, a. 30: De anima", "x")),
                Tokenizer.latin());
        assertEquals(
                List.of("a", "a", "b", "c", "c"),
                Stream.of("st i q 2 a 3", "Utrum deus sit", "I-II, q. 2", "de anima", "c")
                        .map(name -> corpus.find(name).id())
                        .toList());
        assertRefused(() -> corpus.find("q. 2"), "3 titles", "[b]");
        assertRefused(() -> corpus.find("q. 9"), "No title");
        assertRefused(() -> corpus.find(""), "No title");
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
