package firth.space;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.dense.DenseSpace;
import firth.sparse.Contexts;
import firth.sparse.Terms;
import firth.text.Corpus;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpaceTest {
    private static final Space OWN = Scores.of("qabc", 9, 1, 5, 5);

    @Test
    void twoMethodsMakeASpace() {
        assertEquals(List.of(new Match("b", 5), new Match("c", 5)), OWN.neighbors("q", 2));
        assertEquals(
                List.of("q", "a"),
                OWN.neighbors("b", 9, key -> !key.equals("c")).keys());
        assertEquals("Nearest to q", OWN.neighbors("q", 1).toTable().name());
        assertTrue(OWN.contains("q"));
        assertFalse(OWN.contains("z"));
        assertFalse(OWN.isThreadSafe());
    }

    @Test
    void aKeyIsFoundAsTheTokenizerFoldsItOrGetsCloseSpellings() {
        Space words = Contexts.bag(1).count(Fixtures.corpus("an actor sang", "an actress sang"), 9);
        assertEquals(
                List.of("actress", "an", "sang"), words.neighbors("Actor", 9).keys());
        assertRefused(() -> words.neighbors("actr", 5), "\"actr\"", "actor");
    }

    @Test
    void aCosineWithItselfIsAtMostOne() {
        Corpus corpus = Fixtures.topics(40, 30);
        Random random = new Random(1);
        Map<String, float[]> vectors = new HashMap<>();
        for (int i = 0; i < 40; i++) {
            vectors.put("v" + i, new float[] {random.nextFloat(), random.nextFloat(), random.nextFloat()});
        }
        for (Space space : List.of(
                Terms.of(corpus).tfIdf(), Contexts.bag(2).count(corpus, 40).ppmi(), DenseSpace.of(vectors))) {
            for (String key : space.keys()) {
                double highest = Arrays.stream(space.similarities(key)).max().orElseThrow();
                for (double cosine : new double[] {highest, space.similarity(key, key)}) {
                    assertTrue(cosine <= 1 && cosine > 0.99999, key + " has " + cosine);
                }
            }
        }
    }
}
