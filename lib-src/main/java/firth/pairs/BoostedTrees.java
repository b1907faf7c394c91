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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import tech.tablesaw.api.Table;

/** A trained XGBoost model. It predicts with the trees up to its best round, not its last. */
public final class BoostedTrees implements Tabular {
    /** The log loss after each round. */
    public record Curve(List<Double> training, List<Double> validation) {
        public Curve {
            training = List.copyOf(training);
            validation = List.copyOf(validation);
        }

        /** The first round, counted from 1, with the lowest validation loss. */
        public int bestRound() {
            return best(validation);
        }

        static int best(List<Double> losses) {
            return losses.isEmpty() ? 0 : losses.indexOf(Collections.min(losses)) + 1;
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

    public Curve curve() {
        return curve;
    }

    /** Each pair's chance of being a duplicate. Its label is not looked at. */
    public double[] probabilities(List<Pair> pairs) {
        if (pairs.isEmpty()) {
            return new double[0];
        }
        try (Matrix matrix = new Matrix(features, pairs)) {
            return Stream.of(booster.predict(matrix.data(), false, curve.bestRound()))
                    .mapToDouble(row -> row[0])
                    .toArray();
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    public Classification evaluate(List<Pair> pairs) {
        return Questions.score(pairs, probabilities(pairs));
    }

    /** How many splits use each feature, in the features' order. */
    public Map<String, Double> importance() {
        try {
            List<String> names = features.names();
            String[] codes =
                    IntStream.range(0, names.size()).mapToObj(i -> "f" + i).toArray(String[]::new);
            Map<String, Double> scores = booster.getScore(codes, "weight");
            Map<String, Double> importance = new LinkedHashMap<>();
            IntStream.range(0, codes.length)
                    .forEach(i -> importance.put(names.get(i), scores.getOrDefault(codes[i], 0.0)));
            return importance;
        } catch (XGBoostError e) {
            throw Matrix.failure(e);
        }
    }

    /** What each feature adds to this pair's log odds (its SHAP value). */
    public Map<String, Double> contributions(Pair pair) {
        try (Matrix matrix = new Matrix(features, List.of(pair))) {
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
        return TableBuilder.of(caption, forests)
                .whole("Features", trees -> trees.features.names().size())
                .whole("Rounds run", trees -> trees.curve.validation().size())
                .whole("Best round", trees -> trees.curve.bestRound())
                .number("Training loss", trees -> trees.curve.training().get(trees.curve.bestRound() - 1))
                .number("Validation loss", trees -> trees.curve.validation().get(trees.curve.bestRound() - 1))
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
