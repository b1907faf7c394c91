package firth.internal.transformer;

import com.google.common.base.Suppliers;
import firth.internal.transformer.Session.Input;
import firth.internal.transformer.Weights.Tensor;
import java.lang.foreign.Arena;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A model of the BERT family, run from its published weights. Java looks up the tokens, and the graph does the rest. */
final class Bert implements Network {
    /** The marks at a text's ends round badly, and in a text of fewer tokens than this they are much of the mean. */
    private static final int SHORTEST_QUANTISED = 8;

    private static final String TYPES = "embeddings.token_type_embeddings.weight";

    private final Weights weights;
    private final Config config;
    private final Supplier<Session> exact;
    private final Supplier<Session> fast;

    Bert(Weights weights, Config config, boolean quantised) {
        this.weights = weights;
        this.config = config;
        exact = Suppliers.memoize(() -> open(false));
        fast = quantised ? Suppliers.memoize(() -> open(true)) : exact;
    }

    private Session open(boolean quantised) {
        try (Arena arena = Arena.ofConfined()) {
            return Session.of(new BertGraph(weights, config, quantised).model(arena));
        }
    }

    @Override
    public float[] run(List<int[]> sequences) {
        int length = sequences.getFirst().length;
        Map<String, Input> inputs = new HashMap<>();
        inputs.put(BertGraph.TOKENS, new Input(lookUp(sequences), sequences.size(), length, config.width()));
        if (config.isMpnet()) {
            inputs.put(BertGraph.DISTANCES, new Input(distances(length), 1, config.heads(), length, length));
        }
        return (length < SHORTEST_QUANTISED ? exact : fast).get().run(inputs);
    }

    /** Each token starts as the sum of vectors for its word piece, its position, and being in the first sentence. */
    private FloatBuffer lookUp(List<int[]> sequences) {
        Tensor words = weights.get("embeddings.word_embeddings.weight");
        Tensor positions = weights.get("embeddings.position_embeddings.weight");
        float[] type = weights.has(TYPES) ? weights.get(TYPES).row(0) : new float[config.width()];
        FloatBuffer all = FloatBuffer.allocate(sequences.size() * sequences.getFirst().length * type.length);
        for (int[] ids : sequences) {
            for (int at = 0; at < ids.length; at++) {
                float[] vector = words.row(ids[at]);
                float[] position = positions.row(config.firstPosition() + at);
                for (int i = 0; i < vector.length; i++) {
                    vector[i] += type[i] + position[i];
                }
                all.put(vector);
            }
        }
        return all.flip();
    }

    private FloatBuffer distances(int length) {
        float[] table = weights.get("encoder.relative_attention_bias.weight").all();
        int heads = config.heads();
        float[] biases = new float[heads * length * length];
        for (int from = 0; from < length; from++) {
            for (int to = 0; to < length; to++) {
                int row = bucket(to - from) * heads;
                for (int head = 0; head < heads; head++) {
                    biases[(head * length + from) * length + to] = table[row + head];
                }
            }
        }
        return FloatBuffer.wrap(biases);
    }

    /** MPNet tells apart 16 distances each way: 0 to 7, and then two for each doubling. */
    static int bucket(int offset) {
        int distance = Math.abs(offset);
        int doublingsOfSquare = 31 - Integer.numberOfLeadingZeros(distance * distance / 64);
        return (offset > 0 ? 16 : 0) + (distance < 8 ? distance : Math.min(15, 8 + doublingsOfSquare));
    }
}
