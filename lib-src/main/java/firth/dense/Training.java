package firth.dense;

import firth.core.Progress;
import firth.core.Workers;
import firth.text.Corpus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Runs the epochs: shuffles the corpus, deals it to the lanes a round at a time, and merges what they learn. */
final class Training {
    /** A training has about this many rounds. Fewer cost quality; more cost time, as a lane sleeps after each. */
    private static final int ROUNDS = 200;

    /** Words are merged after every round if there are this many tokens in a lane's round for each of them. */
    private static final int TOKENS_PER_HOT_WORD = 125;

    private static final int ROWS_PER_TASK = 128;

    private final Corpus corpus;
    private final Settings settings;
    private final Layout layout;
    private final Replicas replicas;
    private final Sampler sampler;
    private final List<Piece> pieces = new ArrayList<>();
    private final long tokens;

    /** The tokens that each lane reads between two merges. */
    private final int roundLength;

    private Training(Corpus corpus, Network network) {
        this.corpus = corpus;
        settings = network.settings();
        layout = network.layout();
        tokens = corpus.tokenCount();
        roundLength = Math.clamp(tokens * settings.epochs / ROUNDS / settings.lanes, 32_000, 400_000);
        replicas = new Replicas(layout, network.weights(), settings.lanes);
        sampler = network.sampler();
        for (int d = 0; d < corpus.size(); d++) {
            pieces.addAll(Piece.cut(d, corpus.length(d)));
        }
    }

    static Network run(Corpus corpus, Settings settings, Trainer.Execution execution) {
        Checkpoint checkpoint = new Checkpoint(execution.checkpoint(), corpus);
        Network network = checkpoint.resume(Network.untrained(corpus, settings));
        Training training = new Training(corpus, network);
        try (Workers workers = new Workers(Math.min(execution.threads(), settings.lanes));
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
        for (int round = 1, next = 0; next < order.size(); round++) {
            float firstRate = settings.rate((epoch + (double) read / tokens) / settings.epochs);
            long share = Math.min(roundLength, Math.ceilDiv(tokens - read, settings.lanes));
            List<List<Piece>> hands = new ArrayList<>();
            for (long end = read + share; hands.size() < settings.lanes; end += share) {
                int first = next;
                for (; next < order.size() && read < end; next++) {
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
                            replicas.of(i),
                            hands.get(i),
                            firstRate,
                            lastRate,
                            streams.get(i).split()));
            for (Batch batch : batches) {
                loss += batch.loss;
                examples += batch.examples;
            }
            merge(next == order.size() ? layout.size() : rowsDue(round), workers);
            progress.note(String.format(
                    Locale.ROOT,
                    "epoch %d of %d, loss %.3f",
                    epoch + 1,
                    settings.epochs,
                    loss / Math.max(1, examples)));
            progress.advance(hands.stream()
                    .flatMap(List::stream)
                    .mapToLong(Piece::length)
                    .sum());
        }
        return loss / Math.max(1, examples);
    }

    private Batch train(float[] weights, List<Piece> hand, float firstRate, float lastRate, SplittableRandom random) {
        Batch batch = new Batch(settings, layout, weights, weights, layout.size());
        Lane lane = new Lane(
                settings, sampler, batch, hand.stream().mapToInt(Piece::length).sum());
        for (Piece piece : hand) {
            int row = settings.mode.learnsDocuments() ? layout.document(piece.document()) : Batch.NONE;
            lane.queue(corpus.tokenIds(piece.document(), piece.from(), piece.to()), row, random);
        }
        lane.train(firstRate, lastRate, random);
        return batch;
    }

    /** A word half as common changes half as fast, so twice as many words are merged every second round, and so on. */
    private int rowsDue(int round) {
        return layout.output(
                (int) Math.min(layout.words(), (long) roundLength / TOKENS_PER_HOT_WORD * Integer.lowestOneBit(round)));
    }

    private void merge(int rows, Workers workers) {
        workers.run(
                Math.ceilDiv(rows, ROWS_PER_TASK),
                task -> replicas.merge(task * ROWS_PER_TASK, Math.min(rows, (task + 1) * ROWS_PER_TASK)));
    }
}
