package firth.internal.train;

import com.google.common.collect.Lists;
import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.text.Corpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Runs the epochs: shuffles the corpus, deals it to the lanes a round at a time, and merges what they learn. */
public final class Training {
    /** A row has gone much of its way once the steps that it takes in a round, times the learning rate, reach this. */
    private static final double SETTLED = 4;

    /** A training of at least this many epochs shuffles all of the pieces anew in each. */
    private static final int MANY_EPOCHS = 32;

    /** Runs numbered tasks, and waits for them all. */
    interface Crew {
        void run(int count, IntConsumer task);
    }

    private final Material material;
    private final Settings settings;
    private final Layout layout;
    private final float[] weights;
    private final Desk[] desks;
    private final Sampler sampler;
    private final long tokens;
    private final Crew workers;

    Training(Corpus corpus, Network network, Crew workers) {
        material = new Material(corpus, network);
        this.workers = workers;
        settings = network.settings();
        layout = network.layout();
        tokens = corpus.tokenCount();
        weights = network.weights();
        desks = new Desk[settings.lanes];
        Arrays.setAll(desks, _ -> new Desk(layout.rows(), weights, layout.size()));
        Collections.shuffle(material.pieces, new SplittableRandom(settings.seed).split());
        sampler = new Sampler(material.counts, settings.sample);
    }

    /** Trains a network for the epochs that it has yet to do, and calls {@code afterEpoch} after each. */
    public static void run(Corpus corpus, Network network, int threads, Runnable afterEpoch) {
        Settings settings = network.settings();
        int done = network.losses().size() - settings.earlierEpochs;
        try (Workers workers = new Workers(Math.min(threads, settings.lanes));
                Progress progress = new Progress(
                        "Training " + settings.mode.title, (settings.epochs - done) * corpus.tokenCount())) {
            Training training = new Training(corpus, network, workers::run);
            for (int epoch = done; epoch < settings.epochs; epoch++) {
                network.losses().add(training.epoch(epoch, progress));
                afterEpoch.run();
            }
        }
        network.requireLearned();
    }

    /** Returns the mean loss of an example. An epoch's random numbers come from the seed and its number alone. */
    double epoch(int epoch, Progress progress) {
        SplittableRandom random =
                new SplittableRandom(new SplittableRandom(settings.seed).nextLong() + settings.earlierEpochs + epoch);
        double loss = 0;
        long examples = 0;
        for (Round round : Round.deal(shuffled(random), settings, epoch * tokens)) {
            for (Batch batch : trainLanes(epoch, round, random)) {
                loss += batch.loss;
                examples += batch.examples;
            }
            merge(round, rate(epoch, round.from()));
            progress.note(String.format(
                    Locale.ROOT,
                    "epoch %d of %d, loss %.3f",
                    epoch + 1,
                    settings.epochs,
                    loss / Math.max(1, examples)));
            progress.advance(round.tokens());
        }
        return loss / Math.max(1, examples);
    }

    /**
     * In a short training a piece stays in its own part of the epoch. One that is read early in the first, when the words
     * know nothing, is then read early in the last too, while the learning rate is still of use.
     */
    private List<Piece> shuffled(SplittableRandom random) {
        List<Piece> pieces = new ArrayList<>(material.pieces);
        int partLength = Math.ceilDiv(pieces.size(), Math.ceilDiv(MANY_EPOCHS, settings.epochs));
        Lists.partition(pieces, partLength).forEach(part -> Collections.shuffle(part, random));
        return pieces;
    }

    private float rate(int epoch, long tokensRead) {
        return settings.rate((epoch + (double) tokensRead / tokens) / settings.epochs);
    }

    /** Each lane learns from its hand, with its own weights and its own random numbers. */
    private Batch[] trainLanes(int epoch, Round round, SplittableRandom random) {
        List<SplittableRandom> streams = Stream.generate(() -> random.split().split())
                .limit(settings.lanes)
                .toList();
        Batch[] batches = new Batch[settings.lanes];
        workers.run(settings.lanes, number -> {
            desks[number].clear();
            batches[number] = new Batch(settings, layout, desks[number], null);
            Lane lane = laneWith(round.hands().get(number), batches[number], streams.get(number));
            lane.train(rate(epoch, round.from()), rate(epoch, round.to()), streams.get(number));
        });
        return batches;
    }

    /** A lane that has queued a hand's text. */
    private Lane laneWith(List<Piece> hand, Batch batch, SplittableRandom random) {
        Lane lane = new Lane(
                settings, sampler, batch, hand.stream().mapToInt(Piece::length).sum());
        for (Piece piece : hand) {
            lane.queue(material.words(piece), material.documentRow(piece), random);
        }
        return lane;
    }

    private void merge(Round round, float rate) {
        double pace = (double) rate * round.tokens() / tokens;
        IntPredicate hasSettled = row -> hasSettled(row, pace);
        int blocks = Math.ceilDiv(layout.size(), Long.SIZE);
        int tasks = 4 * settings.lanes;
        workers.run(tasks, task -> {
            Merge merge = new Merge(desks, weights, layout.rows());
            for (int block = task; block < blocks; block += tasks) {
                merge.block(block, hasSettled);
            }
        });
    }

    /** A document is in several lanes only if it is long, and it has then settled in each. */
    private boolean hasSettled(int row, double pace) {
        if (row >= layout.wordRows()) {
            return true;
        }
        int word = row / layout.rowsPerWord();
        int steps = row == layout.output(word) ? 1 + settings.negatives : settings.window;
        int times = settings.mode == Settings.Mode.SKIP_GRAM ? settings.window : 1; // it takes no mean of a window
        return pace * material.counts[word] * steps * times >= SETTLED;
    }
}
