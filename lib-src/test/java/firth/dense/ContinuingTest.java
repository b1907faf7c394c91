package firth.dense;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContinuingTest {
    private static final Corpus TOPICS = Fixtures.topics(80, 300);
    private static final Doc2Vec SMALL =
            Doc2Vec.distributedMemory().dimensions(20).minCount(2).sample(0).epochs(3);
    private static final Corpus MORE = Corpus.of(
            List.of(
                    new Document("1", "", "t1w1 fresh fresh"),
                    new Document("new", "A new one", "t1w2 t1w3 fresh once"),
                    new Document("odd", "", "unheard")),
            Tokenizer.words());

    @TempDir
    Path folder;

    @Test
    void moreEpochsGoOnFromWhereASavedModelStopped() {
        Doc2VecModel first = SMALL.train(TOPICS);
        var before = Fixtures.bits(first.documents());
        Doc2VecModel loaded = Doc2VecModel.load(first.save(folder.resolve("first")));
        Doc2VecModel second = Doc2Vec.continuing(loaded).epochs(4).train(TOPICS);

        assertEquals(first.losses(), second.losses().subList(0, 3));
        assertEquals(7, second.losses().size());
        assertTrue(second.losses().get(3) < 0.9 * first.losses().getFirst(), second.losses()::toString);
        assertEquals("3", second.documents().origin().settings().get("earlierEpochs"));
        assertEquals(
                Fixtures.bits(second.documents()),
                Fixtures.bits(Doc2Vec.continuing(first).epochs(4).train(TOPICS).documents()));
        assertEquals(before, Fixtures.bits(first.documents()));
        Doc2VecModel again = Doc2VecModel.load(second.save(folder.resolve("second")));
        assertArrayEquals(second.infer("t0w1 t0w2"), again.infer("t0w1 t0w2"));
    }

    @Test
    void oldWordsAndDocumentsStayAndNewOnesJoin() {
        Doc2VecModel first = SMALL.train(TOPICS);
        Doc2VecModel second = Doc2Vec.continuing(first).epochs(2).train(MORE);

        assertEquals(first.words().keys().size() + 1, second.words().keys().size());
        assertTrue(second.words().contains("fresh"));
        assertFalse(second.words().contains("once"));
        assertArrayEquals(first.words().vector("t0w1"), second.words().vector("t0w1"));
        assertFalse(Arrays.equals(first.words().vector("t1w1"), second.words().vector("t1w1")));

        assertEquals(81, second.documents().keys().size());
        assertEquals("A new one", second.documents().label("new"));
        assertEquals(List.of("odd"), second.documents().leftOut());
        assertArrayEquals(first.documents().vector("2"), second.documents().vector("2"));
        assertFalse(
                Arrays.equals(first.documents().vector("1"), second.documents().vector("1")));
    }

    @Test
    void wordVectorsContinueUnderTheirOwnTokenizer() {
        DenseSpace first = Word2Vec.skipGram().dimensions(20).epochs(3).train(TOPICS);
        Corpus shouted =
                Corpus.of(Document.numbered(List.of("T1W1 T1W2 FRESH ".repeat(5))), text -> List.of(text.split(" ")));
        Word2Vec trainer = Word2Vec.skipGram().sample(0).epochs(2).continuing(first);
        DenseSpace second = trainer.train(shouted);

        assertEquals(first.keys().size() + 1, second.keys().size());
        assertTrue(second.keys().contains("fresh"));
        assertArrayEquals(first.vector("t0w1"), second.vector("t0w1"));
        assertFalse(Arrays.equals(first.vector("t1w1"), second.vector("t1w1")));
        assertTrue(second.neighbors("t1w1", 5).stream()
                .allMatch(match -> !match.key().matches("t[023].*")));
        assertRefused(() -> trainer.dimensions(30).train(shouted), "20 dimensions");
    }

    @Test
    void aCheckpointBelongsToTheModelThatItContinues() {
        Path file = folder.resolve("checkpoint");
        Doc2Vec trainer = Doc2Vec.continuing(SMALL.train(TOPICS)).epochs(2).checkpoint(file);
        assertEquals(
                Fixtures.bits(trainer.train(MORE).documents()),
                Fixtures.bits(trainer.train(MORE).documents()));
        Doc2Vec other = Doc2Vec.continuing(SMALL.train(Fixtures.topics(80, 301)));
        assertRefused(() -> other.epochs(2).checkpoint(file).train(MORE), "other texts or settings");
    }
}
