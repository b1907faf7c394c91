package firth.internal.transformer;

import static firth.internal.transformer.Graph.FUSED;

import firth.internal.runtime.Workers;
import firth.internal.transformer.Weights.Tensor;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * BERT's layers as an ONNX graph. Its input is a batch of texts of one length, so nothing is padded.
 *
 * <p>With {@code quantised}, matrices are multiplied as 8-bit integers. Each token has a scale of its own: the usual
 * exports share one in the whole batch, which makes a text's vector depend on its neighbours.
 */
final class BertGraph {
    static final String TOKENS = "tokens";
    /** What MPNet adds to the attention between two positions. */
    static final String DISTANCES = "distances";

    /** Without VNNI, a processor adds pairs of products in 16 bits, where larger weights would overflow. */
    private static final int LARGEST_WEIGHT = 63;

    /** A matrix with a row for each token. If it is in bytes, {@code scales} says what 1 stands for in each row. */
    private record Rows(String values, String scales) {}

    private final Graph graph = new Graph();
    private final Weights weights;
    private final Config config;
    private final boolean quantised;

    BertGraph(Weights weights, Config config, boolean quantised) {
        this.weights = weights;
        this.config = config;
        this.quantised = quantised;
    }

    ByteBuffer model(Arena arena) {
        String input = graph.input(TOKENS);
        String distances = config.isMpnet() ? graph.input(DISTANCES) : "";
        String batch = graph.apply("Shape", input);
        String x = graph.apply(
                "LayerNormalization",
                Map.of("epsilon", config.epsilon()),
                flat(input),
                vector("embeddings.LayerNorm.weight"),
                vector("embeddings.LayerNorm.bias"));
        for (int layer = 0; layer < config.layers(); layer++) {
            Workers.stopIfInterrupted();
            String name = "encoder.layer." + layer + ".";
            x = feedForward(name, attention(name + "attention.", x, batch, distances));
        }
        return graph.model(graph.apply("Reshape", x, batch), arena);
    }

    private String attention(String name, String x, String batch, String distances) {
        String[] parts = config.isMpnet()
                ? new String[] {"attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"}
                : new String[] {"self.query", "self.key", "self.value", "output.dense", "output.LayerNorm"};
        Rows rows = rows(x);
        int width = config.width();
        String[] projected = new String[3];
        float[] biases = new float[3 * width];
        for (int i = 0; i < 3; i++) {
            projected[i] = graph.apply("Reshape", multiply(rows, name + parts[i]), batch);
            System.arraycopy(weights.get(name + parts[i] + ".bias").all(), 0, biases, i * width, width);
        }
        String mixed = graph.apply(
                FUSED + ".MultiHeadAttention",
                Map.of("num_heads", config.heads()),
                projected[0],
                projected[1],
                projected[2],
                graph.floats(biases, biases.length),
                "",
                distances);
        return addAndNormalise(x, flat(mixed), name + parts[3], name + parts[4]);
    }

    private String feedForward(String name, String x) {
        String wide = multiply(rows(x), name + "intermediate.dense");
        String active = graph.apply(FUSED + ".BiasGelu", wide, vector(name + "intermediate.dense.bias"));
        return addAndNormalise(x, active, name + "output.dense", name + "output.LayerNorm");
    }

    private String addAndNormalise(String x, String change, String dense, String norm) {
        return graph.apply(
                FUSED + ".SkipLayerNormalization",
                Map.of("epsilon", config.epsilon()),
                multiply(rows(change), dense),
                x,
                vector(norm + ".weight"),
                vector(norm + ".bias"),
                vector(dense + ".bias"));
    }

    private Rows rows(String x) {
        if (!quantised) {
            return new Rows(x, "");
        }
        String most = graph.apply("ReduceMax", x, graph.longs(1));
        String least = graph.apply("ReduceMin", x, graph.longs(1));
        String largest = graph.apply("Max", most, graph.apply("Neg", least), graph.scalar(1e-9f));
        String scales = graph.apply("Div", largest, graph.scalar(127));
        String list = graph.apply("Reshape", scales, graph.longs(-1));
        String zeros = graph.apply("Expand", graph.unsignedByte(128), graph.apply("Shape", list));
        return new Rows(graph.apply("QuantizeLinear", Map.of("axis", 0), x, list, zeros), scales);
    }

    /** The rows times a layer's matrix. Whoever uses the product adds the bias, which saves a pass over it. */
    private String multiply(Rows rows, String layer) {
        Tensor matrix = weights.get(layer + ".weight");
        int outputs = matrix.rows();
        int inputs = matrix.columns();
        if (!quantised) {
            String floats = matrix.half()
                    ? graph.floats(matrix.all(), outputs, inputs)
                    : graph.floats(matrix.bytes(), outputs, inputs);
            return graph.apply("Gemm", Map.of("transB", 1), rows.values(), floats);
        }
        byte[] bytes = new byte[inputs * outputs];
        float[] scales = new float[outputs];
        for (int output = 0; output < outputs; output++) {
            scales[output] = quantise(matrix.row(output), bytes, output, outputs);
        }
        return graph.apply(
                FUSED + ".MatMulIntegerToFloat",
                rows.values(),
                graph.signedBytes(bytes, inputs, outputs),
                rows.scales(),
                graph.floats(scales, outputs),
                graph.unsignedByte(128),
                graph.signedBytes(
                        new byte[] {0})); // optional, but without it ONNX Runtime aborts where there is no VNNI
    }

    /** Writes the values, rounded, into one column of a matrix of bytes, and returns what 1 stands for there. */
    private static float quantise(float[] values, byte[] bytes, int column, int columns) {
        float largest = 1e-9f;
        for (float value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        float factor = LARGEST_WEIGHT / largest;
        for (int i = 0; i < values.length; i++) {
            bytes[i * columns + column] = (byte) Math.round(values[i] * factor);
        }
        return largest / LARGEST_WEIGHT;
    }

    private String flat(String batch) {
        return graph.apply("Reshape", batch, graph.longs(-1, config.width()));
    }

    private String vector(String name) {
        float[] values = weights.get(name).all();
        return graph.floats(values, values.length);
    }
}
