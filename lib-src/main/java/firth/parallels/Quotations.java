package firth.parallels;

import firth.core.FirthException;
import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.text.Corpus;
import java.util.List;

/**
 * Finds the passages that some texts took from others, through changed endings, spelling, word order and misread
 * letters. It needs no labels, and works in any language.
 *
 * <pre>{@code
 * QuotationList found = Quotations.of(augustine).in(lombard);
 * SideBySide.of(found, found.get(0))
 * }</pre>
 */
public final class Quotations {
    /** How far a score must stand above chance. Shuffled text then gives a few matches in a million words. */
    private static final double MARGIN = 9;

    /** Finds what a document's words share with the places of the sources below a limit. */
    private interface Finder {
        List<Alignment> in(int[] words, int limit);
    }

    private final Corpus sources;
    private final int threads;
    /** The fewest words of an exact match, or 0 if matches need not be exact. */
    private final int exactWords;

    private Quotations(Corpus sources, int threads, int exactWords) {
        this.sources = sources;
        this.threads = threads;
        this.exactWords = exactWords;
    }

    /**
     * Names the texts that may be quoted. Their index takes about 160 bytes a word.
     *
     * @param sources such as Augustine's works
     */
    public static Quotations of(Corpus sources) {
        return new Quotations(sources, Workers.cores(), 0);
    }

    /**
     * Limits the threads that search. It never changes the result.
     *
     * @param count all cores, unless you choose
     */
    public Quotations threads(int count) {
        return new Quotations(sources, FirthException.atLeast(1, "threads", count), exactWords);
    }

    /**
     * The baseline instead: runs of words that are exactly the same on both sides, but for those that lie inside a
     * longer one. A score is a length.
     *
     * @param words the fewest words in a run, such as 5
     */
    public Quotations exactly(int words) {
        return new Quotations(sources, threads, FirthException.atLeast(2, "The number of words in a run", words));
    }

    /**
     * Finds the quotations, the best first. A passage that fits several sources is listed with the best. The stop
     * button ends the search.
     *
     * @param corpus the texts that may quote; if their tokenizer is not the sources', they are cut up again with that
     */
    public QuotationList in(Corpus corpus) {
        boolean alike = corpus.tokenizer().equals(sources.tokenizer());
        return search(alike ? corpus : Corpus.of(corpus.documents(), sources.tokenizer()), false);
    }

    /** Finds what each of the sources shares with those before it. Put them in order of date. */
    public QuotationList amongThemselves() {
        return search(sources, true);
    }

    private QuotationList search(Corpus corpus, boolean onlyEarlier) {
        try (Progress progress = new Progress("Tracing quotations", corpus.tokenCount());
                Workers workers = new Workers(threads)) {
            Sources row = new Sources(sources);
            Finder finder = exactWords > 0
                    ? exact(row, corpus, progress)
                    : tracer(new Evidence(row, corpus, workers), progress);
            Locator locator = new Locator(row);
            workers.run(corpus.size(), d -> {
                int limit = onlyEarlier ? row.start(d) : row.words.length;
                locator.add(d, corpus.documents().get(d), finder.in(corpus.tokenIds(d), limit));
            });
            return new QuotationList(locator.bestFirst(), sources.tokenizer());
        }
    }

    private Finder exact(Sources row, Corpus corpus, Progress progress) {
        SharedRuns runs = new SharedRuns(row, corpus.vocabulary(), exactWords);
        return (words, limit) -> {
            progress.advance(words.length);
            return runs.in(words, limit);
        };
    }

    private static Finder tracer(Evidence evidence, Progress progress) {
        Seeds seeds = new Seeds(evidence);
        double threshold = evidence.rareInSources() + MARGIN;
        ThreadLocal<Diagonals> diagonals = ThreadLocal.withInitial(Diagonals::new);
        return (words, limit) ->
                Selection.of(new Tracer(evidence, seeds, diagonals.get(), words, limit).trace(progress), threshold);
    }
}
