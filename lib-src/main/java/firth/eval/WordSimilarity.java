package firth.eval;

import firth.core.FirthException;
import firth.space.Space;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.hipparchus.stat.correlation.SpearmansCorrelation;

/**
 * How well a Space's similarities agree with ratings, over the pairs that it has. Its metric is "Spearman".
 *
 * <pre>{@code
 * WordSimilarity.of(words, Datasets.wordSim().ratings())
 * }</pre>
 */
public final class WordSimilarity extends Evaluation {
    private final List<Rating> ratings;
    private final double[] predictions;

    private WordSimilarity(List<Rating> ratings, double[] predictions) {
        super(ratings, i -> i, i -> !Double.isNaN(predictions[i]));
        this.ratings = List.copyOf(ratings);
        this.predictions = predictions;
    }

    /**
     * Tests a Space against ratings.
     *
     * @param space the words to test
     * @param ratings the judgements; one with a word that the Space lacks is counted, but not scored
     * @throws FirthException if none can be scored
     */
    public static WordSimilarity of(Space space, List<Rating> ratings) {
        return new WordSimilarity(
                ratings,
                ratings.stream()
                        .mapToDouble(r -> space.contains(r.first()) && space.indexOf(r.second()) >= 0
                                ? space.similarity(r.first(), r.second())
                                : Double.NaN)
                        .toArray());
    }

    /**
     * Scores predictions of your own.
     *
     * @param predictions one for each rating; NaN means no prediction
     * @param ratings the judgements
     * @throws FirthException if the lengths differ, or there is no prediction
     */
    public static WordSimilarity of(double[] predictions, List<Rating> ratings) {
        if (predictions.length != ratings.size()) {
            throw new FirthException(
                    "There are " + predictions.length + " predictions for " + ratings.size() + " ratings.");
        }
        return new WordSimilarity(ratings, predictions.clone());
    }

    @Override
    SequencedMap<String, Metric> metrics() {
        return new LinkedHashMap<>(Map.of("Spearman", times -> {
            double[] rated = repeated(times, i -> ratings.get(i).score());
            return rated.length < 2
                    ? Double.NaN
                    : new SpearmansCorrelation().correlation(rated, repeated(times, i -> predictions[i]));
        }));
    }

    /** Spearman's correlation: 1 if the predictions put the pairs in the ratings' order, and near 0 by chance. */
    public double spearman() {
        return value("Spearman");
    }
}
