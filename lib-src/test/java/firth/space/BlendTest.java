package firth.space;

import static firth.Fixtures.assertRefused;
import static java.lang.Double.NaN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.Tabular;
import firth.dense.DenseSpace;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class BlendTest {
    /** Apart from q's own, the scores have mean 3 and deviation 2, so the standard scores are 3, -1 and 1. */
    private static final Space FIRST = Scores.of("qab", 9, 1, 5);
    /** Mean 200 and deviation 100: for q, a and b they are 0, 1 and -1. */
    private static final Space SECOND = Scores.of("baq", 100, 300, 200);

    @Test
    void aBlendIsAWeightedMeanOfStandardScores() {
        assertArrayEquals(
                new double[] {3, -1, 1}, Spaces.blend(FIRST, SECOND, 0).similarities("q"), 1e-12);
        assertArrayEquals(
                new double[] {0, 1, -1}, Spaces.blend(FIRST, SECOND, 1).similarities("q"), 1e-12);
        assertArrayEquals(
                new double[] {2.25, -0.5, 0.5},
                Spaces.blend(FIRST, SECOND, 0.25).similarities("q"),
                1e-12);
        assertEquals(-0.5, Spaces.blend(FIRST, SECOND, 0.25).similarity("q", "a"), 1e-12);
        for (double share : new double[] {-0.1, 1.1, NaN}) {
            assertRefused(() -> Spaces.blend(FIRST, SECOND, share), "from 0 to 1");
        }
    }

    @Test
    void whatTheSecondLacksIsAverageThere() {
        assertArrayEquals(
                new double[] {1.5, 0, 0.5},
                Spaces.blend(FIRST, Scores.of("qaz", 2, 3, 1), 0.5).similarities("q"),
                1e-12);
        assertArrayEquals(
                new double[] {1.5, -0.5, 0.5},
                Spaces.blend(FIRST, Scores.of("ab", 3, 1), 0.5).similarities("q"),
                1e-12);
    }

    @Test
    void aScoreThatIsNotFiniteAffectsOnlyItsKey() {
        Space whole = Scores.of("qabc", 0, 1, 1, 1);
        for (double bad : new double[] {NaN, Double.NEGATIVE_INFINITY}) {
            Space broken = Scores.of("qabc", 9, 1, 5, bad);
            assertArrayEquals(
                    new double[] {1, -0.5, 0.5, bad},
                    Spaces.blend(broken, whole, 0.5).similarities("q"),
                    1e-12);
            assertEquals(
                    List.of("b", "a"),
                    Spaces.blend(whole, broken, 0.5).neighbors("q", 9).keys());
            assertArrayEquals(
                    new double[] {-1, 0, 0, 0}, Spaces.blend(whole, broken, 0).similarities("q"), 1e-12);
        }
    }

    @Test
    void roundingIsNotBlownUpButSmallScoresAre() {
        assertEquals(
                0, Spaces.blend(Scores.of("qab", 1, 0.3, 0.1 + 0.2), SECOND, 0).similarity("q", "b"), 1e-12);
        assertEquals(0, Spaces.blend(Scores.of("qab", 1, 0, 0), SECOND, 0).similarity("q", "b"));
        assertEquals(
                1, Spaces.blend(Scores.of("qab", 1, 1e-20, 2e-20), SECOND, 0).similarity("q", "b"), 1e-12);
    }

    @Test
    void aBlendIsThreadSafeOnlyIfBothItsPartsAre() {
        Space safe = DenseSpace.of(Map.of("q", new float[] {1}));
        assertTrue(Spaces.blend(safe, safe, 0.5).isThreadSafe());
        assertFalse(Spaces.blend(safe, FIRST, 0.5).isThreadSafe());
        assertFalse(Spaces.blend(FIRST, safe, 0.5).isThreadSafe());
    }

    @Test
    void aQueryReachesTheSecondAsTheFirstSpellsIt() {
        Space folding =
                DenseSpace.of(Map.of("a", new float[] {1, 0}, "b", new float[] {0, 1}, "q", new float[] {1, 1}));
        Space blend = Spaces.blend(folding, SECOND, 1);
        assertArrayEquals(new double[] {3, -1, 1}, blend.similarities("A"), 1e-12);
        assertRefused(() -> blend.similarities("z"), "\"z\"");
    }

    @Test
    void aBlendHasTheKeysOfItsFirstPart() {
        List<Document> documents = List.of(new Document("q", "Title", "cat"), new Document("a", "Empty", "?"));
        Space blend =
                Spaces.blend(Terms.of(Corpus.of(documents, Tokenizer.words())).bm25(), SECOND, 0.25);
        assertTrue(blend.contains("q"));
        assertFalse(blend.contains("a"));
        assertEquals("Title", blend.label("q"));
        assertRefused(() -> blend.similarity("q", "a"), "left out");
        Table table = ((Tabular) blend).toTable();
        assertEquals(
                List.of(1, 1, 0.25),
                table.columns().stream().map(column -> (Object) column.get(0)).toList());
        assertTrue(blend.toString().startsWith("A blend"));
    }
}
