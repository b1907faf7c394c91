package firth.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.io.Resources;
import com.google.gson.Gson;
import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.internal.fetch.Catalogue;
import firth.text.Document;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each catalogued model that has been downloaded. The expected vectors are from sentence-transformers 5.1.2. */
class RealModelTest {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Expected(String text, float[] vector) {}

    @ParameterizedTest
    @CsvSource({
        "encoder, intfloat/e5-small-v2",
        "minilm, sentence-transformers/all-MiniLM-L6-v2",
        "multilingual, sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    })
    void agreesWithSentenceTransformers(String name, String model) throws IOException {
        assumeTrue(Catalogue.isPresent(name, Datasets.folder()), "Get the model with: ./firth data " + name);
        String json = Resources.toString(Resources.getResource("encoder/" + name + ".json"), UTF_8);
        List<Expected> cases = List.of(new Gson().fromJson(json, Expected[].class));
        Encoder fast = Encoder.load(model);
        Encoder exact = fast.exact();
        DenseSpace together =
                fast.embed(Document.numbered(cases.stream().map(Expected::text).toList()));
        for (int i = 0; i < cases.size(); i++) {
            Expected expected = cases.get(i);
            assertEquals(1, EncoderTest.dot(expected.vector(), exact.embed(expected.text())), 0.001, expected.text());
            assertEquals(1, EncoderTest.dot(expected.vector(), fast.embed(expected.text())), 0.01, expected.text());
            assertArrayEquals(
                    fast.embed(expected.text()), together.vector(together.keys().get(i)));
        }
    }
}
