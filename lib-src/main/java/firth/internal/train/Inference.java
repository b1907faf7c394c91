package firth.internal.train;

import firth.internal.simd.Rows;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Trains a vector for a new text, while the network stays as it is. */
public final class Inference {
    private final Network network;
    private final Sampler sampler;
    /** Making a desk takes longer than inferring a short text. */
    private final Queue<Desk> freeDesks = new ConcurrentLinkedQueue<>();

    public Inference(Network network) {
        this.network = network;
        sampler = new Sampler(network.counts().stream().mapToInt(count -> count).toArray(), network.settings().sample);
    }

    /** The text's vector, unless all of its words are unknown or are skipped as too common. */
    public Optional<float[]> vector(List<String> tokens) {
        int[] words = tokens.stream()
                .mapToInt(network.wordKeys()::indexOfToken)
                .filter(word -> word >= 0)
                .toArray();
        Settings settings = network.settings();
        Rows rows = network.layout().rows();
        // Starting from zero, no random vector is ever mistaken for an answer.
        Desk desk = Objects.requireNonNullElseGet(freeDesks.poll(), () -> new Desk(rows, rows.allocate(1), 1));
        desk.clear();
        Batch batch = new Batch(settings, network.layout(), desk, network.weights());
        Lane lane = new Lane(settings, sampler, batch, words.length);
        SplittableRandom random = new SplittableRandom(settings.seed);
        for (int epoch = 0; epoch < settings.allEpochs(); epoch++) {
            lane.queue(words, 0, random);
            lane.train(
                    settings.rate((double) epoch / settings.allEpochs()),
                    settings.rate((epoch + 1.0) / settings.allEpochs()),
                    random);
        }
        float[] vector = rows.get(desk.floats(), Batch.SCRATCH_ROWS);
        freeDesks.add(desk);
        return batch.examples == 0 ? Optional.empty() : Optional.of(vector);
    }
}
