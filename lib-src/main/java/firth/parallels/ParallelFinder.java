package firth.parallels;

import firth.space.Space;
import firth.space.Spaces;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Stems;
import firth.text.Tokenizer;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Finds documents that treat the same matter, with no labels. It blends BM25 on stems, TF-IDF on runs of five letters,
 * and a little TF-IDF on titles. Its scores are standard deviations above a query's mean, so they are not symmetric.
 *
 * <pre>{@code
 * Space finder = ParallelFinder.of(corpus);
 * finder.neighbors(finder.keys().get(0), 5)
 * }</pre>
 */
public final class ParallelFinder {
    private static final double TITLE_SHARE = 0.05;

    private ParallelFinder() {}

    /**
     * Works in any language. Stems are used only in Latin, and elsewhere the runs of letters stand in for them.
     *
     * @param corpus the documents
     */
    public static Space of(Corpus corpus) {
        Tokenizer tokenizer = corpus.tokenizer();
        UnaryOperator<String> stem = tokenizer.equals(Tokenizer.latin()) ? Stems::latin : word -> word;
        Terms words = Terms.of(corpus);
        Space texts = Spaces.blend(words.stems(stem).bm25(3), words.letters(5).tfIdf(), 0.5);
        // A title that only repeats the id says nothing of the subject.
        List<Document> titles = corpus.documents().stream()
                .filter(d -> !d.id().endsWith(d.title())
                        && !tokenizer.tokenize(d.title()).isEmpty())
                .map(d -> new Document(d.id(), "", d.title()))
                .toList();
        return titles.isEmpty()
                ? texts
                : Spaces.blend(
                        texts,
                        Terms.of(Corpus.of(titles, tokenizer)).stems(stem).tfIdf(),
                        TITLE_SHARE);
    }
}
