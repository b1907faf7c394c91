package firth.space;

import firth.core.FirthException;
import firth.internal.index.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Things with names, and a similarity between them. Write {@link #keys} and {@link #similarity}, and every evaluator,
 * table and chart works on your own Space.
 *
 * <pre>{@code
 * Space byLength = new Space() {
 *     public List<String> keys() { return List.of("a", "bb", "cccc"); }
 *     public double similarity(String a, String b) { return -Math.abs(a.length() - b.length()); }
 * };
 * byLength.neighbors("bb", 2)
 * }</pre>
 */
public interface Space {
    /** The names of the things: words, or the ids of documents. */
    List<String> keys();

    /**
     * How alike two things are; higher is more alike. A cosine is the same in both directions, but the scores of BM25,
     * of blends and of {@code ParallelFinder} are not.
     *
     * @param first the query
     * @param second what is compared with it
     * @throws FirthException if either is not in this Space
     */
    double similarity(String first, String second);

    /**
     * The key's position in {@link #keys}, or -1.
     *
     * @param key a word or an id; a Space of words also tries it as its tokenizer would spell it
     */
    default int indexOf(String key) {
        return keys().indexOf(key);
    }

    /**
     * Whether this Space can answer a query for the key.
     *
     * @param key a word or an id
     */
    default boolean contains(String key) {
        return indexOf(key) >= 0;
    }

    /**
     * The key's position in {@link #keys}.
     *
     * @param key a word or an id
     * @throws FirthException if it is not there; the message suggests close spellings
     */
    default int require(String key) {
        int index = indexOf(key);
        if (index >= 0) {
            return index;
        }
        throw new FirthException(
                leftOut().contains(key)
                        ? "The document \"" + key
                                + "\" was left out, because none of its words could be used. Check its text, or lower the minimum count."
                        : Spelling.advice(key, keys()));
    }

    /**
     * What to show for a key: for a document, its title.
     *
     * @param key a word or an id
     */
    default String label(String key) {
        return key;
    }

    /** The ids of documents that are not in this Space, because none of their words could be used. */
    default List<String> leftOut() {
        return List.of();
    }

    /** Whether several threads may query this Space at once. Return true in your own, and evaluators use all cores. */
    default boolean isThreadSafe() {
        return false;
    }

    /**
     * The query's similarity to every key.
     *
     * @param query a word or an id
     * @return a new array, in the order of {@link #keys}
     * @throws FirthException if the query is not in this Space
     */
    default double[] similarities(String query) {
        String key = keys().get(require(query));
        return keys().stream().mapToDouble(other -> similarity(key, other)).toArray();
    }

    /**
     * The keys that are most like the query. It is not among them, and ties go in the order of {@link #keys}.
     *
     * @param query a word or an id
     * @param count how many to list
     * @throws FirthException if the query is not in this Space
     */
    default Ranking neighbors(String query, int count) {
        return rank(query, similarities(query), count);
    }

    /**
     * The keys that are most like the query, among those that pass a test.
     *
     * @param query a word or an id
     * @param count how many to list
     * @param candidates the test, such as {@code corpus.where("work", "Scriptum")}
     * @throws FirthException if the query is not in this Space
     */
    default Ranking neighbors(String query, int count, Predicate<String> candidates) {
        return rank(query, among(candidates, similarities(query)), count);
    }

    /**
     * The documents that best fit a text: {@code search("utrum deus sit", 10)}. Its table shows their titles, and the
     * passages that matched.
     *
     * @param text a few words, or a whole document
     * @param count the most to list
     * @throws FirthException if no word of the text is known, or this Space cannot search
     */
    default Ranking search(String text, int count) {
        return found(text, textSimilarities(text), count);
    }

    /**
     * The documents that best fit a text, among those that pass a test.
     *
     * @param text a few words, or a whole document
     * @param count the most to list
     * @param candidates the test, such as {@code corpus.where("work", "Scriptum")}
     * @throws FirthException if no word of the text is known, or this Space cannot search
     */
    default Ranking search(String text, int count, Predicate<String> candidates) {
        return found(text, among(candidates, textSimilarities(text)), count);
    }

    /**
     * A text's similarity to every key. Write this in your own Space, and it can {@link #search}.
     *
     * @param text any text
     * @return a new array, in the order of {@link #keys}, with NaN for a key that has nothing to do with the text
     * @throws FirthException if no word of the text is known, or this Space cannot search
     */
    default double[] textSimilarities(String text) {
        throw new FirthException("This Space cannot search for a text. For one of its keys, use neighbors(key, count)."
                + " To search documents, use Terms.of(corpus).bm25(), or a doc2vec model's documents().");
    }

    /**
     * The lines of a document that best fit a text, or "" if this Space does not hold the document's text.
     *
     * @param key a document's id
     * @param text what was searched for
     */
    default String passage(String key, String text) {
        return "";
    }

    private double[] among(Predicate<String> candidates, double[] scores) {
        List<String> keys = keys();
        Arrays.setAll(scores, i -> candidates.test(keys.get(i)) ? scores[i] : Double.NaN);
        return scores;
    }

    private Ranking found(String text, double[] scores, int count) {
        return Ranking.found(this, text, scores, count, keys()::get);
    }

    private Ranking rank(String query, double[] scores, int count) {
        int own = indexOf(query);
        if (own >= 0) {
            scores[own] = Double.NaN;
        }
        return Ranking.top("Nearest to " + label(query), scores, count, keys()::get, this::label);
    }
}
