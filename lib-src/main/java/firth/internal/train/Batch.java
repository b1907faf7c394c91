package firth.internal.train;

import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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
    /** The rows of working space: each place's mean, sum and error, a row of zeros, and one for unwanted results. */
    static final int SCRATCH_ROWS = 3 * SIZE + 2;

    static final int NONE = -1;

    private final Layout layout;
    private final Rows rows;
    private final Simd simd;
    private final Desk desk;
    private final float @Nullable [] frozen;
    private final int zero;
    private final int unwanted;
    private final Place[] places = new Place[SIZE];
    private final int negativeCount;

    /** The offsets of the output rows: a target's, and then the negatives'. */
    private final int[] outputs;

    /** How far each place's example moves toward each of the outputs. */
    private final float[] steps;

    double loss;
    long examples;

    /** The offsets of one place's rows. */
    private static final class Place {
        final int mean;
        final int sum;
        final int error;
        int document = NONE;
        int target;
        /** The target's own input row, if it is among the inputs. */
        int leftOut = NONE;
        /** One over the number of inputs, or 0 if the place has no example that is yet to be learned. */
        float share;

        final int[] words;
        int wordCount;

        Place(int mean, int sum, int error, int capacity) {
            this.mean = mean;
            this.sum = sum;
            this.error = error;
            words = new int[capacity];
        }
    }

    /** A batch learns on a desk. If there are {@code frozen} weights, the words are read from those and never move. */
    Batch(Settings settings, Layout layout, Desk desk, float @Nullable [] frozen) {
        this.layout = layout;
        this.desk = desk;
        this.frozen = frozen;
        rows = layout.rows();
        simd = rows.simd();
        int capacity = 2 * settings.window + 5;
        Arrays.setAll(places, p -> new Place(rows.at(p), rows.at(SIZE + p), rows.at(2 * SIZE + p), capacity));
        zero = rows.at(3 * SIZE);
        unwanted = rows.at(3 * SIZE + 1);
        negativeCount = settings.negatives;
        // The outputs that fill up the last group never get a step.
        outputs = new int[Math.ceilDiv(1 + negativeCount, Simd.GROUP) * Simd.GROUP];
        steps = new float[outputs.length * SIZE];
    }

    private int find(int wordRow) {
        return frozen == null ? desk.borrow(wordRow) : rows.at(wordRow);
    }

    private float[] words() {
        return frozen == null ? desk.floats() : frozen;
    }

    /** Gives a place new inputs: a range of words, and a document's row unless that is {@link #NONE}. */
    void setInputs(int p, int[] words, int from, int to, int documentRow) {
        Place place = places[p];
        moveInputs(place);
        place.document = documentRow == NONE ? NONE : desk.borrow(documentRow);
        place.wordCount = to - from;
        for (int i = 0; i < place.wordCount; i++) {
            place.words[i] = find(layout.input(words[to - 1 - i]));
        }
        simd.sum(
                words(),
                place.words,
                place.wordCount,
                desk.floats(),
                place.document == NONE ? zero : place.document,
                place.sum);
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
        place.share = 1f / inputs;
        place.leftOut = isInput ? find(layout.input(word)) : NONE;
        place.target = find(layout.output(word));
        return true;
    }

    /** Takes one step of gradient descent on the places' examples. */
    void learn(int[] negatives, float rate) {
        for (int k = 0; k < negativeCount; k++) {
            outputs[1 + k] = find(layout.output(negatives[k]));
        }
        for (int p = 0; p < SIZE; p++) {
            if (places[p].share > 0) {
                score(p);
            }
        }
        for (int p = 0; p < SIZE; p++) {
            chooseSteps(p, rate);
        }
        for (int p = 0; p < SIZE; p++) {
            if (places[p].share > 0) {
                move(p);
                places[p].share = 0;
                examples++;
            }
        }
        moveNegatives();
    }

    /** Makes the moves that are still due. */
    void finish() {
        for (Place place : places) {
            moveInputs(place);
        }
    }

    /** The inputs are due to move by the error so far, so their mean does that now. */
    private void score(int p) {
        Place place = places[p];
        outputs[0] = place.target;
        float[] leftOutIn = place.leftOut == NONE ? desk.floats() : words();
        int leftOut = place.leftOut == NONE ? zero : place.leftOut;
        for (int first = 0; first < outputs.length; first += Simd.GROUP) {
            simd.score(
                    place.share,
                    desk.floats(),
                    place.sum,
                    place.error,
                    place.mean,
                    leftOutIn,
                    leftOut,
                    words(),
                    outputs,
                    first,
                    steps,
                    first * SIZE + p);
        }
    }

    /** A target's step is the chance that was given to "no", and a negative's that given to "yes", backwards. */
    private void chooseSteps(int p, float rate) {
        Place place = places[p];
        boolean busy = place.share > 0;
        int cell = busy ? Logistic.cell(-steps[p]) : 0;
        steps[p] = rate * Logistic.chance(cell);
        float lost = Logistic.loss(cell);
        for (int k = 1; k < outputs.length; k++) {
            cell = busy && k <= negativeCount && outputs[k] != place.target ? Logistic.cell(steps[k * SIZE + p]) : 0;
            steps[k * SIZE + p] = -rate * Logistic.chance(cell);
            lost += Logistic.loss(cell);
        }
        loss += lost;
    }

    /**
     * An example's error is the way its inputs should move: toward the target, and away from the negatives. A word that
     * was left out will move with the rest, so it is moved back now. The target moves toward the mean.
     */
    private void move(int p) {
        Place place = places[p];
        outputs[0] = place.target;
        int back = frozen != null || place.leftOut == NONE ? unwanted : place.leftOut;
        for (int first = 0; first < outputs.length; first += Simd.GROUP) {
            int moved = frozen == null && first == 0 ? place.target : unwanted;
            simd.step(
                    steps,
                    first * SIZE + p,
                    words(),
                    outputs,
                    first,
                    desk.floats(),
                    back,
                    place.error,
                    place.mean,
                    moved);
        }
    }

    /** Each negative moves away from all eight means in one pass. */
    private void moveNegatives() {
        for (int k = 1; k <= negativeCount && frozen == null; k++) {
            simd.gather(steps, k * SIZE, desk.floats(), places[0].mean, outputs[k]);
        }
    }

    /** As in gensim, each input gets the whole error, not its share of it. */
    private void moveInputs(Place place) {
        float[] own = desk.floats();
        int count = frozen == null ? place.wordCount : 0;
        if (place.document != NONE) {
            place.words[count++] = place.document;
        }
        simd.spread(own, place.error, place.words, count);
        System.arraycopy(own, zero, own, place.error, rows.length());
        place.document = NONE;
        place.wordCount = 0;
    }
}
