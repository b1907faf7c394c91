package firth.notebook;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.parallels.QuotationList;
import firth.parallels.Quotations;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class SideBySideTest {
    private static List<String> marks(Tokenizer tokenizer, UnaryOperator<Terms> terms, String first, String second) {
        Corpus corpus = Corpus.of(Document.numbered(List.of(first, second)), tokenizer);
        String html = SideBySide.of(corpus, terms.apply(Terms.of(corpus)).tfIdf(), "1", "2")
                .html();
        return Pattern.compile("<mark[^>]*>([^<]*)</mark>")
                .matcher(html)
                .results()
                .map(mark -> mark.group(1))
                .toList();
    }

    @Test
    void phrasesAreMarkedOnlyWhereTheirWordsMeet() {
        assertEquals(
                List.of("Red, red\nwine", "red red wine"),
                marks(Tokenizer.words(), Terms::pairs, "Red, red\nwine is not red.", "wine or red red wine!"));
        assertEquals(
                List.of("a b c", "a b c"),
                marks(Tokenizer.words(), terms -> terms.pairs().pairs(), "a b c x a b", "a b c y a b"));
    }

    @Test
    void aQuotationShowsWhatBecameOfEachWord() {
        QuotationList found = Quotations.of(
                        Fixtures.corpus("Old sailors mend torn nets <b> beside the cold grey lake every morning"))
                .in(Fixtures.corpus("<i> Old sailor mend nets beside the grey cold lake on every morning"));
        SideBySide view = SideBySide.of(found, found.get(0));
        Table words = view.toTable();
        assertEquals(
                "kept changed kept dropped kept dropped kept kept kept moved kept added kept kept",
                String.join(" ", words.stringColumn("Change").asList()));
        assertEquals(
                List.of("sailor", "sailors"), List.of(words.getString(1, "Word"), words.getString(1, "In the source")));
        String html = view.html();
        assertTrue(html.contains("line-through\">torn</mark>") && html.contains("italic\">cold</mark>"), html);
        assertTrue(html.contains("&lt;i&gt;") && !html.contains("<i>"), html);
    }

    @Test
    void stemsMarkTheirWords() {
        UnaryOperator<String> stem =
                word -> word.replaceFirst("(ness|ning|s)$", "").replaceFirst("y$", "i");
        assertEquals(
                List.of("Happy", "running", "happiness", "runs"),
                marks(Tokenizer.words(), terms -> terms.stems(stem), "Happy runner, running", "happiness runs out"));
        assertEquals(
                List.of("dogs running", "dog runs"),
                marks(Tokenizer.words(), terms -> terms.stems(stem).pairs(), "two dogs running", "a dog runs"));
    }

    @Test
    void letterRunsMarkTheWordsThatHoldThem() {
        assertEquals(
                List.of("angelorum", "Archangelus"),
                marks(Tokenizer.latin(), terms -> terms.letters(4), "rex angelorum", "Archangelus uenit"));
    }

    @Test
    void wordsAreFoundWithoutSpaces() {
        assertEquals(List.of("北京", "北京"), marks(Tokenizer.words(), terms -> terms, "我们今天去北京。", "北京很大"));
        assertEquals(
                List.of("Cafe\u0301", "café"), marks(Tokenizer.words(), terms -> terms, "Cafe\u0301-bar", "tea/café"));
    }

    @Test
    void anEditorsBracketsDoNotPartAWord() {
        assertEquals(
                List.of("imp[erator", "Caes(ar", "Cesar", "imperator"),
                marks(Tokenizer.latin(), terms -> terms, "imp[erator] Caes(ar) dixit", "Cesar,imperator"));
    }

    @Test
    void textStaysTextWithItsLinesAndOnlyWebLinksAreFollowed() {
        List<Document> documents = List.of(
                new Document("a", "<u>", "Aeternus <s>\nrex", Map.of("link", "javascript:x")),
                new Document("b", "", "eternus", Map.of("link", "https://example.org/b")));
        Corpus corpus = Corpus.of(documents, Tokenizer.latin());
        String html = SideBySide.of(corpus, Terms.of(corpus).tfIdf(), "a", "b").html();
        assertTrue(html.contains(">Aeternus</mark> &lt;s&gt;\nrex") && html.contains("white-space:pre-wrap"), html);
        assertTrue(html.contains("href=\"https://example.org/b\""), html);
        assertFalse(html.contains("javascript") || html.contains("<u>"));
    }

    @Test
    void theTableListsTheLinksWithoutTermsThatMostDocumentsHave() {
        List<String> texts = new ArrayList<>(List.of("et in et in angelus", "et in angelus"));
        texts.addAll(Collections.nCopies(20, "et in lex"));
        Corpus corpus = Corpus.of(Document.numbered(texts), Tokenizer.latin());
        Table words = SideBySide.of(corpus, Terms.of(corpus).tfIdf(), "1", "2").toTable();
        assertEquals(List.of("angelus"), words.stringColumn("Term").asList());
        assertEquals(List.of(2), words.intColumn("Documents").asList());
        Table pairs = SideBySide.of(corpus, Terms.of(corpus).pairs().tfIdf(), "1", "2")
                .toTable();
        assertEquals(List.of("in angelus"), pairs.stringColumn("Term").asList());
    }
}
