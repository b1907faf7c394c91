package firth.internal.train;

import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import java.util.Arrays;

/**
 * The learning step of all four modes, and of inference. An example says: the mean of these inputs should score the
 * target word high and some random words, the negatives, low.
 *
 * <p>A batch has eight places, whose examples are learned at once and share their negatives. That fetches an eighth as
 * many random rows from memory. Several examples in a row have the same inputs, so a place adds those up once, collects
 * the examples' errors, and moves the inputs once.
 */
final class Batch {
    static final int SIZE = Simd.BATCH;
    /** The rows of working space: each place's sum, mean and error, a row of zeros, and one for unwanted results. */
    static final int SCRATCH_ROWS = 3 * SIZE + 2;

    static final int NONE = -1;

    private final Layout layout;
    private final Rows rows;
    private final Simd simd;
    private final float[] weights;
    private final float[] own;
    private final boolean frozen;
    private final int zero;
    private final int unwanted;
    private final Place[] places = new Place[SIZE];

    /** The offset of each place's target. */
    private final int[] targets = new int[SIZE];

    /** The offsets of the output rows: a target's, and then the negatives'. */
    private final int[] outputs;

    /** How far each place's example moves toward each of the outputs. */
    private final float[][] steps;

    private final float[] scores = new float[SIZE];

    double loss;
    long examples;

    /** The offsets of one place's rows. */
    private static final class Place {
        final int sum;
        final int mean;
        final int error;
        int document = NONE;
        /** The target's own input row, if it is among the inputs. */
        int leftOut = NONE;

        final int[] words;
        int wordCount;
        /** Whether the place has an example that is yet to be learned. */
        boolean busy;

        Place(int mean, int sum, int error, int capacity) {
            this.mean = mean;
            this.sum = sum;
            this.error = error;
            words = new int[capacity];
        }
    }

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
        Arrays.setAll(
                places,
                p -> new Place(
                        rows.at(scratch + p),
                        rows.at(scratch + SIZE + p),
                        rows.at(scratch + 2 * SIZE + p),
                        2 * settings.window + 1));
        zero = rows.at(scratch + 3 * SIZE);
        unwanted = rows.at(scratch + 3 * SIZE + 1);
        // The outputs that fill up the last group never get a step.
        outputs = new int[Math.ceilDiv(1 + settings.negatives, Simd.GROUP) * Simd.GROUP];
        steps = new float[outputs.length][SIZE];
    }

    /** Gives a place new inputs: a range of words, and a document's row unless that is {@link #NONE}. */
    void setInputs(int p, int[] words, int from, int to, int documentRow) {
        Place place = places[p];
        moveInputs(place);
        place.document = documentRow == NONE ? NONE : rows.at(documentRow);
        place.wordCount = to - from;
        for (int i = 0; i < place.wordCount; i++) {
            place.words[i] = rows.at(layout.input(words[from + i]));
        }
        sumInputs(place);
    }

    /** Adds the words to the document two at a time, which halves the passes over the sum. */
    private void sumInputs(Place place) {
        int soFar = place.document == NONE ? zero : place.document;
        int wordsLeft = place.wordCount;
        for (; wordsLeft >= 2; wordsLeft -= 2) {
            simd.sum(weights, place.words[wordsLeft - 1], place.words[wordsLeft - 2], own, soFar, place.sum);
            soFar = place.sum;
        }
        if (soFar != place.sum) {
            System.arraycopy(own, soFar, own, place.sum, rows.length());
        }
        if (wordsLeft == 1) {
            simd.add(1, weights, place.words[0], own, place.sum);
        }
    }

    /**
     * Gives a place an example: its inputs predict this word. If the word is one of them it is left out. Returns false if
     * no input remains.
     */
    boolean setTarget(int p, int word, boolean isInput) {
        Place place = places[p];
        int inputs = place.wordCount - (isInput ? 1 : 0) + (place.document == NONE ? 0 : 1);
        if (inputs == 0) {
            return false;
        }
        place.busy = true;
        place.leftOut = isInput ? rows.at(layout.input(word)) : NONE;
        targets[p] = rows.at(layout.output(word));
        // The inputs are due to move by the error so far, so their mean does that now.
        float[] source = isInput ? weights : own;
        simd.mean(1f / inputs, own, place.sum, place.error, place.mean, source, isInput ? place.leftOut : zero);
        return true;
    }

    /** Takes one step of gradient descent on the places' examples. */
    void learn(int[] negatives, float rate) {
        scoreTargets(rate);
        for (int k = 1; k <= negatives.length; k++) {
            scoreNegative(k, negatives[k - 1], rate);
        }
        for (int p = 0; p < SIZE; p++) {
            if (places[p].busy) {
                collectError(p);
                moveTarget(p);
                places[p].busy = false;
                examples++;
            }
        }
        moveNegatives(negatives.length);
    }

    /** Makes the moves that are still due. */
    void finish() {
        for (Place place : places) {
            moveInputs(place);
        }
    }

    /** A target's step is the chance that was given to "no". A place with no example takes none. */
    private void scoreTargets(float rate) {
        simd.dots(weights, targets, own, places[0].mean, scores);
        float lost = 0;
        for (int p = 0; p < SIZE; p++) {
            int cell = places[p].busy ? Logistic.cell(-scores[p]) : 0;
            steps[0][p] = rate * Logistic.chance(cell);
            lost += Logistic.loss(cell);
        }
        loss += lost;
    }

    /** A negative's step is the chance that was given to "yes", backwards. One that is the target takes none. */
    private void scoreNegative(int k, int word, float rate) {
        outputs[k] = rows.at(layout.output(word));
        simd.dots(weights, outputs[k], own, places[0].mean, scores);
        float lost = 0;
        for (int p = 0; p < SIZE; p++) {
            int cell = places[p].busy && targets[p] != outputs[k] ? Logistic.cell(scores[p]) : 0;
            steps[k][p] = -rate * Logistic.chance(cell);
            lost += Logistic.loss(cell);
        }
        loss += lost;
    }

    /**
     * An example's error is the way its inputs should move: toward the target, and away from the negatives. A word that
     * was left out will move with the rest, so it is moved back now.
     */
    private void collectError(int p) {
        Place place = places[p];
        outputs[0] = targets[p];
        int back = frozen || place.leftOut == NONE ? unwanted : place.leftOut;
        for (int first = 0; first < outputs.length; first += Simd.GROUP) {
            simd.transfer(steps, p, weights, outputs, first, own, back, place.error);
        }
    }

    private void moveTarget(int p) {
        if (!frozen) {
            simd.add(steps[0][p], own, places[p].mean, weights, targets[p]);
        }
    }

    /** Each negative moves away from all eight means in one pass. */
    private void moveNegatives(int count) {
        for (int k = 1; k <= count && !frozen; k++) {
            simd.gather(steps[k], own, places[0].mean, weights, outputs[k]);
        }
    }

    /** As in gensim, each input gets the whole error, not its share of it. */
    private void moveInputs(Place place) {
        if (place.document != NONE) {
            simd.add(1, own, place.error, own, place.document);
        }
        int left = frozen ? 0 : place.wordCount;
        for (; left >= 2; left -= 2) {
            simd.addToTwo(own, place.error, weights, place.words[left - 1], place.words[left - 2]);
        }
        if (left == 1) {
            simd.add(1, own, place.error, weights, place.words[0]);
        }
        Arrays.fill(own, place.error, place.error + rows.length(), 0);
        place.document = NONE;
        place.wordCount = 0;
    }
}
