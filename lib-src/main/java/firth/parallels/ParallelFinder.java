package firth.parallels;

import firth.space.Space;
import firth.space.Spaces;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Stems;
import firth.text.Tokenizer;

/**
 * Finds documents that treat the same matter, with no labels. It is BM25, half on words and half on their stems. Its
 * scores are standard deviations above a query's mean, so they are not symmetric, but those of a long and a short query
 * can be compared.
 *
 * <pre>{@code
 * Space finder = ParallelFinder.of(corpus);
 * finder.neighbors(finder.keys().get(0), 5)
 * }</pre>
 */
public final class ParallelFinder {
    private ParallelFinder() {}

    /**
     * Works in any language. The stems are Latin with {@code Tokenizer.latin()}, and else English.
     *
     * @param corpus the documents
     */
    public static Space of(Corpus corpus) {
        Terms words = Terms.of(corpus);
        Terms stems = words.stems(corpus.tokenizer().equals(Tokenizer.latin()) ? Stems::latin : Stems::english);
        return Spaces.blend(stems.bm25(), words.bm25(), 0.5);
    }
}
