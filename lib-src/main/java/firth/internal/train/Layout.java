package firth.internal.train;

import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import java.util.SplittableRandom;

/**
 * Which row of the weights belongs to what. Words come first, the commonest at the top, each with its output row and
 * then its input row. A row for each document follows.
 */
record Layout(Rows rows, int words, int rowsPerWord, int documents) {
    static Layout of(Settings settings, int words, int documents) {
        return new Layout(new Rows(settings.dimensions), words, settings.mode.learnsWords() ? 2 : 1, documents);
    }

    int output(int word) {
        return word * rowsPerWord;
    }

    int input(int word) {
        return word * rowsPerWord + 1;
    }

    int wordRows() {
        return words * rowsPerWord;
    }

    int document(int document) {
        return wordRows() + document;
    }

    int size() {
        return document(documents);
    }

    /** The length of the weights. They end in rows of zeros, which a search among the documents may read. */
    long floats() {
        return rows.floats((long) size() + Simd.BATCH);
    }

    void randomize(float[] weights, int row, SplittableRandom random) {
        for (int i = 0; i < rows.dimensions(); i++) {
            weights[rows.at(row) + i] = (2 * random.nextFloat() - 1) / rows.dimensions();
        }
    }
}
