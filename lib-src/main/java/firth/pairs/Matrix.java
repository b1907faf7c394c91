package firth.pairs;

import firth.core.FirthException;
import java.util.List;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoostError;

/** Pairs' features and labels in XGBoost's own memory, which must be freed by hand. */
record Matrix(DMatrix data) implements AutoCloseable {
    Matrix(Features features, List<Pair> pairs) throws XGBoostError {
        this(create(features.table(pairs), pairs.size(), features.names().size()));
        float[] labels = new float[pairs.size()];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = pairs.get(i).duplicate() ? 1 : 0;
        }
        data.setLabel(labels);
    }

    private static DMatrix create(float[] table, int rows, int columns) throws XGBoostError {
        try {
            return new DMatrix(table, rows, columns, Float.NaN); // by default, zeros would count as missing
        } catch (LinkageError e) {
            throw new FirthException(
                    "XGBoost cannot start, most likely because OpenMP is missing. Install libgomp on"
                            + " Linux, or run \"brew install libomp\" on macOS, and restart the kernel. (" + e + ")",
                    e);
        }
    }

    static FirthException failure(XGBoostError e) {
        return new FirthException(
                "XGBoost refused: "
                        + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                e);
    }

    @Override
    public void close() {
        data.dispose();
    }
}
