package firth.pairs;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.eval.Classification;
import firth.internal.store.ModelFile;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import tech.tablesaw.api.Table;

/**
 * A trained XGBoost model. It predicts with the trees up to its best round, not its last.
 *
 * <pre>{@code
 * BoostedTrees trees = Boosting.rounds(300, 15).train(features, training, validation);
 * trees.evaluate(test)
 * }</pre>
 */
public final class BoostedTrees implements Tabular {
    /**
     * The score after each round.
     *
     * @param training the scores on the training pairs
     * @param validation the scores on the validation pairs
     * @param metric what was measured: "log loss", or the {@code eval_metric} that you chose, such as "auc"
     */
    public record Curve(List<Double> training, List<Double> validation, String metric) {
        static final String LOG_LOSS = "log loss";

        public Curve {
            training = List.copyOf(training);
            validation = List.copyOf(validation);
            metric = Objects.requireNonNullElse(metric, LOG_LOSS); // older files name none
        }

        /**
         * A curve of log losses.
         *
         * @param training the losses on the training pairs
         * @param validation the losses on the validation pairs
         */
        public Curve(List<Double> training, List<Double> validation) {
            this(training, validation, LOG_LOSS);
        }

        /** The first round, counted from 1, with the best validation score: the lowest loss, or the highest AUC. */
        public int bestRound() {
            return best(validation, metric);
        }

        static int best(List<Double> scores, String metric) {
            if (scores.isEmpty()) {
                return 0;
            }
            return 1 + scores.indexOf(Parameters.rises(metric) ? Collections.max(scores) : Collections.min(scores));
        }
    }

    private final Booster booster;
    private final Features features;
    private final Curve curve;

    BoostedTrees(byte[] model, Features features, Curve curve) throws XGBoostError {
        try {
            booster = XGBoost.loadModel(model);
        } catch (IOException e) {
            throw FirthException.cannot("read", "the trees", e);
        }
        booster.setParam("nthread", 1);
        this.features = features;
        this.curve = curve;
    }

    /** The training and validation scores after each round. {@code Charts.learningCurve} draws them. */
    public Curve curve() {
        return curve;
    }

    /**
     * Each pair's chance of being a duplicate.
     *
     * @param pairs the pairs to judge; their labels are not looked at
     */
    public double[] probabilities(List<Pair> pairs) {
        return probabilities(pairs, features);
    }

    /** With the same features, computed another way. */
    double[] probabilities(List<Pair> pairs, Features same) {
        if (pairs.isEmpty()) {
            return new double[0];
        }
        try (Matrix matrix = new Matrix(same, pairs)) {
            return Stream.of(booster.predict(matrix.data(), false, curve.bestRound()))
                    .mapToDouble(row -> row[0])
                    .toArray();
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    /**
     * Scores the trees' predictions against the pairs' labels.
     *
     * @param pairs test pairs, which training did not see
     * @throws FirthException if there are none
     */
    public Classification evaluate(List<Pair> pairs) {
        return Questions.score(pairs, probabilities(pairs));
    }

    /**
     * How many splits use each feature, in all the rounds that were run. The names are in the features' order, and
     * features of one name are added up.
     */
    public Map<String, Double> importance() {
        try {
            List<String> names = features.names();
            String[] codes =
                    IntStream.range(0, names.size()).mapToObj(i -> "f" + i).toArray(String[]::new);
            Map<String, Double> scores = booster.getScore(codes, "weight");
            Map<String, Double> importance = new LinkedHashMap<>();
            IntStream.range(0, codes.length)
                    .forEach(i -> importance.merge(names.get(i), scores.getOrDefault(codes[i], 0.0), Double::sum));
            return importance;
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    /**
     * What each feature adds to a pair's log odds (its SHAP value). Features of one name are added up.
     *
     * @param pair the pair to explain
     */
    public Map<String, Double> contributions(Pair pair) {
        return contributions(pair, features);
    }

    Map<String, Double> contributions(Pair pair, Features same) {
        try (Matrix matrix = new Matrix(same, List.of(pair))) {
            float[] values = booster.predictContrib(matrix.data(), curve.bestRound())[0];
            Map<String, Double> contributions = new LinkedHashMap<>();
            IntStream.range(0, features.names().size())
                    .forEach(i -> contributions.merge(features.names().get(i), (double) values[i], Double::sum));
            return contributions;
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    /** The same trees, with features that are computed another way. */
    BoostedTrees with(Features same) {
        try {
            return new BoostedTrees(booster.toByteArray(), same, curve);
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    void save(ModelFile.Out out, String name) {
        try {
            out.bytes(name + ".ubj", booster.toByteArray());
            out.json(name + "-curve.json", curve);
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    static BoostedTrees load(ModelFile.In in, String name, Features features) {
        try {
            return new BoostedTrees(in.bytes(name + ".ubj"), features, in.json(name + "-curve.json", Curve.class));
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    @Override
    public Table toTable() {
        return describe("Boosted trees", List.of(this));
    }

    static Table describe(String caption, List<BoostedTrees> forests) {
        String metric = forests.getFirst().curve.metric();
        return TableBuilder.of(caption, forests)
                .whole("Features", trees -> trees.features.names().size())
                .whole("Rounds run", trees -> trees.curve.validation().size())
                .whole("Best round", trees -> trees.curve.bestRound())
                .number("Training " + metric, trees -> trees.curve.training().get(trees.curve.bestRound() - 1))
                .number(
                        "Validation " + metric,
                        trees -> trees.curve.validation().get(trees.curve.bestRound() - 1))
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
