package firth.pairs;

import firth.core.FirthException;
import firth.core.Progress;
import firth.internal.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;

/**
 * Trains XGBoost to tell duplicates from their features, with early stopping. It runs on one thread, because the order
 * of its sums, and so its trees, would otherwise depend on the number of threads.
 *
 * <pre>{@code
 * Boosting.rounds(300, 15).with("eta", 0.1).with("max_depth", 6).train(features, training, validation)
 * }</pre>
 */
public final class Boosting {
    private final Map<String, Object> parameters;
    private final int rounds;
    private final int patience;

    private Boosting(Map<String, Object> parameters, int rounds, int patience) {
        this.parameters = parameters;
        this.rounds = FirthException.atLeast(1, "rounds", rounds);
        this.patience = FirthException.atLeast(1, "patience", patience);
    }

    /**
     * A trainer that adds one tree in each round, until the validation score stops improving.
     *
     * @param rounds the most rounds to run
     * @param patience stop after this many in a row with no new best score
     * @throws FirthException if either is below 1
     */
    public static Boosting rounds(int rounds, int patience) {
        return new Boosting(
                Map.of(
                        "objective",
                        "binary:logistic",
                        "eval_metric",
                        "logloss",
                        "nthread",
                        1,
                        "validate_parameters",
                        true),
                rounds,
                patience);
    }

    /**
     * A new trainer with one of XGBoost's own parameters set. The best round is chosen by {@code eval_metric}, which is
     * the log loss unless you set another, such as "auc".
     *
     * @param parameter its name, such as "eta" or "max_depth"
     * @param value a number or a text; XGBoost checks it when training starts
     * @throws FirthException if there is no such parameter; the message suggests close spellings
     */
    public Boosting with(String parameter, Object value) {
        Map<String, Object> changed = new TreeMap<>(parameters);
        changed.put(Parameters.require(parameter), value);
        return new Boosting(changed, rounds, patience);
    }

    /**
     * Trains the trees.
     *
     * @param features what the trees see of a pair
     * @param training the pairs to learn from
     * @param validation other pairs, which choose the best round; keep test pairs out of both
     * @throws FirthException if either list is empty, or XGBoost refuses a parameter's value
     */
    public BoostedTrees train(Features features, List<Pair> training, List<Pair> validation) {
        if (training.isEmpty() || validation.isEmpty()) {
            throw new FirthException("Boosting needs some training pairs and some validation pairs.");
        }
        try (Progress progress = new Progress("Boosting", rounds);
                Matrix train = new Matrix(features, training);
                Matrix valid = new Matrix(features, validation)) {
            DMatrix[] watched = {train.data(), valid.data()};
            Booster booster = XGBoost.train(
                    train.data(), new TreeMap<>(parameters), 0, Map.of("valid", valid.data()), null, null);
            try {
                BoostedTrees.Curve curve = boost(booster, watched, progress);
                // A copy does not hold on to the training's caches.
                return new BoostedTrees(booster.toByteArray(), features, curve);
            } finally {
                booster.dispose();
            }
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    private BoostedTrees.Curve boost(Booster booster, DMatrix[] watched, Progress progress) throws XGBoostError {
        List<Double> training = new ArrayList<>();
        List<Double> validation = new ArrayList<>();
        String chosen = String.valueOf(parameters.get("eval_metric"));
        String metric = chosen.equals("logloss") ? BoostedTrees.Curve.LOG_LOSS : chosen;
        for (int round = 0; round < rounds && round - BoostedTrees.Curve.best(validation, metric) < patience; round++) {
            Workers.stopIfInterrupted();
            booster.update(watched[0], round);
            float[] scores = scores(booster, watched, round, metric);
            training.add((double) scores[0]);
            validation.add((double) scores[1]);
            progress.note(String.format(Locale.ROOT, "round %d, validation %s %.3f", round + 1, metric, scores[1]));
            progress.advance(1);
        }
        progress.finish();
        return new BoostedTrees.Curve(training, validation, metric);
    }

    /** The training score and the validation score. */
    private static float[] scores(Booster booster, DMatrix[] watched, int round, String metric) throws XGBoostError {
        float[] scores = new float[2];
        try {
            booster.evalSet(watched, new String[] {"train", "valid"}, round, scores);
        } catch (NumberFormatException _) {
            scores[1] = Float.NaN; // XGBoost's Java side cannot read its own "inf"
        }
        if (Float.isNaN(scores[1])) {
            throw new FirthException("The metric " + metric + " is undefined on these pairs, so no round is the best."
                    + " Check that the validation pairs have both labels, or choose another eval_metric.");
        }
        return scores;
    }
}
