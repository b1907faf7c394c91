package firth.dense;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.core.Progress;
import firth.internal.store.ModelFile;
import firth.internal.train.Network;
import firth.internal.train.Start;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private static final Corpus TOPICS = Fixtures.topics(200, 500);
    private static final Doc2Vec SMALL = Doc2Vec.distributedMemory()
            .dimensions(20)
            .minCount(1)
            .sample(0)
            .epochs(10)
            .lanes(2);

    @TempDir
    Path folder;

    @AfterEach
    void stopListening() {
        Progress.listen(_ -> {});
    }

    @Test
    void everyModeFindsTheTopicsOnAnyNumberOfThreads() {
        for (Word2Vec trainer : List.of(
                Word2Vec.cbow().dimensions(20).epochs(5).lanes(3),
                Word2Vec.skipGram().dimensions(20).epochs(5).lanes(2))) {
            DenseSpace words = trainer.threads(1).train(TOPICS);
            words.neighbors("t2w7", 20).forEach(match -> assertTrue(match.key().startsWith("t2")));
            assertEquals(Fixtures.bits(words), Fixtures.bits(trainer.threads(3).train(TOPICS)));
            assertNotEquals(Fixtures.bits(words), Fixtures.bits(trainer.seed(2).train(TOPICS)));
        }
        for (Doc2Vec trainer :
                List.of(SMALL, Doc2Vec.bagOfWords().dimensions(20).epochs(10).lanes(8))) {
            Doc2VecModel model = trainer.threads(1).train(TOPICS);
            float[] inferred = model.infer(TOPICS.document("1").text());
            model.documents()
                    .neighbors(inferred, 10)
                    .forEach(match -> assertEquals(1, Integer.parseInt(match.key()) % 4));
            assertEquals(
                    Fixtures.bits(model.documents()),
                    Fixtures.bits(trainer.threads(3).train(TOPICS).documents()));
        }
    }

    @Test
    void inferenceRepeatsAndChangesNothing() throws IOException {
        Doc2VecModel model = SMALL.epochs(2).train(TOPICS);
        Path before = model.save(folder.resolve("before"));
        float[] first = model.infer("t0w1 t0w2 t0w3");
        assertFalse(Arrays.equals(first, model.infer("t1w1 t1w2")));
        assertArrayEquals(first, model.infer("t0w1 t0w2 t0w3"));
        assertEquals(-1, Files.mismatch(before, model.save(folder.resolve("after"))));
        assertRefused(() -> model.infer("t0x1"), "t0x1", "t0w1");
        assertRefused(() -> model.infer(""), "no words");
    }

    @Test
    void aTextOfOnlyVeryCommonWordsIsLeftOutOfABatch() {
        Corpus corpus = Fixtures.corpus("the ".repeat(20_000), "rivers flood in spring");
        Doc2VecModel model = SMALL.sample(1e-4).epochs(2).train(corpus);
        DenseSpace inferred = model.infer(Document.numbered(List.of("rivers flood", "the", "unknown")));
        assertEquals(List.of("1"), inferred.keys());
        assertEquals(List.of("2", "3"), inferred.leftOut());
        assertRefused(() -> model.infer("the"), "very common");
    }

    @Test
    void theEndOfALongDocumentIsTrained() {
        Corpus corpus = Fixtures.corpus("a b ".repeat(5000) + "x y ".repeat(10));
        Network start = Start.from(Network.empty(), corpus, SMALL.settings);
        float[] untrained = start.wordVector(start.wordKeys().indexOf("x"));
        assertFalse(Arrays.equals(untrained, SMALL.train(corpus).words().vector("x")));
    }

    @Test
    void unevenDocumentsAreAllVisitedInAnEpoch() {
        Corpus corpus = Fixtures.corpus("a b ".repeat(25), "a", "b", "a");
        Doc2Vec trainer = SMALL.threads(2).epochs(2);
        DenseSpace untrained = new Doc2VecModel(Start.from(Network.empty(), corpus, trainer.settings)).documents();
        DenseSpace trained = trainer.train(corpus).documents();
        trained.keys().forEach(id -> assertFalse(Arrays.equals(untrained.vector(id), trained.vector(id)), id));
    }

    @Test
    void idsAreNamesAndAnUnknownDocumentIsLeftOut() {
        List<Document> documents = List.of(
                new Document("7", "", "a b a b"), new Document("odd", "", "z"), new Document("9000000", "", "b a"));
        DenseSpace space =
                SMALL.minCount(2).train(Corpus.of(documents, Tokenizer.words())).documents();
        assertEquals(List.of("7", "9000000"), space.keys());
        assertTrue(space.toString().contains("odd"));
        assertRefused(() -> space.neighbors("odd", 1), "left out");
    }

    @Test
    void badSettingsAreNamed() {
        assertRefused(
                () -> Word2Vec.cbow().minCount(5).train(Fixtures.corpus("red green blue")),
                "minimum count of 5",
                "highest count is 1");
        assertRefused(() -> Word2Vec.cbow().minCount(1).train(Fixtures.corpus("red", "green")), "nothing to learn");
        assertRefused(() -> SMALL.dimensions(0), "dimensions");
        assertRefused(() -> SMALL.learningRate(Double.NaN), "learningRate");
    }

    @Test
    void theLossIsReportedEachEpochAndFalls() {
        List<Double> losses = SMALL.epochs(300).train(Fixtures.ENCYCLOPEDIA).losses();
        assertEquals(300, losses.size());
        assertTrue(
                losses.get(0) > losses.get(30) && losses.get(30) > losses.getLast() && losses.getLast() > 0,
                losses::toString);
    }

    @Test
    @Timeout(60)
    void anInterruptStopsAllWorkers() throws InterruptedException {
        Thread caller = Thread.currentThread();
        Progress.listen(state -> {
            if (!state.ended()) {
                caller.interrupt();
            }
        });
        assertRefused(() -> SMALL.epochs(1_000_000).train(TOPICS), "interrupted");
        stopListening();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            assertTrue(!thread.getName().startsWith("firth-") || thread.join(Duration.ofSeconds(5)));
        }
        assertEquals(200, SMALL.epochs(1).train(TOPICS).documents().keys().size());
    }

    @Test
    void aResumedTrainingEndsWithTheSameVectors() throws InterruptedException {
        Path file = folder.resolve("checkpoint");
        Doc2Vec trainer = SMALL.epochs(150);
        Thread stopped = Thread.ofPlatform()
                .uncaughtExceptionHandler((_, _) -> {})
                .start(() -> trainer.checkpoint(file).train(TOPICS));
        while (!Files.exists(file) && stopped.isAlive()) {
            Thread.sleep(1);
        }
        stopped.interrupt();
        stopped.join();
        assertTrue(ModelFile.read(file, "Checkpoint", in -> Network.load(in, null))
                        .losses()
                        .size()
                < 150);

        assertRefused(() -> trainer.seed(2).checkpoint(file).train(TOPICS), "other texts or settings");
        Doc2VecModel resumed = trainer.threads(1).checkpoint(file).train(TOPICS);
        assertEquals(Fixtures.bits(trainer.train(TOPICS).documents()), Fixtures.bits(resumed.documents()));
    }
}
