package firth.internal.train;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.text.Corpus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Runs the epochs: shuffles the corpus, deals it to the lanes a round at a time, and merges what they learn. */
public final class Training {
    /** The n-th commonest word is merged about whenever a lane has read n times this many tokens. */
    private static final int TOKENS_PER_RANK = 125;

    /** A word has gone most of its way once its occurrences times the learning rate reach this. */
    private static final double SETTLED = 4;

    private static final int WORDS_PER_TASK = 64;

    private final Corpus corpus;
    private final Settings settings;
    private final Layout layout;
    private final Replicas replicas;
    private final Sampler sampler;
    private final List<Piece> pieces = new ArrayList<>();
    private final long tokens;
    private final Workers workers;

    private Training(Corpus corpus, Network network, Workers workers) {
        this.corpus = corpus;
        this.workers = workers;
        settings = network.settings();
        layout = network.layout();
        tokens = corpus.tokenCount();
        replicas = new Replicas(layout, network.weights(), settings.lanes);
        sampler = network.sampler();
        for (int d = 0; d < corpus.size(); d++) {
            pieces.addAll(Piece.cut(d, corpus.length(d)));
        }
    }

    /** Trains a network for the epochs that it has yet to do, and calls {@code afterEpoch} after each. */
    public static void run(Corpus corpus, Network network, int threads, Runnable afterEpoch) {
        Settings settings = network.settings();
        int done = network.losses().size();
        try (Workers workers = new Workers(Math.min(threads, settings.lanes));
                Progress progress = new Progress(
                        "Training " + settings.mode.title, (settings.epochs - done) * corpus.tokenCount())) {
            Training training = new Training(corpus, network, workers);
            for (int epoch = done; epoch < settings.epochs; epoch++) {
                network.losses().add(training.epoch(epoch, progress));
                afterEpoch.run();
            }
        }
        network.requireLearned();
    }

    /** Returns the mean loss of an example. An epoch's random numbers come from the seed and its number alone. */
    private double epoch(int epoch, Progress progress) {
        SplittableRandom random = new SplittableRandom(new SplittableRandom(settings.seed).nextLong() + epoch);
        List<Piece> shuffled = new ArrayList<>(pieces);
        Collections.shuffle(shuffled, random);
        double loss = 0;
        long examples = 0;
        for (Round round : Round.deal(shuffled, settings.lanes, epoch * tokens)) {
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
            float[] weights = replicas.of(number);
            batches[number] = new Batch(settings, layout, weights, weights, layout.wordRows());
            Lane lane = laneWith(round.hands().get(number), number, batches[number], streams.get(number));
            lane.train(rate(epoch, round.from()), rate(epoch, round.to()), streams.get(number));
        });
        return batches;
    }

    /** A lane that has borrowed a hand's documents, and queued its text. */
    private Lane laneWith(List<Piece> hand, int number, Batch batch, SplittableRandom random) {
        Lane lane = new Lane(
                settings, sampler, batch, hand.stream().mapToInt(Piece::length).sum());
        int[] documentRows = settings.mode.learnsDocuments() ? replicas.lend(number, hand) : null;
        for (int i = 0; i < hand.size(); i++) {
            Piece piece = hand.get(i);
            int[] text = corpus.tokenIds(piece.document(), piece.from(), piece.to());
            lane.queue(text, documentRows == null ? Batch.NONE : documentRows[i], random);
        }
        return lane;
    }

    /** Takes back each lane's documents, and makes the lanes agree on the words that are due. */
    private void merge(Round round, float rate) {
        int words = wordsDue(round);
        workers.run(settings.lanes + Math.ceilDiv(words, WORDS_PER_TASK), task -> {
            if (task < settings.lanes) {
                replicas.takeBack(task);
            } else {
                int first = (task - settings.lanes) * WORDS_PER_TASK;
                replicas.merge(first, Math.min(words, first + WORDS_PER_TASK), word -> hasSettled(word, round, rate));
            }
        });
    }

    /**
     * How many of the commonest words to merge. All are due when an epoch ends. Before that, whenever the tokens read pass
     * a multiple of a power of two, words are due in proportion to that power.
     */
    private int wordsDue(Round round) {
        long powerPassed = Long.highestOneBit(round.from() ^ round.to());
        long due = powerPassed / settings.lanes / TOKENS_PER_RANK;
        return round.to() == tokens ? layout.words() : (int) Math.min(layout.words(), due);
    }

    private boolean hasSettled(int word, Round round, float rate) {
        double tokensSinceMerged = Math.max((double) round.tokens(), (double) word * TOKENS_PER_RANK * settings.lanes);
        double occurrences = corpus.vocabulary().count(word) * Math.min(1, tokensSinceMerged / tokens);
        return occurrences * rate >= SETTLED;
    }
}
