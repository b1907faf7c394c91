package firth.internal.train;

import firth.internal.simd.Rows;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Trains a vector for a new text, while the network stays as it is. */
public final class Inference {
    private final Network network;
    private final Sampler sampler;

    public Inference(Network network) {
        this.network = network;
        sampler = network.sampler();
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
        float[] own = rows.allocate(1 + Batch.SCRATCH_ROWS);
        Batch batch = new Batch(settings, network.layout(), network.weights(), own, 1);
        Lane lane = new Lane(settings, sampler, batch, words.length);
        SplittableRandom random = new SplittableRandom(settings.seed);
        for (int epoch = 0; epoch < settings.epochs; epoch++) {
            lane.queue(words, 0, random);
            lane.train(
                    settings.rate((double) epoch / settings.epochs),
                    settings.rate((epoch + 1.0) / settings.epochs),
                    random);
        }
        return batch.examples == 0 ? Optional.empty() : Optional.of(rows.get(own, 0));
    }
}
