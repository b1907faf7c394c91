package firth.internal.train;

import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The one training loop: it turns queued text into examples, as the mode says, and has a {@link Batch} learn them. */
final class Lane {
    /** The most targets that are predicted before their inputs move. With more, places would overshoot together. */
    private static final int LONGEST_RUN = 8;

    private final Settings settings;
    private final Sampler sampler;
    private final int[] negatives;
    private final Batch batch;

    private final int[] words;
    private final int[] pieceOf;
    private int size;
    private final IntArrayList pieceStarts = IntArrayList.of(0);
    private final IntArrayList documentRows = new IntArrayList();

    /** A lane whose queue holds {@code capacity} tokens. */
    Lane(Settings settings, Sampler sampler, Batch batch, int capacity) {
        words = new int[capacity];
        pieceOf = new int[capacity];
        this.settings = settings;
        this.sampler = sampler;
        this.batch = batch;
        negatives = new int[settings.negatives];
    }

    /** Queues a piece's tokens. Rare and skipped words go now, so windows close over the gaps. */
    void queue(int[] tokens, int documentRow, SplittableRandom random) {
        int start = size;
        for (int token : tokens) {
            words[size] = token;
            size += sampler.keeps(token, random) ? 1 : 0;
        }
        Arrays.fill(pieceOf, start, size, documentRows.size());
        documentRows.add(documentRow);
        pieceStarts.add(size);
    }

    /**
     * Learns from the queue, and empties it. It is read at eight places at once, so the examples that share negatives
     * come from different documents. Sharing within a document would make its vector eight times as noisy.
     */
    void train(float firstRate, float lastRate, SplittableRandom random) {
        int phase = settings.mode.learnsWords() ? random.nextInt(settings.window) : 0;
        Reader[] readers = new Reader[Batch.SIZE];
        Arrays.setAll(readers, place -> new Reader(place, phase));
        Reader last = readers[Batch.SIZE - 1];
        int start = last.at;
        while (advance(readers)) {
            for (int k = 0; k < negatives.length; k++) {
                negatives[k] = sampler.negative(random);
            }
            batch.learn(negatives, firstRate + (lastRate - firstRate) * (last.at - start) / (size - start));
        }
        batch.finish();
        size = 0;
        pieceStarts.size(1);
        documentRows.clear();
    }

    private static boolean advance(Reader[] readers) {
        Workers.stopIfInterrupted();
        boolean any = false;
        for (Reader reader : readers) {
            any |= reader.advance();
        }
        return any;
    }

    /** Reads an eighth of the queue into one place of the batch. */
    private final class Reader {
        private final int place;
        private final int phase;
        private final int end;
        private int at;

        // The positions of the present inputs, and of the targets that they have yet to predict.
        private int inputsFrom;
        private int inputsTo;
        private int target;
        private int targetsTo;

        Reader(int place, int phase) {
            this.place = place;
            this.phase = phase;
            at = (int) ((long) size * place / Batch.SIZE);
            end = (int) (size * (place + 1L) / Batch.SIZE);
        }

        /** Sets the place's next example, and returns whether there was one. */
        boolean advance() {
            while (target < targetsTo || at < end) {
                if (target == targetsTo) {
                    moveWindow();
                }
                int position = target++;
                if (batch.setTarget(place, words[position], inputsFrom <= position && position < inputsTo)) {
                    return true;
                }
            }
            return false;
        }

        /** The modes differ only here. Skip-gram predicts a window from a word, and the others words from their window. */
        private void moveWindow() {
            int piece = pieceOf[at];
            int pieceEnd = pieceStarts.getInt(piece + 1);
            Window window = Window.at(at, phase, settings.window);
            int from = Math.max(window.from(), pieceStarts.getInt(piece));
            int to = Math.min(window.to(), pieceEnd);
            int runEnd = Math.min(at + LONGEST_RUN, Math.min(end, pieceEnd));
            switch (settings.mode) {
                case SKIP_GRAM -> predict(at, at + 1, from, to);
                case PV_DBOW -> predict(at, at, at, runEnd);
                case CBOW, PV_DM -> predict(from, to, at, Math.min(runEnd, window.blockEnd()));
            }
            batch.setInputs(place, words, inputsFrom, inputsTo, documentRows.getInt(piece));
            at = settings.mode == Settings.Mode.SKIP_GRAM ? at + 1 : targetsTo;
        }

        private void predict(int inputsFrom, int inputsTo, int targetsFrom, int targetsTo) {
            this.inputsFrom = inputsFrom;
            this.inputsTo = inputsTo;
            this.target = targetsFrom;
            this.targetsTo = targetsTo;
        }
    }
}
