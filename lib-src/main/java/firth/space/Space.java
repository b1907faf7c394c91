package firth.space;

import firth.core.FirthException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Things with names, and a similarity between them. Implement {@link #keys} and {@link #similarity}, and every
 * evaluator, table and plot works on your own Space.
 */
public interface Space {
    List<String> keys();

    double similarity(String first, String second);

    /** The key's position in {@link #keys}, or -1. */
    default int indexOf(String key) {
        return keys().indexOf(key);
    }

    default boolean contains(String key) {
        return indexOf(key) >= 0;
    }

    /** The key's position, or an error that suggests close spellings. */
    default int require(String key) {
        int index = indexOf(key);
        if (index < 0) {
            throw new FirthException(Spelling.advice(key, keys()));
        }
        return index;
    }

    /** What to show for a key: for a document, its title. */
    default String label(String key) {
        return key;
    }

    /** A new array of the query's similarity to every key, in the order of {@link #keys}. */
    default double[] similarities(String query) {
        String key = keys().get(require(query));
        return keys().stream().mapToDouble(other -> similarity(key, other)).toArray();
    }

    /** The most similar keys. The query is not among them, and ties go in the order of {@link #keys}. */
    default Ranking neighbors(String query, int count) {
        return rank(query, similarities(query), count);
    }

    /** The most similar of the keys that pass a test. */
    default Ranking neighbors(String query, int count, Predicate<String> candidates) {
        double[] scores = similarities(query);
        List<String> keys = keys();
        Arrays.setAll(scores, i -> candidates.test(keys.get(i)) ? scores[i] : Double.NaN);
        return rank(query, scores, count);
    }

    private Ranking rank(String query, double[] scores, int count) {
        scores[require(query)] = Double.NaN;
        return Ranking.top("Nearest to " + label(query), scores, count, keys()::get, this::label);
    }
}
