package firth;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.dense.DenseSpace;
import firth.dense.Doc2Vec;
import firth.dense.Doc2VecModel;
import firth.pairs.PairClassifier;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files saved in format version 1 must open in every later release. Never save them anew. */
class FormatOneTest {
    @Test
    void words() {
        DenseSpace words = DenseSpace.load(Fixtures.resource("format-1/words.firth"));
        assertArrayEquals(new float[] {-0.21522374f, -0.20599085f}, words.vector("CAELUM"));
        assertEquals("CBOW", words.origin().settings().get("method"));
    }

    @Test
    void documents() {
        Doc2VecModel model = Doc2VecModel.load(Fixtures.resource("format-1/documents.firth"));
        assertArrayEquals(
                new float[] {-0.14433296f, 0.047391053f}, model.documents().vector("1"));
        assertArrayEquals(new float[] {-0.014692484f, 0.0047331685f}, model.infer("caelum et terra"));
    }

    @Test
    void pairs() {
        PairClassifier model = PairClassifier.load(Fixtures.resource("format-1/pairs.firth"));
        assertEquals(0.45330715, model.probability("How do I learn Java?", "How can I study Java?"), 1e-6);
    }

    @Test
    void aCheckpoint(@TempDir Path folder) throws IOException {
        Path file = Files.copy(Fixtures.resource("format-1/checkpoint.firth"), folder.resolve("checkpoint"));
        Corpus corpus = Corpus.of(Document.numbered(List.of("caelum et terra", "terra et mare")), Tokenizer.latin());
        Doc2VecModel model = Doc2Vec.distributedMemory()
                .dimensions(2)
                .minCount(1)
                .sample(0)
                .checkpoint(file)
                .train(corpus);
        assertArrayEquals(
                new float[] {-0.14433296f, 0.047391053f}, model.documents().vector("1"));
    }
}
