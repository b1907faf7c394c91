package firth.encoder;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.text.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncoderTest {
    private final TinyModel tiny = new TinyModel();

    @TempDir
    Path folder;

    @BeforeEach
    void writeModel() throws IOException {
        tiny.write(folder);
    }

    private static float[] unit(double[] vector) {
        double length = Math.sqrt(Arrays.stream(vector).map(v -> v * v).sum());
        return floats(Arrays.stream(vector).map(v -> v / length).toArray());
    }

    private static float[] floats(double[] values) {
        float[] floats = new float[values.length];
        IntStream.range(0, values.length).forEach(i -> floats[i] = (float) values[i]);
        return floats;
    }

    private float[] meanOf(String... pieces) {
        return unit(Stream.of(pieces)
                .flatMap(piece -> Stream.of(tiny.forward(piece)))
                .reduce(TinyModel::plus)
                .orElseThrow());
    }

    static double dot(float[] a, float[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    static void assertRefused(String expected, Executable action) {
        String message = assertThrows(FirthException.class, action).getMessage();
        assertTrue(message.contains(expected), message);
    }

    private void write(String file, String content) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), content);
    }

    @ParameterizedTest
    @CsvSource({"'Éa bc?', e ##a b ##c ?", "'', ''", "'a \uD83D 🙂 b', a ? [UNK] b"})
    void agreesWithPlainJava(String text, String tokens) {
        assertArrayEquals(meanOf(tokens), Encoder.load(folder).exact().embed(text), 1e-5f);
    }

    @Test
    void eightBitsAreCloseButVeryShortTextsAreExact() {
        Encoder encoder = Encoder.load(folder);
        assertFalse(encoder.isExact());
        assertTrue(encoder.exact().isExact());
        String six = "a b c d e f";
        assertEquals(1, dot(meanOf(six), encoder.embed(six)), 1e-3);
        assertFalse(Arrays.equals(encoder.exact().embed(six), encoder.embed(six)));
        assertArrayEquals(encoder.exact().embed("a b c d e"), encoder.embed("a b c d e"));
    }

    @Test
    void aModelThatRoundsBadlyIsNotRounded() throws IOException {
        // One huge value that the next matrices ignore, and beside which all others round to 0.
        tiny.tensors.get("encoder.layer.1.intermediate.dense.bias")[0][0] = 1e4;
        Stream.of(tiny.tensors.get("encoder.layer.1.output.dense.weight")).forEach(row -> row[0] = 0);
        assertArrayEquals(
                meanOf("a b c d e f"),
                Encoder.load(tiny.write(folder.resolve("odd"))).embed("a b c d e f"),
                1e-5f);
    }

    @Test
    void readsHalfPrecision() throws IOException {
        Encoder half = Encoder.load(tiny.write(folder.resolve("half"), true));
        assertArrayEquals(meanOf("a b c d"), half.exact().embed("a b c d"), 2e-3f);
    }

    @Test
    void aVectorDoesNotDependOnItsBatch() {
        Encoder encoder = Encoder.load(folder);
        List<Document> documents = Document.numbered(IntStream.range(0, 300)
                .mapToObj(i -> (Integer.toString(i * 7919, 36) + " ").repeat(i % 12))
                .toList());
        DenseSpace space = encoder.embed(documents);
        documents.forEach(document -> assertArrayEquals(encoder.embed(document.text()), space.vector(document.id())));
    }

    @Test
    void aLongTextIsReadInEvenPiecesThatEndWithWords() {
        Encoder encoder = Encoder.load(folder).exact();
        assertArrayEquals(meanOf("a ".repeat(30)), encoder.embed("a ".repeat(30)), 1e-5f);
        assertArrayEquals(meanOf("a ".repeat(16), "a ".repeat(15)), encoder.embed("a ".repeat(31)), 1e-5f);
        String text = "abc ".repeat(10) + "xyz";
        String word = "a ##b ##c ";
        assertArrayEquals(meanOf(word.repeat(5), word.repeat(5) + "x ##y ##z"), encoder.embed(text), 1e-5f);
        assertArrayEquals(
                floats(tiny.forward(word.repeat(5) + "x ##y ##z")[18]),
                encoder.tokens(text).vector("##z"),
                1e-4f);
        assertArrayEquals(meanOf("a " + "##a ".repeat(19), "##a ".repeat(20)), encoder.embed("a".repeat(40)), 1e-5f);
    }

    @Test
    void noTokenOfAHugeTextIsLost() {
        List<String> tokens =
                Encoder.load(folder).tokens("abcdef ".repeat(6000)).tokens();
        assertEquals("a##b##c##d##e##f".repeat(6000), String.join("", tokens));
    }

    @Test
    void tokenVectorsLeaveOutMarksAndPrefix() {
        Encoder encoder = Encoder.load(folder).exact().withPrefixes("q: ", "p: ");
        TokenVectors read = encoder.tokens("ab c");
        double[][] expected = tiny.forward("q : a ##b c");
        assertEquals(List.of("a", "##b", "c"), read.tokens());
        assertArrayEquals(floats(expected[4]), read.vector(1), 1e-4f);
        assertArrayEquals(encoder.embed("ab c"), read.textVector());
        float[][] picture = read.similarities(encoder.tokens("z"));
        assertEquals(3, picture.length);
        assertArrayEquals(
                new float[] {(float) dot(unit(expected[5]), unit(tiny.forward("q : z")[3]))}, picture[2], 1e-5f);
        assertEquals(0, read.similarities(encoder.tokens(""))[2].length);
        assertEquals(
                List.of("a", "##b", "c"), read.toTable().stringColumn("Token").asList());
        assertRefused("no position 3 among 3", () -> read.vector(3));
        assertRefused("no token \"ab\". The text's tokens begin [a, ##b, c]", () -> read.vector("ab"));
    }

    @Test
    void passagesAndQueriesGetTheirOwnPrefixes() throws IOException {
        write("config_sentence_transformers.json", "{\"prompts\": {\"query\": \"q: \", \"document\": \"d: \"}}");
        Encoder encoder = Encoder.load(folder).exact();
        DenseSpace passages = encoder.embedPassages(Document.numbered(List.of("a", "b")));
        assertArrayEquals(meanOf("d : b"), passages.vector("2"), 1e-5f);
        assertEquals(dot(meanOf("d : b"), meanOf("q : c")), passages.textSimilarities("c")[1], 1e-5);
        assertArrayEquals(
                passages.vector("2"),
                DenseSpace.load(passages.save(folder.resolve("saved"))).vector("2"));
    }

    @Test
    void e5IsKnownByItsName() throws IOException {
        assertEquals("", Encoder.load(folder).prefix());
        assertEquals(
                "query: ",
                Encoder.load(tiny.write(folder.resolve("multilingual-e5-base"))).prefix());
    }

    @Test
    void honoursThePoolingAndTheLength() throws IOException {
        write("1_Pooling/config.json", "{\"pooling_mode_cls_token\": true, \"pooling_mode_mean_tokens\": false}");
        write("sentence_bert_config.json", "{\"max_seq_length\": 4}");
        Encoder encoder = Encoder.load(folder).exact();
        double[] both = TinyModel.plus(tiny.forward("a b")[0], tiny.forward("c d")[0]);
        assertArrayEquals(unit(both), encoder.embed("a b c d"), 1e-5f);
        assertRefused(
                "its prefix fills them", () -> encoder.withPrefixes("q: ", "").embed("a"));
    }

    @Test
    void aNumberInQuotesCountsAndOtherTextIsRefused() throws IOException {
        write("sentence_bert_config.json", "{\"max_seq_length\": 4}");
        float[] inPieces = Encoder.load(folder).embed("a b c d");
        write("sentence_bert_config.json", "{\"max_seq_length\": \"4\"}");
        assertArrayEquals(inPieces, Encoder.load(folder).embed("a b c d"));
        write("sentence_bert_config.json", "{\"max_seq_length\": \"n/a\"}");
        assertRefused("max_seq_length is \"n/a\", which is not a number", () -> Encoder.load(folder));
    }

    @Test
    void runsAnExportedModel() throws IOException {
        // It gives a token the vector that is its id and then fifteen ones.
        Files.delete(folder.resolve("model.safetensors"));
        try (var export = getClass().getResourceAsStream("/encoder/ids.onnx")) {
            Files.copy(export, folder.resolve("model.onnx"));
        }
        TokenVectors read = Encoder.load(folder).tokens(List.of("a b", "c d")).getLast();
        assertEquals(TinyModel.VOCABULARY.indexOf("d"), read.vector(1)[0]);
        write("config.json", "{\"hidden_size\": 8}");
        assertRefused("not a vector of 8 floats", () -> Encoder.load(folder));
        write("model.onnx", "not a model");
        assertRefused("ONNX Runtime cannot run the model", () -> Encoder.load(folder));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        config.json           | {"hidden                                           | config.json is damaged
        config.json           | ''                                                 | config.json is damaged
        config.json           | {"model_type": "t5", "hidden_size": 16}            | of the type "t5"
        config.json           | {"model_type": "bert", "hidden_size": 16}          | do not belong together
        config.json           | {"architectures": ["BertForSequenceClassification"]} | not a sentence encoder
        modules.json          | [{"type": "sentence_transformers.models.Dense"}]   | a Dense module
        1_Pooling/config.json | {"pooling_mode_max_tokens": true}                  | pools by max
        1_Pooling/config.json | {"include_prompt": false}                          | leaves its prefix out
        tokenizer.json        | {}                                                 | tokenizer.json is damaged
        model.safetensors     | version https://git-lfs.github.com/spec/v1         | cut off or damaged
        """)
    void saysWhatIsWrongWithAModel(String file, String content, String expected) throws IOException {
        write(file, content);
        assertRefused(expected, () -> Encoder.load(folder));
    }

    @Test
    void saysWhatIsMissing() throws IOException {
        Path weights = folder.resolve("model.safetensors");
        Files.write(weights, Arrays.copyOf(Files.readAllBytes(weights), (int) Files.size(weights) - 1));
        assertRefused("cut off", () -> Encoder.load(folder));
        Files.delete(weights);
        assertRefused("neither model.safetensors nor", () -> Encoder.load(folder));
        Files.delete(folder.resolve("tokenizer.json"));
        assertRefused("It has no tokenizer.json", () -> Encoder.load(folder.toString()));
        assertRefused("name on Hugging Face with the owner", () -> Encoder.load("e5-small-v2"));
    }

    @Test
    void refusesWeightsThatAreNotNumbers() throws IOException {
        tiny.tensors.get("encoder.layer.1.output.LayerNorm.bias")[0][3] = Double.NaN;
        Path damaged = tiny.write(folder.resolve("damaged"));
        assertRefused("not numbers", () -> Encoder.load(damaged));
    }

    @Test
    void stopsWhenAsked() {
        Encoder encoder = Encoder.load(folder);
        Thread.currentThread().interrupt();
        assertRefused("Stopped", () -> encoder.embed("a b c"));
        assertEquals(TinyModel.WIDTH, encoder.embed("a b c").length);
    }
}
