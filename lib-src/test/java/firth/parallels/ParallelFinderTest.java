package firth.parallels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.data.Datasets;
import firth.eval.Ranks;
import firth.eval.Retrieval;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParallelFinderTest {
    private static final List<Document> DOCUMENTS = Datasets.practice("aquinas").documents();

    @Test
    void findsThePracticeParallels() {
        Corpus corpus = Corpus.of(DOCUMENTS, Tokenizer.latin());
        Ranks ranks = Retrieval.of(Datasets.practice("parallels").parallels())
                .among(corpus.where("work", "Scriptum"))
                .evaluate(ParallelFinder.of(corpus));
        assertTrue(ranks.top(1) > 0.7, ranks::toString);
    }

    @Test
    void theSameWordCountsMoreThanTheSameStem() {
        assertEquals(
                List.of("2", "1"),
                ParallelFinder.of(Fixtures.corpus("angel", "angels", "laws"))
                        .search("angels", 5)
                        .keys());
        Corpus latin = Corpus.of(Document.numbered(List.of("lex", "angelus")), Tokenizer.latin());
        assertEquals(
                List.of("2"), ParallelFinder.of(latin).search("angelorum", 5).keys());
    }

    @Test
    void idsPlayNoPart() {
        List<Document> renamed = DOCUMENTS.stream()
                .map(d -> new Document("x" + d.id().hashCode(), d.title(), d.text(), d.metadata()))
                .toList();
        assertArrayEquals(
                ParallelFinder.of(Corpus.of(DOCUMENTS, Tokenizer.latin()))
                        .similarities(DOCUMENTS.get(3).id()),
                ParallelFinder.of(Corpus.of(renamed, Tokenizer.latin()))
                        .similarities(renamed.get(3).id()));
    }

    @Test
    void worksOnTinyCorporaInAnyLanguage() {
        assertEquals(List.of(), ParallelFinder.of(Fixtures.corpus("alone")).neighbors("1", 5));
        assertEquals(
                List.of("3", "2"),
                ParallelFinder.of(Fixtures.corpus("кошка спит", "поезд идёт", "кошка ест", ""))
                        .neighbors("1", 5)
                        .keys());
    }
}
