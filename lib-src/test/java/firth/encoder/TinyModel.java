package firth.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A BERT with random weights whose tokens are single letters, and the same network in plain Java to check against. */
public final class TinyModel {
    static final int WIDTH = 16, HEADS = 2, LAYERS = 2, LENGTH = 32;
    static final List<String> VOCABULARY = Stream.concat(
                    Stream.of("[UNK]", "[CLS]", "[SEP]"),
                    "abcdefghijklmnopqrstuvwxyz0123456789:?"
                            .chars()
                            .mapToObj(Character::toString)
                            .flatMap(letter -> Stream.of(letter, "##" + letter)))
            .toList();

    final Map<String, double[][]> tensors = new LinkedHashMap<>();
    private final Random random = new Random(1);

    public TinyModel() {
        add("embeddings.word_embeddings.weight", VOCABULARY.size(), WIDTH, 1);
        add("embeddings.position_embeddings.weight", LENGTH, WIDTH, 0.3);
        add("embeddings.token_type_embeddings.weight", 2, WIDTH, 0.3);
        addNorm("embeddings.LayerNorm");
        for (int layer = 0; layer < LAYERS; layer++) {
            String name = "encoder.layer." + layer + ".";
            for (String part : List.of("self.query", "self.key", "self.value", "output.dense")) {
                addDense(name + "attention." + part, WIDTH, WIDTH);
            }
            addNorm(name + "attention.output.LayerNorm");
            addDense(name + "intermediate.dense", 3 * WIDTH, WIDTH);
            addDense(name + "output.dense", WIDTH, 3 * WIDTH);
            addNorm(name + "output.LayerNorm");
        }
    }

    private void add(String name, int rows, int columns, double size) {
        tensors.put(
                name,
                Stream.generate(() -> random.doubles(columns, -size, size).toArray())
                        .limit(rows)
                        .toArray(double[][]::new));
    }

    private void addDense(String name, int outputs, int inputs) {
        add(name + ".weight", outputs, inputs, 0.3);
        add(name + ".bias", 1, outputs, 0.2);
    }

    private void addNorm(String name) {
        tensors.put(
                name + ".weight",
                new double[][] {random.doubles(WIDTH, 0.7, 1.3).toArray()});
        add(name + ".bias", 1, WIDTH, 0.2);
    }

    public Path write(Path folder) throws IOException {
        return write(folder, false);
    }

    Path write(Path folder, boolean half) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("config.json"), """
            {"model_type": "bert", "hidden_size": 16, "num_attention_heads": 2, "num_hidden_layers": 2,
             "max_position_embeddings": 32}""");
        Map<String, Integer> ids = new LinkedHashMap<>();
        VOCABULARY.forEach(token -> ids.put(token, ids.size()));
        Files.writeString(folder.resolve("tokenizer.json"), """
            {"truncation": {"max_length": 8, "strategy": "LongestFirst", "stride": 0},
             "normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
             "pre_tokenizer": {"type": "BertPreTokenizer"},
             "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
             "model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
                       "max_input_chars_per_word": 100, "vocab": %s}}""".formatted(new Gson().toJson(ids)));
        Files.write(folder.resolve("model.safetensors"), safetensors(half));
        return folder;
    }

    private byte[] safetensors(boolean half) {
        ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        Map<String, Object> index = new LinkedHashMap<>(Map.of("__metadata__", Map.of("format", "pt")));
        tensors.forEach((name, rows) -> {
            int start = data.position();
            for (double value : Stream.of(rows).flatMapToDouble(Arrays::stream).toArray()) {
                var _ = half ? data.putShort(Float.floatToFloat16((float) value)) : data.putFloat((float) value);
            }
            List<Integer> shape = rows.length == 1 ? List.of(rows[0].length) : List.of(rows.length, rows[0].length);
            index.put(
                    name,
                    Map.of(
                            "dtype",
                            half ? "F16" : "F32",
                            "shape",
                            shape,
                            "data_offsets",
                            List.of(start, data.position())));
        });
        byte[] json = new Gson().toJson(index).getBytes(UTF_8);
        return ByteBuffer.allocate(8 + json.length + data.position())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(json.length)
                .put(json)
                .put(data.flip())
                .array();
    }

    /** The vectors of [CLS], of the tokens that the text lists with spaces between them, and of [SEP]. */
    double[][] forward(String spaced) {
        String[] tokens = ("[CLS] " + spaced + " [SEP]").split(" +", -1);
        double[][] x = new double[tokens.length][];
        Arrays.setAll(x, t -> {
            double[] word = tensors.get("embeddings.word_embeddings.weight")[VOCABULARY.indexOf(tokens[t])];
            double[] position = tensors.get("embeddings.position_embeddings.weight")[t];
            double[] type = tensors.get("embeddings.token_type_embeddings.weight")[0];
            return normalise(plus(plus(word, position), type), "embeddings.LayerNorm");
        });
        for (int layer = 0; layer < LAYERS; layer++) {
            String name = "encoder.layer." + layer + ".";
            double[][] before = x.clone();
            Arrays.setAll(x, t -> {
                double[] mixed = dense(attend(before, t, name + "attention.self."), name + "attention.output.dense");
                double[] y = normalise(plus(before[t], mixed), name + "attention.output.LayerNorm");
                double[] wide = Arrays.stream(dense(y, name + "intermediate.dense"))
                        .map(v -> v * (1 + org.hipparchus.special.Erf.erf(v / Math.sqrt(2))) / 2)
                        .toArray();
                return normalise(plus(y, dense(wide, name + "output.dense")), name + "output.LayerNorm");
            });
        }
        return x;
    }

    private double[] attend(double[][] x, int token, String name) {
        int size = WIDTH / HEADS;
        double[] query = dense(x[token], name + "query");
        double[] mixed = new double[WIDTH];
        double[] totals = new double[HEADS];
        for (double[] other : x) {
            double[] key = dense(other, name + "key");
            double[] value = dense(other, name + "value");
            for (int head = 0; head < HEADS; head++) {
                int from = head * size;
                double score = IntStream.range(from, from + size)
                        .mapToDouble(i -> query[i] * key[i])
                        .sum();
                double weight = Math.exp(score / Math.sqrt(size));
                totals[head] += weight;
                IntStream.range(from, from + size).forEach(i -> mixed[i] += weight * value[i]);
            }
        }
        Arrays.setAll(mixed, i -> mixed[i] / totals[i / size]);
        return mixed;
    }

    private double[] dense(double[] x, String name) {
        double[] product = Stream.of(tensors.get(name + ".weight"))
                .mapToDouble(row -> IntStream.range(0, x.length)
                        .mapToDouble(i -> row[i] * x[i])
                        .sum())
                .toArray();
        return plus(product, tensors.get(name + ".bias")[0]);
    }

    private double[] normalise(double[] x, String name) {
        double mean = Arrays.stream(x).sum() / WIDTH;
        double spread =
                Math.sqrt(Arrays.stream(x).map(v -> (v - mean) * (v - mean)).sum() / WIDTH);
        double[] scaled = new double[WIDTH];
        Arrays.setAll(scaled, i -> (x[i] - mean) / spread * tensors.get(name + ".weight")[0][i]);
        return plus(scaled, tensors.get(name + ".bias")[0]);
    }

    static double[] plus(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] + b[i]).toArray();
    }
}
