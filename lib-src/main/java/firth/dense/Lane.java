package firth.dense;

import firth.core.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The one training loop: it turns queued text into examples, as the mode says, and has a {@link Batch} learn them. */
final class Lane {
    /** The window's radius is random, but holds for a few steps, which lets the processor predict the loops. */
    private static final int STEPS_PER_RADIUS = 8;

    private final Settings settings;
    private final Sampler sampler;
    private final int[] negatives;
    final Batch batch;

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
        int stretch = Math.ceilDiv(size, Batch.SIZE);
        int radius = 0;
        for (int step = 0; step < stretch; step++) {
            float rate = firstRate + (lastRate - firstRate) * step / stretch;
            if (step % STEPS_PER_RADIUS == 0) {
                Workers.stopIfInterrupted();
                radius = settings.mode.learnsWords() ? 1 + random.nextInt(settings.window) : 0;
            }
            for (int at = step; at < size; at += stretch) {
                visit(at, radius, rate, random);
            }
        }
        learn(lastRate, random);
        batch.finish();
        size = 0;
        pieceStarts.size(1);
        documentRows.clear();
    }

    private void visit(int at, int radius, float rate, SplittableRandom random) {
        int piece = pieceOf[at];
        int from = Math.max(at - radius, pieceStarts.getInt(piece));
        int to = Math.min(at + radius + 1, pieceStarts.getInt(piece + 1));
        int document = documentRows.getInt(piece);
        // Skip-gram makes an example of each word in the window. The other modes make one of them all.
        int width = settings.mode == Settings.Mode.SKIP_GRAM ? 1 : to - from;
        for (int start = from; start < to; start += width) {
            boolean hasInput = width > 1 || start != at || document != Batch.NONE;
            if (hasInput && batch.add(words, at, start, start + width, document)) {
                learn(rate, random);
            }
        }
    }

    private void learn(float rate, SplittableRandom random) {
        for (int k = 0; k < negatives.length; k++) {
            negatives[k] = sampler.negative(random);
        }
        batch.learn(negatives, rate);
    }
}
