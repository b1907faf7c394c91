package firth.pairs;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.eval.Classification;
import firth.text.Document;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuestionsTest {
    /** Chains of these lengths. In a chain, each pair shares a question with the next. */
    static List<Pair> chains(int... lengths) {
        List<Pair> pairs = new ArrayList<>();
        for (int chain = 0; chain < lengths.length; chain++) {
            for (int i = 0; i < lengths[chain]; i++) {
                pairs.add(new Pair("chain " + chain + " link " + i, "chain " + chain + " link " + (i + 1), i % 2 == 0));
            }
        }
        return pairs;
    }

    private static List<Pair> apart(int count) {
        return chains(IntStream.range(0, count).map(_ -> 1).toArray());
    }

    @Test
    void aSplitSharesNoQuestionAndLosesNoPair() {
        List<Pair> pairs =
                chains(IntStream.range(0, 50).map(i -> i < 25 ? 1 : 3).toArray());
        Questions.Split split = Questions.split(pairs, 0.3, 1);
        assertEquals(30, split.heldOut().size());
        assertEquals(split.kept(), Questions.unconnected(pairs, split.heldOut()));
        assertEquals(70, split.kept().size());
        assertEquals(split, Questions.split(pairs, 0.3, 1));
        assertNotEquals(split, Questions.split(pairs, 0.3, 2));
    }

    @Test
    void aSplitComesWithinAQuarterOfItsShareOrIsRefused() {
        assertRefused(() -> Questions.split(chains(99, 1), 0.2, 1), "about 20 of these 100", "has 99");
        assertRefused(() -> Questions.split(chains(99, 1), 0.8, 1), "about 80");
        assertRefused(() -> Questions.split(chains(86, 14), 0.2, 1), "about 20");
        assertRefused(() -> Questions.split(chains(74, 26), 0.2, 1), "about 20");
        assertRefused(() -> Questions.split(chains(74, 26), 0.8, 1), "about 80");
        for (int seed = 0; seed < 8; seed++) {
            assertEquals(
                    15, Questions.split(chains(85, 15), 0.2, seed).heldOut().size());
            assertEquals(
                    25, Questions.split(chains(75, 25), 0.2, seed).heldOut().size());
            assertEquals(
                    20, Questions.split(chains(77, 3, 20), 0.2, seed).heldOut().size());
        }
    }

    @Test
    void neitherSideOfASplitIsEmpty() {
        assertRefused(() -> Questions.split(List.of(), 0.5, 1), "too few");
        assertRefused(() -> Questions.split(apart(2), 0.1, 1), "too few");
        assertRefused(() -> Questions.split(apart(2), 0.9, 1), "too few");
        assertRefused(() -> Questions.split(apart(9), 0, 1), "between 0 and 1");
        assertRefused(() -> Questions.split(apart(9), 1, 1), "between 0 and 1");
    }

    @Test
    void aSplitForStoppingCutsAChainOnlyIfItMust() {
        assertEquals(
                10, Questions.splitForStopping(chains(99, 1), 0.1, 1).heldOut().size());
        assertEquals(
                chains(10), Questions.splitForStopping(chains(10, 90), 0.1, 1).heldOut());
    }

    @Test
    void aChainMayRunThroughEitherList() {
        Pair safe = new Pair("x", "y", true);
        List<Pair> pairs =
                List.of(new Pair("a", "b", true), safe, new Pair("B?", "c", false), new Pair("e", "f", true));
        assertEquals(
                List.of(safe),
                Questions.unconnected(pairs, List.of(new Pair("c", "d", true), new Pair("e", "g", true))));
        assertEquals(pairs, Questions.unconnected(pairs, List.of()));
        assertEquals(
                1,
                Arrays.stream(Questions.groups(chains(30).reversed()))
                        .distinct()
                        .count());
    }

    @Test
    void caseSpacingAndFinalPunctuationMakeNoNewQuestion() {
        for (String same :
                List.of("is café, tea 5?", " IS  CAFÉ,TEA\u00a05 ? ", "Is cafe\u0301 ,\ttea 5", "is café, tea 5？")) {
            assertTrue(Wording.isRepeated(new Pair("Is café, tea 5?", same, false)), same);
        }
        assertEquals("top 5", Wording.of("Top 5?"));
        assertEquals("go", Wording.of("Go!"));
        assertEquals("", Wording.of("!"));
        assertFalse(Wording.isRepeated(new Pair("What is C?", "What is C++?", false)));
        assertFalse(Wording.isRepeated(new Pair("Is it a part?", "Is it apart?", false)));
        assertFalse(Wording.isRepeated(new Pair("What is 0?", "What is 0!?", false)));
    }

    @Test
    void eachQuestionIsListedOnce() {
        assertEquals(
                List.of("a", "b", "c"),
                Questions.distinct(List.of(new Pair("a", "b", true), new Pair("c", "a", true))).stream()
                        .map(Document::text)
                        .toList());
    }

    @Test
    void scoresResampleConnectedPairsTogether() {
        double[] chances =
                IntStream.range(0, 20).mapToDouble(i -> i % 2 == 0 ? 0.9 : 0.1).toArray();
        Classification chained = Questions.score(chains(20), chances);
        assertEquals(-Math.log(0.9), chained.logLoss(), 1e-9);
        assertEquals(Double.NaN, chained.estimate("accuracy").low());
        assertEquals(
                0.3, Questions.score(apart(20), chances).estimate("accuracy").low(), 0.051);
    }
}
