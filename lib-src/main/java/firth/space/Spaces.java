package firth.space;

import firth.core.FirthException;
import java.util.List;
import java.util.function.Predicate;

/** Asks questions of a whole Space, and builds Spaces from other Spaces. */
public final class Spaces {
    private Spaces() {}

    /**
     * Mixes two Spaces: {@code Spaces.blend(bm25, doc2vec, 0.3)}. Their scales differ, so a query's scores in each are
     * first turned into standard deviations above their mean. That makes a blend's similarity asymmetric.
     *
     * @param first the Space whose keys the blend has
     * @param second the other one; a key that it lacks counts as average there
     * @param share the second's share, from 0 to 1
     * @throws FirthException if the share is outside that range
     */
    public static Space blend(Space first, Space second, double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new FirthException("The share of a blend must be from 0 to 1, but is " + share + ".");
        }
        return new Blend(first, second, share);
    }

    /**
     * The most similar pairs, the best first. Every pair is scored, so the time grows with the square of the keys, but
     * the memory does not. Where the two directions differ, the higher counts, and its query is {@code first()}. BM25's
     * scores grow with the query's length, so prefer a cosine such as TF-IDF's.
     *
     * @param space any Space
     * @param count the most pairs to list
     * @throws FirthException if the count is negative
     */
    public static List<ScoredPair> closestPairs(Space space, int count) {
        return closestPairs(space, count, _ -> true, _ -> true);
    }

    /**
     * The most similar pairs across two groups, such as two authors.
     *
     * @param space any Space
     * @param count the most pairs to list
     * @param first the test for a pair's first key, such as {@code corpus.where("work", "Summa theologiae")}
     * @param second the test for its second key
     * @throws FirthException if the count is negative
     */
    public static List<ScoredPair> closestPairs(
            Space space, int count, Predicate<String> first, Predicate<String> second) {
        return new ClosestPairs(space, FirthException.atLeast(0, "The number of pairs", count), first, second);
    }

    /**
     * Groups of near-duplicates, the largest first. Two keys are in one group if a chain of pairs connects them, each
     * at least this similar in some direction. A key that is like no other is in none.
     *
     * @param space any Space
     * @param threshold such as 0.8 for TF-IDF; {@link #closestPairs} shows what your scores are like
     * @throws FirthException if the threshold is NaN
     */
    public static List<List<String>> groups(Space space, double threshold) {
        if (Double.isNaN(threshold)) {
            throw new FirthException("The threshold of a group must be a number, such as 0.8.");
        }
        return new Groups(space, threshold);
    }
}
