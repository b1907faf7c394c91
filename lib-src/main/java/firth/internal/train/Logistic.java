package firth.internal.train;

/** The logistic function and its log loss, from tables: the training loop needs them millions of times a second. */
final class Logistic {
    private static final int CELLS = 1024;
    private static final float LIMIT = 8;
    private static final float[] CHANCE = new float[CELLS + 1];
    private static final float[] LOSS = new float[CELLS + 1];

    static {
        for (int cell = 0; cell <= CELLS; cell++) {
            double score = LIMIT * (2.0 * cell / CELLS - 1);
            CHANCE[cell] = (float) (1 / (1 + StrictMath.exp(-score)));
            LOSS[cell] = (float) StrictMath.log1p(StrictMath.exp(score));
        }
        // Past the limit a right answer teaches nothing more, and a wrong one still gets the whole step.
        CHANCE[0] = 0;
        LOSS[0] = 0;
        CHANCE[CELLS] = 1;
    }

    private Logistic() {}

    static int cell(float score) {
        return Math.max(0, Math.min(CELLS, (int) (score * (CELLS / 2 / LIMIT) + (CELLS / 2 + 0.5f))));
    }

    /** The chance of "yes" at this cell's score. */
    static float chance(int cell) {
        return CHANCE[cell];
    }

    /** The loss at this cell's score if the answer is "no". */
    static float loss(int cell) {
        return LOSS[cell];
    }
}
