package firth.parallels;

import static firth.Fixtures.assertRefused;
import static firth.Fixtures.corpus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.Sample;
import firth.data.Csv;
import firth.data.Dataset;
import firth.data.Datasets;
import firth.eval.MarkedQuotation;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuotationsTest {
    private static final String SAYING =
            "Memory is the storehouse of the soul, where past things are kept without weight";

    /** Invented words, some common and most rare. */
    private static String filler(int words, long seed) {
        Random random = new Random(seed);
        return IntStream.range(0, words)
                .mapToObj(_ -> "w" + (int) Math.pow(5000, random.nextDouble()))
                .collect(Collectors.joining(" "));
    }

    /** Each match as its two passages. */
    private static List<String> passages(QuotationList found) {
        return found.stream()
                .map(one -> found.document(one).text().substring(one.start(), one.end()) + " = "
                        + found.source(one).text().substring(one.sourceStart(), one.sourceEnd()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SAYING,
                "memories are the storehouses of souls, where past thing is kept without weights",
                "Memory is the soul's storehouse, where things past are without weight",
                "Memory is the storchouse of the sonl, whcre past thimgs are kcpt withont weight",
                "Memory is the store house of the soul, he tells us, where things are kept with out weight"
            })
    void findsAChangedPassageWithItsEndsOnBothSides(String quoted) {
        Corpus sources = corpus(filler(2000, 1), "", filler(900, 2) + " “" + SAYING + ".” " + filler(900, 3));
        QuotationList found =
                Quotations.of(sources).in(corpus(filler(700, 4) + " 😀 (" + quoted + ") " + filler(700, 5)));
        assertEquals(List.of(quoted + " = " + SAYING), passages(found));
        assertEquals(
                List.of("1", "3"), List.of(found.get(0).document(), found.get(0).source()));
    }

    @Test
    void twoSentencesAreEnoughAndAFewCommonWordsAreNot() {
        Quotations saying = Quotations.of(corpus(SAYING));
        assertEquals(
                List.of("memory is the storehouse of the soul = Memory is the storehouse of the soul"),
                passages(saying.in(corpus("He says that memory is the storehouse of the soul."))));
        assertEquals(List.of(), saying.in(corpus("Where is the door of the house?", "", "soul")));
    }

    @Test
    void worksInOtherScriptsAndWithAnyTokenizer() {
        String russian = "Старый рыбак каждое утро чинил свои сети на берегу холодного озера";
        String loosely = "старые рыбаки каждое утро чинили сети на берегах холодного озера";
        assertEquals(
                List.of(loosely + " = " + russian),
                passages(Quotations.of(corpus(russian + ".")).in(corpus("Говорят, " + loosely + "."))));

        String chinese = "老渔夫每天早上在寒冷的湖边修补他的渔网";
        assertEquals(
                List.of(chinese + " = " + chinese),
                passages(Quotations.of(corpus(chinese + "。")).in(corpus("书里写道：" + chinese + "。"))));

        Tokenizer own = text -> List.of(text.toUpperCase(Locale.ROOT).split("\\W+"));
        Corpus source = Corpus.of(Document.numbered(List.of(SAYING)), own);
        assertEquals(
                List.of(SAYING + " = " + SAYING),
                passages(Quotations.of(source).in(corpus("Quote: " + SAYING + ", unquote"))));
    }

    @Test
    void aLongOmissionLeavesOneQuotationAndTheBestSourceWins() {
        String first = filler(30, 1);
        String last = filler(30, 2);
        String whole = first + " " + filler(40, 3) + " " + last;
        QuotationList found = Quotations.of(corpus(first.substring(0, first.length() / 2), whole, filler(3000, 4)))
                .in(corpus(first + " and so on " + last));
        assertEquals(List.of(first + " and so on " + last + " = " + whole), passages(found));
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreadsAndShuffledTextHasNone() {
        List<String> texts =
                IntStream.range(0, 40).mapToObj(d -> filler(500, d)).toList();
        List<String> borrowing = IntStream.range(0, 40)
                .mapToObj(d -> filler(200, 100 + d) + " " + texts.get(d).substring(300, 400 + 5 * d) + " "
                        + filler(200, 200 + d))
                .toList();
        Quotations quotations = Quotations.of(corpus(texts.toArray(String[]::new)));
        Corpus corpus = corpus(borrowing.toArray(String[]::new));
        QuotationList found = quotations.threads(1).in(corpus);
        assertEquals(40, found.where(one -> one.document().equals(one.source())).size());
        assertEquals(40, found.size());
        assertEquals(found, quotations.threads(5).in(corpus));
        assertTrue(IntStream.range(1, 40)
                .allMatch(i -> found.get(i - 1).score() >= found.get(i).score()));

        String[] shuffled = borrowing.stream()
                .map(text -> List.of(text.split(" ")))
                .map(words -> String.join(" ", Sample.of(words, words.size(), 1)))
                .toArray(String[]::new);
        assertEquals(List.of(), quotations.in(corpus(shuffled)));
    }

    @Test
    void aCopyIsOneMatchAndAFormulaIsNotListedForEveryPairOfItsPlaces() {
        String book = filler(30_000, 1);
        assertEquals(
                List.of(book + " = " + book),
                passages(Quotations.of(corpus(book)).in(corpus(book))));

        Corpus charters =
                corpus(IntStream.range(0, 2000).mapToObj(d -> SAYING + " n" + d).toArray(String[]::new));
        assertEquals(2000, Quotations.of(charters).in(charters).size());
    }

    @Test
    void amongThemselvesEachLooksOnlyBack() {
        QuotationList found = Quotations.of(corpus(SAYING, filler(500, 1), "Again: " + SAYING))
                .amongThemselves();
        assertEquals(
                List.of("3 from 1"),
                found.stream()
                        .map(one -> one.document() + " from " + one.source())
                        .toList());
    }

    @Test
    void exactRunsAreAsLongAsTheyGoAndStayInOneSource() {
        Quotations threes =
                Quotations.of(corpus("b c d", "a b c d e", "f g h i")).exactly(3);
        assertEquals(
                List.of(new Quotation("1", 2, 11, "2", 0, 9, 5), new Quotation("1", 12, 17, "3", 0, 5, 3)),
                threes.in(corpus("x a b c d e f g h x d e f")));
        assertRefused(() -> threes.exactly(1), "at least 2");
        assertRefused(() -> threes.threads(0), "threads");
    }

    @Test
    void stopsWhenAsked() {
        Corpus corpus = corpus(SAYING);
        Thread.currentThread().interrupt();
        assertRefused(() -> Quotations.of(corpus).in(corpus), "Stopped");
        assertFalse(Thread.interrupted());
    }

    @Test
    void findsMoreOfThePracticeMarksThanExactRuns() {
        Dataset works = Datasets.practice("quotations");
        Map<Boolean, List<Document>> quoted = works.documents().stream()
                .collect(Collectors.partitioningBy(document -> document.id().matches("p[ap]-.*")));
        List<MarkedQuotation> marks = works.quotationsOf(quoted.get(true));
        Quotations quotations = Quotations.of(Corpus.of(quoted.get(true), Tokenizer.latin()));
        Corpus quoting = Corpus.of(quoted.get(false), Tokenizer.latin());
        assertTrue(quotations.in(quoting).recall(marks).value("recall") > 0.9);
        assertTrue(quotations.exactly(5).in(quoting).recall(marks).value("recall") < 0.8);
    }

    @Test
    void aMatchFindsAMarkThatItOverlapsInTheCitedSource() {
        Quotation match = new Quotation("d", 10, 20, "s", 0, 5, 30);
        assertTrue(match.finds(new MarkedQuotation("d", 19, 25, "s")));
        assertFalse(match.finds(new MarkedQuotation("d", 20, 25, "s")));
        assertFalse(match.finds(new MarkedQuotation("d", 5, 10, "s")));
        assertFalse(match.finds(new MarkedQuotation("d", 10, 20, "t")));
        assertFalse(match.finds(new MarkedQuotation("e", 10, 20, "s")));
    }

    @Test
    void exportsWithCitationsAndLinks(@TempDir Path folder) throws IOException {
        Document source = new Document("s", "On memory", "So. " + SAYING, Map.of("link", "https://example.org/s"));
        Document essay = new Document(
                "e", "An essay", SAYING.replace(" where", "\nwhere"), Map.of("link", "https://example.org/e"));
        QuotationList found = Quotations.of(Corpus.of(List.of(source), Tokenizer.words()))
                .in(Corpus.of(List.of(essay), Tokenizer.words()));
        String row = Files.readAllLines(Csv.write(found, folder.resolve("found.csv")))
                .get(1);
        assertEquals(
                "An essay,\"%1$s\",On memory,\"%1$s\",14,e,0,79,s,4,83,https://example.org/e,https://example.org/s"
                        .formatted(SAYING),
                row.substring(row.indexOf(',') + 1));
        assertRefused(() -> found.best(0).changes(found.get(0)), "does not have");
    }
}
