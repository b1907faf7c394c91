package firth.internal.train;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.text.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the epochs: shuffles the corpus, deals it to the lanes a round at a time, and merges what they learn. */
public final class Training {
    /** A round is this small a part of the training so far: young weights change fast, so lanes soon drift apart. */
    private static final int AGE_IN_ROUNDS = 500;

    // The tokens that a lane reads in a round. Short rounds cost time, as a lane sleeps after each.
    private static final int SHORTEST_ROUND = 8_000;
    private static final int LONGEST_ROUND = 400_000;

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

    private Training(Corpus corpus, Network network) {
        this.corpus = corpus;
        settings = network.settings();
        layout = network.layout();
        tokens = corpus.tokenCount();
        replicas = new Replicas(layout, network.weights(), settings.lanes);
        sampler = network.sampler();
        for (int d = 0; d < corpus.size(); d++) {
            pieces.addAll(Piece.cut(d, corpus.length(d)));
        }
    }

    public static Network run(Corpus corpus, Settings settings, int threads, @Nullable Path checkpointFile) {
        Checkpoint checkpoint = new Checkpoint(checkpointFile, corpus);
        Network network = checkpoint.resume(Network.untrained(corpus, settings));
        Training training = new Training(corpus, network);
        try (Workers workers = new Workers(Math.min(threads, settings.lanes));
                Progress progress = new Progress(
                        "Training " + settings.mode.title,
                        (settings.epochs - network.losses().size()) * training.tokens)) {
            for (int epoch = network.losses().size(); epoch < settings.epochs; epoch++) {
                network.losses().add(training.epoch(epoch, workers, progress));
                checkpoint.saveIfDue(network);
            }
        }
        network.requireLearned();
        return network;
    }

    /** Returns the mean loss of an example. */
    private double epoch(int epoch, Workers workers, Progress progress) {
        SplittableRandom random = new SplittableRandom(new SplittableRandom(settings.seed).nextLong() + epoch);
        List<Piece> order = new ArrayList<>(pieces);
        Collections.shuffle(order, random);
        Batch[] batches = new Batch[settings.lanes];
        double loss = 0;
        long examples = 0;
        long read = 0;
        for (int next = 0; next < order.size(); ) {
            long before = read;
            int roundLength =
                    Math.clamp((epoch * tokens + read) / AGE_IN_ROUNDS / settings.lanes, SHORTEST_ROUND, LONGEST_ROUND);
            float firstRate = settings.rate((epoch + (double) read / tokens) / settings.epochs);
            long share = Math.min(roundLength, Math.ceilDiv(tokens - read, settings.lanes));
            List<List<Piece>> hands = new ArrayList<>();
            for (long end = read + share; hands.size() < settings.lanes; end += share) {
                int first = next;
                for (; next < order.size() && read < end && next - first < Replicas.LOANS; next++) {
                    read += order.get(next).length();
                }
                hands.add(order.subList(first, next));
            }
            float lastRate = settings.rate((epoch + (double) read / tokens) / settings.epochs);
            List<SplittableRandom> streams =
                    Stream.generate(random::split).limit(settings.lanes).toList();
            workers.run(
                    settings.lanes,
                    i -> batches[i] = train(
                            i, hands.get(i), firstRate, lastRate, streams.get(i).split()));
            for (Batch batch : batches) {
                loss += batch.loss;
                examples += batch.examples;
            }

            merge(next == order.size() ? layout.words() : wordsDue(before, read), read - before, firstRate, workers);
            progress.note(String.format(
                    Locale.ROOT,
                    "epoch %d of %d, loss %.3f",
                    epoch + 1,
                    settings.epochs,
                    loss / Math.max(1, examples)));
            progress.advance(read - before);
        }
        return loss / Math.max(1, examples);
    }

    private Batch train(int number, List<Piece> hand, float firstRate, float lastRate, SplittableRandom random) {
        Batch batch = new Batch(settings, layout, replicas.of(number), replicas.of(number), layout.wordRows());
        Lane lane = new Lane(
                settings, sampler, batch, hand.stream().mapToInt(Piece::length).sum());
        int[] rows = settings.mode.learnsDocuments() ? replicas.lend(number, hand) : null;
        for (int i = 0; i < hand.size(); i++) {
            Piece piece = hand.get(i);
            lane.queue(
                    corpus.tokenIds(piece.document(), piece.from(), piece.to()),
                    rows == null ? Batch.NONE : rows[i],
                    random);
        }
        lane.train(firstRate, lastRate, random);
        return batch;
    }

    /** Whenever the tokens read pass a multiple of a power of two, words are merged in proportion to that power. */
    private int wordsDue(long readBefore, long read) {
        long period = Long.highestOneBit(readBefore ^ read);
        return (int) Math.min(layout.words(), period / settings.lanes / TOKENS_PER_RANK);
    }

    private void merge(int words, long roundTokens, float rate, Workers workers) {
        IntPredicate settled = word -> {
            double tokensUnmerged = Math.max((double) roundTokens, (double) word * TOKENS_PER_RANK * settings.lanes);
            return corpus.vocabulary().count(word) * Math.min(1, tokensUnmerged / tokens) * rate >= SETTLED;
        };
        workers.run(settings.lanes + Math.ceilDiv(words, WORDS_PER_TASK), task -> {
            if (task < settings.lanes) {
                replicas.takeBack(task);
            } else {
                int first = (task - settings.lanes) * WORDS_PER_TASK;
                replicas.merge(first, Math.min(words, first + WORDS_PER_TASK), settled);
            }
        });
    }
}
