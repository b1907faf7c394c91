package firth.space;

import firth.core.FirthException;
import firth.core.Report;
import java.util.Arrays;
import java.util.function.Function;

/** Builds Spaces from other Spaces. */
public final class Spaces {
    private Spaces() {}

    /** A Space defined by the scores that each query gives all keys, in a new array. They need not be symmetric. */
    public static KeyedSpace of(Keys keys, String method, Function<String, double[]> scores) {
        return new KeyedSpace(keys) {
            @Override
            public double[] similarities(String query) {
                return scores.apply(keys().get(require(query)));
            }

            @Override
            public double similarity(String first, String second) {
                return similarities(first)[require(second)];
            }

            @Override
            public Report report() {
                return describe("Space").row("method", method);
            }
        };
    }

    /**
     * Mixes two Spaces, giving the second a share from 0 to 1. A query's scores are first standardised in each, since
     * their scales differ. The keys are the first's, and one that the second lacks is average there.
     */
    public static KeyedSpace blend(KeyedSpace first, Space second, double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new FirthException("The share of a blend must be from 0 to 1, but is " + share + ".");
        }
        int[] inSecond = first.keys().stream().mapToInt(second::indexOf).toArray();
        return of(first.index(), "blend", query -> {
            double[] a = standardScores(first, query);
            double[] b = second.contains(query)
                    ? standardScores(second, query)
                    : new double[second.keys().size()];
            Arrays.setAll(a, i -> (1 - share) * a[i] + (inSecond[i] < 0 ? 0 : share * b[inSecond[i]]));
            return a;
        });
    }

    /** Scores as standard deviations above the mean, which is taken without the query's score for itself. */
    private static double[] standardScores(Space space, String query) {
        double[] scores = space.similarities(query);
        double own = scores[space.require(query)];
        int others = Math.max(1, scores.length - 1);
        double sum = -own;
        double squares = -own * own;
        for (double score : scores) {
            sum += score;
            squares += score * score;
        }
        double mean = sum / others;
        double deviation = Math.sqrt(squares / others - mean * mean);
        Arrays.setAll(scores, i -> (scores[i] - mean) / (deviation > 1e-9 ? deviation : 1));
        return scores;
    }
}
