package firth.dense;

import java.util.Arrays;

/**
 * The learning step of all four modes, and of inference. An example says: the mean of these inputs should score the
 * target word high and some random words, the negatives, low.
 *
 * <p>Eight examples are learned at once and share their negatives. That fetches an eighth as many random rows from
 * memory, which is otherwise the main cost of training.
 */
final class Batch {
    static final int SIZE = Simd.BATCH;
    /** The rows of working space that a batch needs: each example's mean and its error, and a row of zeros. */
    static final int SCRATCH_ROWS = 2 * SIZE + 1;

    static final int NONE = -1;

    private final Layout layout;
    private final Rows rows;
    private final Simd simd;
    private final float[] weights;
    private final float[] own;
    private final boolean frozen;

    // For each example, the offsets of its rows.
    private final int[] means = new int[SIZE];
    private final int[] errors = new int[SIZE];
    private final int[] targets = new int[SIZE];
    private final int[] documents = new int[SIZE];
    private final int[][] inputs;
    private final int[] inputCounts = new int[SIZE];
    private int size;

    /** The offsets of the negatives' output rows. */
    private final int[] outputs;

    // How far each example moves toward its target, and toward each negative.
    private final float[] targetSteps = new float[SIZE];
    private final float[][] steps;

    private final float[] scores = new float[SIZE];
    private final int zero;

    double loss;
    long examples;

    /**
     * Word rows are in {@code weights}; document rows, and scratch rows from {@code scratch} on, are in {@code own}.
     * Training passes one array twice. Inference passes two, and the words are then frozen.
     */
    @SuppressWarnings("ReferenceEquality")
    Batch(Settings settings, Layout layout, float[] weights, float[] own, int scratch) {
        this.layout = layout;
        this.weights = weights;
        this.own = own;
        rows = layout.rows();
        simd = rows.simd();
        frozen = weights != own;
        Arrays.setAll(means, e -> rows.at(scratch + e));
        Arrays.setAll(errors, e -> rows.at(scratch + SIZE + e));
        Arrays.fill(documents, NONE);
        inputs = new int[SIZE][2 * settings.window];
        outputs = new int[settings.negatives];
        steps = new float[settings.negatives][SIZE];
        zero = rows.at(scratch + 2 * SIZE);
    }

    /**
     * Adds an example: the word at {@code target} is predicted by the other words in a range, and by a document's row
     * unless that is {@link #NONE}. Returns whether the batch is now full.
     */
    boolean add(int[] words, int target, int from, int to, int documentRow) {
        int e = size++;
        // The example that had this place was one word earlier in the same text. Its inputs move only now, so
        // that they are fetched into the cache once for both.
        moveInputs(e);
        targets[e] = rows.at(layout.output(words[target]));
        documents[e] = documentRow == NONE ? NONE : rows.at(documentRow);
        for (int at = from; at < to; at++) {
            if (at != target) {
                inputs[e][inputCounts[e]++] = rows.at(layout.input(words[at]));
            }
        }
        average(e);
        return size == SIZE;
    }

    /** Takes one step of gradient descent on the examples so far, and empties the batch. */
    void learn(int[] negatives, float rate) {
        for (int k = 0; k < negatives.length; k++) {
            outputs[k] = rows.at(layout.output(negatives[k]));
            scoreNegative(k, rate);
        }
        scoreTargets(rate);
        collectErrors();
        if (!frozen) {
            moveOutputs();
        }
        examples += size;
        size = 0;
    }

    /** Makes the moves that are still due from the last {@link #learn}. */
    void finish() {
        for (int e = 0; e < SIZE; e++) {
            moveInputs(e);
        }
    }

    private void average(int e) {
        int[] words = inputs[e];
        int left = inputCounts[e];
        float share = 1f / (left + (documents[e] == NONE ? 0 : 1));
        int sum = documents[e] == NONE ? zero : documents[e];
        for (; left >= 2; left -= 2, sum = means[e]) {
            simd.sum(left > 3 ? 1 : share, weights, words[left - 1], words[left - 2], own, sum, means[e]);
        }
        if (sum != means[e]) {
            simd.set(share, own, sum, own, means[e]);
        }
        if (left == 1) {
            simd.add(share, weights, words[0], own, means[e]);
        }
    }

    private void scoreNegative(int k, float rate) {
        simd.dots(weights, outputs[k], own, means[0], scores);
        float lost = 0;
        for (int e = 0; e < SIZE; e++) {
            int cell = e < size && targets[e] != outputs[k] ? Logistic.cell(scores[e]) : 0;
            steps[k][e] = -rate * Logistic.chance(cell);
            lost += Logistic.loss(cell);
        }
        loss += lost;
    }

    private void scoreTargets(float rate) {
        simd.dots(weights, targets, own, means[0], scores);
        for (int e = 0; e < size; e++) {
            int cell = Logistic.cell(-scores[e]);
            targetSteps[e] = rate * Logistic.chance(cell);
            loss += Logistic.loss(cell);
        }
    }

    /** An example's error is the way its inputs should move: toward the target, and away from the negatives. */
    private void collectErrors() {
        for (int e = 0; e < size; e++) {
            simd.set(targetSteps[e], weights, targets[e], own, errors[e]);
        }
        for (int k = 0; k < outputs.length; k++) {
            simd.scatter(steps[k], weights, outputs[k], own, errors[0]);
        }
    }

    private void moveOutputs() {
        for (int e = 0; e < size; e++) {
            simd.add(targetSteps[e], own, means[e], weights, targets[e]);
        }
        for (int k = 0; k < outputs.length; k++) {
            simd.gather(steps[k], own, means[0], weights, outputs[k]);
        }
    }

    /** As in gensim, each input gets the whole error, not its share of it. */
    private void moveInputs(int e) {
        if (documents[e] != NONE) {
            simd.add(1, own, errors[e], own, documents[e]);
        }
        int left = frozen ? 0 : inputCounts[e];
        for (; left >= 2; left -= 2) {
            simd.addToTwo(own, errors[e], weights, inputs[e][left - 1], inputs[e][left - 2]);
        }
        if (left == 1) {
            simd.add(1, own, errors[e], weights, inputs[e][0]);
        }
        documents[e] = NONE;
        inputCounts[e] = 0;
    }
}
