package firth.sparse;

import firth.core.FirthException;
import firth.internal.index.Keys;
import firth.internal.index.SparseMatrix;
import firth.internal.runtime.Heap;
import firth.text.Corpus;
import firth.text.Vocabulary;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A rule for what counts as the company that a word keeps. No window reaches into another document.
 *
 * <pre>{@code
 * SparseSpace counts = Contexts.directional(2).count(corpus, 10_000);
 * counts.neighbors("actor", 10)
 * }</pre>
 */
public final class Contexts {

    private final int window;
    private final boolean directional;

    private Contexts(int window, boolean directional) {
        if (window > 1000) {
            throw new FirthException("window must be at most 1000, but is " + window + ".");
        }
        this.window = FirthException.atLeast(1, "window", window);
        this.directional = directional;
    }

    /**
     * Each word within the window, on either side, is a context.
     *
     * @param window how many words to each side
     * @throws FirthException if that is not from 1 to 1000
     */
    public static Contexts bag(int window) {
        return new Contexts(window, false);
    }

    /**
     * The whole phrase before a word is one context, "L: an american", and the phrase after it another, "R: . he".
     *
     * @param window how many words to each side
     * @throws FirthException if that is not from 1 to 1000
     */
    public static Contexts directional(int window) {
        return new Contexts(window, true);
    }

    /**
     * Counts the contexts of the commonest words. Any word, however rare, can be part of a context.
     *
     * @param corpus the texts
     * @param vocabularySize how many words get a vector
     * @throws FirthException if the counts cannot fit in memory
     */
    public SparseSpace count(Corpus corpus, int vocabularySize) {
        Vocabulary vocabulary = corpus.vocabulary();
        List<String> words = vocabulary.words(FirthException.atLeast(1, "The vocabulary size", vocabularySize));
        Keys keys = Keys.ofWords(words, corpus.tokenizer());
        int gapLength = directional ? window : 1;
        Heap.requireFloats(
                corpus.tokenCount() + (corpus.size() + 1L) * gapLength,
                directional ? 7 : 3,
                "Counting contexts",
                "Use less text or a smaller window");
        WordIndex index =
                new WordIndex(corpus.size(), corpus::tokenIds, corpus.tokenCount(), vocabulary.size(), gapLength);
        if (!directional) {
            return new SparseSpace(keys, countWords(index, words.size()), vocabulary::word, toString());
        }
        Phrases phrases = Phrases.of(index, window);
        IntFunction<String> names = phrases.names(vocabulary::word);
        return new SparseSpace(
                keys,
                countPhrases(index, phrases, words.size()),
                id -> (id % 2 == 0 ? "L: " : "R: ") + names.apply(id / 2),
                toString());
    }

    private SparseMatrix countWords(WordIndex index, int words) {
        return SparseMatrix.count(words, index.gap, (word, contexts) -> {
            for (int i = index.starts[word]; i < index.starts[word + 1]; i++) {
                int at = index.places[i];
                int from = reach(index, at, -1);
                contexts.addElements(contexts.size(), index.text, from, at - from);
                contexts.addElements(contexts.size(), index.text, at + 1, reach(index, at, 1) - at);
            }
        });
    }

    /** The farthest position of the window in one direction. */
    private int reach(WordIndex index, int at, int direction) {
        int end = at;
        for (int steps = 0; steps < window && index.text[end + direction] != index.gap; steps++) {
            end += direction;
        }
        return end;
    }

    /** A phrase has an even column for the left side and an odd one for the right. */
    private SparseMatrix countPhrases(WordIndex index, Phrases phrases, int words) {
        int nothing = phrases.ids[0]; // the text starts with a gap
        return SparseMatrix.count(words, 2 * phrases.count, (word, contexts) -> {
            contexts.ensureCapacity(2 * (index.starts[word + 1] - index.starts[word]));
            for (int i = index.starts[word]; i < index.starts[word + 1]; i++) {
                int left = phrases.ids[index.places[i] - window];
                int right = phrases.ids[index.places[i] + 1];
                if (left != nothing) {
                    contexts.add(2 * left);
                }
                if (right != nothing) {
                    contexts.add(2 * right + 1);
                }
            }
        });
    }

    @Override
    public String toString() {
        return (directional ? "directional" : "bag") + " contexts, window " + window;
    }
}
