package firth.internal.train;

import firth.core.FirthException;
import firth.text.Corpus;
import firth.text.Vocabulary;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Derives the settings that are left open from the corpus, never from the machine. The rules were fitted to Latin and
 * English texts of many sizes, and checked on others: see docs/defaults.md.
 */
final class Defaults {
    private static final int FEWEST_TOKENS = 500;
    private static final int FEWEST_REPEATED_TOKENS = 100;
    private static final int TOKENS_FOR_A_LANE = 250_000;
    private static final int MOST_LANES = 8;

    private Defaults() {}

    static Settings fill(Settings asked, Corpus corpus) {
        if (asked.epochs == Settings.OPEN && asked.minCount == Settings.OPEN) {
            requireEnough(corpus);
        }
        Settings settings = asked.copy();
        long tokens = corpus.tokenCount();
        if (asked.minCount == Settings.OPEN) {
            settings.minCount = minCount(asked.mode, tokens);
        }
        if (asked.epochs == Settings.OPEN) {
            settings.epochs = (int) Math.round(Math.max(3, epochs(asked.mode, corpus)));
        }
        if (asked.lanes == Settings.OPEN) {
            // Lanes that seldom meet learn less, and a power of two keeps two or four cores equally busy.
            settings.lanes = Integer.highestOneBit(Math.clamp(tokens / TOKENS_FOR_A_LANE, 1, MOST_LANES));
        }
        settings.derived = asked.open().isEmpty() ? null : String.join(", ", asked.open());
        return settings;
    }

    private static void requireEnough(Corpus corpus) {
        Vocabulary vocabulary = corpus.vocabulary();
        long repeated = IntStream.range(0, vocabulary.sizeAt(2))
                .mapToLong(vocabulary::count)
                .sum();
        if (corpus.tokenCount() < FEWEST_TOKENS || repeated < FEWEST_REPEATED_TOKENS) {
            throw new FirthException(String.format(
                    Locale.ROOT,
                    "This corpus is too small to learn from: it has %,d tokens, and the highest count of a word is %,d."
                            + " Learning takes at least %d, with many words repeated. Count instead: TF-IDF, from"
                            + " Terms.of(corpus).tfIdf(), compares documents, and Contexts compares words. To train all the"
                            + " same, set epochs and minCount.",
                    corpus.tokenCount(),
                    vocabulary.count(0),
                    FEWEST_TOKENS));
        }
    }

    /** A word seen twice makes a poor vector, but it may be the best link between two documents. */
    private static int minCount(Settings.Mode mode, long tokens) {
        return tokens < (mode.learnsDocuments() ? 2_000_000 : 50_000) ? 2 : 5;
    }

    private static double epochs(Settings.Mode mode, Corpus corpus) {
        double tokens = (double) corpus.tokenCount();
        double forWords = 3000 / StrictMath.pow(tokens, 0.3);
        return switch (mode) {
            case CBOW -> Math.max(forWords, Math.min(1000, 5e6 / tokens)); // it takes millions of guesses to get going
            case SKIP_GRAM -> Math.min(30, forWords / 2); // it guesses each word several times an epoch
            case PV_DBOW -> documentEpochs(corpus);
            case PV_DM -> 2 * documentEpochs(corpus); // the words do half of the guessing
        };
    }

    /** Words need more passes over a small corpus, and a document needs some thousands of guesses however short it is. */
    private static double documentEpochs(Corpus corpus) {
        double tokens = (double) corpus.tokenCount();
        long documents = IntStream.range(0, corpus.size())
                .filter(d -> corpus.length(d) > 0)
                .count();
        return Math.max(8, Math.min(80, 12_000 / Math.sqrt(tokens)) + Math.min(300, 3500 * documents / tokens));
    }
}
