package firth;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.data.Datasets;
import firth.data.VectorFiles;
import firth.dense.DenseSpace;
import firth.dense.Doc2Vec;
import firth.dense.Doc2VecModel;
import firth.dense.Word2Vec;
import firth.internal.store.AtomicFile;
import firth.pairs.Pair;
import firth.pairs.PairClassifier;
import firth.text.Corpus;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    @TempDir
    Path folder;

    private static final Corpus CORPUS = Fixtures.topics(12, 60);
    private static final Doc2Vec TRAINER =
            Doc2Vec.distributedMemory().dimensions(7).minCount(1).epochs(3);

    @Test
    void wordsComeBackWithTheirSettingsAndTokenizer() {
        Corpus latin = Corpus.of(Datasets.practice("aquinas").documents(), Tokenizer.latin());
        DenseSpace words = Word2Vec.cbow().dimensions(9).minCount(1).seed(4).train(latin);
        DenseSpace loaded = DenseSpace.load(words.save(folder.resolve("words")));
        assertEquals(Fixtures.bits(words), Fixtures.bits(loaded));
        assertEquals(words.origin(), loaded.origin());
        assertEquals(loaded.require("deus"), loaded.require("DEVS"));
    }

    @Test
    void aKeyWithASpaceComesBack() {
        DenseSpace space = DenseSpace.of(Map.of("new york", new float[] {1, 2}));
        assertArrayEquals(
                new float[] {1, 2},
                DenseSpace.load(space.save(folder.resolve("city"))).vector("new york"));
        assertRefused(() -> VectorFiles.writeText(space, folder.resolve("city.txt")), "new york");
    }

    @Test
    void aLambdaTokenizerIsAskedForAgain() {
        Tokenizer own = text -> List.of(text.split(" ", -1));
        Doc2VecModel model = TRAINER.train(Corpus.of(CORPUS.documents(), own));
        Path file = model.save(folder.resolve("model"));
        assertRefused(() -> Doc2VecModel.load(file), "load(path, tokenizer)");
        String text = CORPUS.documents().getFirst().text();
        assertArrayEquals(model.infer(text), Doc2VecModel.load(file, own).infer(text));
    }

    @Test
    void aPairModelGivesTheSameAnswers() {
        List<Pair> pairs = Datasets.practice("quora").pairs();
        PairClassifier model = PairClassifier.train(pairs);
        assertArrayEquals(
                model.probabilities(pairs),
                PairClassifier.load(model.save(folder.resolve("pairs"))).probabilities(pairs));
    }

    @Test
    void cutAlteredForeignAndNewerFilesAreRefused() throws IOException {
        Path whole = TRAINER.train(CORPUS).save(folder.resolve("whole"));
        byte[] bytes = Files.readAllBytes(whole);
        assertRefused(
                () -> Doc2VecModel.load(Fixtures.file(folder, "cut", Arrays.copyOf(bytes, bytes.length - 100))),
                "cut off");
        bytes[bytes.length - 2000] ^= 1;
        assertRefused(() -> Doc2VecModel.load(Fixtures.file(folder, "altered", bytes)), "damaged");
        assertRefused(() -> Doc2VecModel.load(Fixtures.resource("gensim.bin")), "VectorFiles.read");
        assertRefused(() -> DenseSpace.load(whole), "Doc2VecModel.load");
        Path newer = Fixtures.zip(folder.resolve("newer"), Map.of("firth.json", "{kind: DenseSpace, version: 99}"));
        assertRefused(() -> DenseSpace.load(newer), "version 99", "Update");
        assertRefused(
                () -> DenseSpace.load(Fixtures.zip(folder.resolve("blank"), Map.of("firth.json", ""))), "damaged");
        assertRefused(() -> DenseSpace.load(folder.resolve("absent")), "no such file");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Fixtures.file(folder, "notes", "old");
        assertRefused(
                () -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }),
                "notes",
                "the disk is full");
        assertEquals("old", Files.readString(file));
        assertArrayEquals(new String[] {"notes"}, folder.toFile().list());
    }
}
