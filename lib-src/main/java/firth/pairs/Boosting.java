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

    /** At most this many trees, stopping when {@code patience} in a row have not lowered the validation loss. */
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

    /** Sets one of XGBoost's own parameters, such as {@code eta} or {@code max_depth}. */
    public Boosting with(String parameter, Object value) {
        Map<String, Object> changed = new TreeMap<>(parameters);
        changed.put(Parameters.require(parameter), value);
        return new Boosting(changed, rounds, patience);
    }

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
        float[] scores = new float[2];
        for (int round = 0; round < rounds && round - BoostedTrees.Curve.best(validation, metric) < patience; round++) {
            Workers.stopIfInterrupted();
            booster.update(watched[0], round);
            booster.evalSet(watched, new String[] {"train", "valid"}, round, scores);
            if (Float.isNaN(scores[1])) {
                throw new FirthException("The metric " + metric + " is undefined on these validation pairs, so no round"
                        + " is the best. Check that both labels are among them.");
            }
            training.add((double) scores[0]);
            validation.add((double) scores[1]);
            progress.note(String.format(Locale.ROOT, "round %d, validation %s %.3f", round + 1, metric, scores[1]));
            progress.advance(1);
        }
        progress.finish();
        return new BoostedTrees.Curve(training, validation, metric);
    }
}
