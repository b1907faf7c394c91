package firth.pairs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import firth.dense.DenseSpace;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every feature, worked out by hand. */
class AlignmentTest {
    // Of the six training questions, all have "what" and four have "cat". Every other word is rare.
    private static final double WHAT = Math.log(1 + 6 / 6.0);
    private static final double CAT = Math.log(1 + 6 / 4.0);
    private static final double RARE = Math.log(1 + 6 / 3.0);

    private final Features features = Alignment.of(
                    DenseSpace.of(Map.of(
                            "cat", new float[] {2, 0},
                            "dog", new float[] {0, 1},
                            "bit", new float[] {0.6f, 0.8f},
                            "bird", new float[] {0.96f, -0.28f},
                            "fish", new float[] {-0.6f, 0.8f})),
                    List.of(
                            new Pair("what cat 1", "what cats 2", true),
                            new Pair("what cat cat 3", "what cat 4", true),
                            new Pair("what dog", "what fish", false)))
            .features();

    private Pair pair = new Pair("What dog, Rex, hid 2 bird? No fish cat.", "What dog bit the cat, Tom?", false);

    private void assertFeature(String name, double... expected) {
        float[] values = features.values().apply(pair);
        assertArrayEquals(
                expected,
                IntStream.range(0, values.length)
                        .filter(i -> features.names().get(i).equals(name))
                        .mapToDouble(i -> values[i])
                        .toArray(),
                1e-5,
                name);
    }

    /** The cosine of two vectors in the plane, from their angles. */
    private static double cosine(double x1, double y1, double x2, double y2) {
        return Math.cos(Math.atan2(y1, x1) - Math.atan2(y2, x2));
    }

    @Test
    void overlapsAreWhatIsSharedWhatEachHasAloneAndJaccardsIndex() {
        assertFeature("words", 3, 3, 6, 3 / 12.0);
        assertFeature("content words", 2, 2, 5, 2 / 9.0);
        assertFeature("word pairs", 1, 4, 7, 1 / 12.0);
        assertFeature("word triples", 0, 4, 7, 0);
        assertFeature("letter triples", 6, 11, 19, 6 / 36.0);
        assertFeature("numbers", 0, 0, 1, 0);
        assertFeature("names", 0, 1, 1, 0);
        assertFeature("punctuation", 2, 0, 1, 2 / 3.0);
        pair = new Pair("Is Rex, or Tom?", "Is it REX or Ann?", false);
        assertFeature("names", 1, 1, 1, 1 / 3.0);
    }

    @Test
    void orderAndLength() {
        assertFeature("words in the same order", 3 / 9.0, 3);
        assertFeature("words out of order", 0);
        assertFeature("same start", 2);
        assertFeature("same end", 0);
        assertFeature("difference in length", 3);
        assertFeature("negation", 1);
        assertFeature("length", 6, 26, 9, 39);
        assertFeature("sentences", 1, 2);
        assertFeature("question word", 0, 0);
        pair = new Pair("Why dogs bit no cat", "Cat never bit dog, the cat", false);
        assertFeature("words in the same order", 2 / 6.0, 3);
        assertFeature("words out of order", 1);
        assertFeature("same end", 1);
        assertFeature("negation", 0);
        assertFeature("question word", 2, -1);
    }

    @Test
    void howWellEachQuestionIsCoveredByTheOther() {
        double shared = WHAT + CAT + RARE;
        assertFeature("rarity of the shared words", shared, RARE, shared, RARE);

        // "Bit" is 0.8 like the shared "dog", and 0.352 like the leftover "bird". "The" and "Tom" have no vectors.
        assertFeature("shorter: rarity of the leftovers", 3 * RARE, RARE);
        assertFeature("shorter: words with nothing like them", 2.2 * RARE, RARE);
        assertFeature(
                "shorter: share that is matched", shared / (shared + 3 * RARE), 1 - 2.2 * RARE / (shared + 3 * RARE));
        assertFeature("shorter: likeness of substitutes", 0.352 / 2, 0, 0.352);
        assertFeature("shorter: place of the last leftover", 1);

        // "Bird" is 0.96 like "cat". "Fish" is 0.8 like "dog", and 0.28 like the leftover "bit".
        assertFeature("longer: words with nothing like them", (4 + 0.04 + 0.2) * RARE, RARE);
        assertFeature("longer: likeness of substitutes", (0.352 + 0.28) / 5, 0, 0.352);
        assertFeature("longer: place of the last leftover", 8 / 9.0);
    }

    @Test
    void aLongWordIsMatchedInsideACompound() {
        pair = new Pair("fish cat", "my big catfish", false);
        assertFeature("shorter: rarity of the leftovers", CAT, CAT);
    }

    @Test
    void meaningsAreSumsOfUnitVectorsWeightedByRarity() {
        assertFeature("cosine of the questions", cosine(CAT + 0.6 * RARE, 1.8 * RARE, CAT + 0.36 * RARE, 1.52 * RARE));
        assertFeature("cosine of the leftovers", cosine(0.6, 0.8, 0.36, 0.52));
        assertFeature("shorter: leftovers fit the topic", cosine(0.6, 0.8, CAT, RARE));
        assertFeature("longer: leftovers fit the topic", cosine(0.36, 0.52, CAT, RARE));
        assertFeature("topic of the shared words", CAT / Math.hypot(CAT, RARE), RARE / Math.hypot(CAT, RARE));
        assertFeature("topic of the leftovers", 0.6 + 0.36 / Math.sqrt(0.4), 0.8 + 0.52 / Math.sqrt(0.4));
    }

    @Test
    void onlyTheFirst200WordsAreCompared() {
        pair = new Pair("", String.join(" ", Collections.nCopies(300, "a")), false);
        assertFeature("difference in length", 200);
    }
}
