package firth.pairs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The clues and their network. Saved models depend on every number here. */
class CluesTest {
    private static final int ROW = 18;

    private static int[] clues(String first, String second) {
        return Clues.of(new Pair(first, second, false), Tokenizer.words());
    }

    /** A clue, written as its kind's digit, a space and its text. */
    private static int hash(String clue) {
        int kind = clue.charAt(0) - '0';
        return kind << 29
                | HashCommon.murmurHash3(
                                8 * kind + 1_000_003 * clue.substring(2).hashCode())
                        >>> 3;
    }

    @Test
    void allTheCluesOfAPair() {
        int[] expected = Stream.of(
                        "0 big",
                        "0 cat",
                        "1 run",
                        "1 the",
                        "1 walk",
                        "2 big cat",
                        "3 cat run",
                        "3 the big",
                        "3 cat walk",
                        "4 run the",
                        "4 run walk",
                        "1 run among few",
                        "1 the among few",
                        "1 walk among few",
                        "5 left 1 1",
                        "5 shared 2 2",
                        "5 tenths 3",
                        "4 openers [big][the]")
                .mapToInt(CluesTest::hash)
                .toArray();
        assertArrayEquals(expected, clues("The big cat walks", "Big cats run"));
    }

    @Test
    void amountsAreCappedAndManySwapsAreNotListed() {
        IntList thirty = IntList.of(clues("b c d e f", "u v w x y z"));
        for (String clue : new String[] {"4 b u", "1 b among many", "5 left 5 5", "5 shared 0 6", "5 tenths 9"}) {
            assertTrue(thirty.contains(hash(clue)), clue);
        }
        assertTrue(IntList.of(clues("z", "b")).contains(hash("4 b z")));
        assertTrue(IntList.of(clues("z", "b c")).contains(hash("4 b z")));
        assertEquals(
                1,
                Arrays.stream(clues("b c d e f g", "u v w x y z"))
                        .filter(c -> Clues.kindOf(c) == 4)
                        .count());
    }

    @Test
    void aVerdictIsTheLogOddsAndEachKindsDirectWeights() {
        float[] weights = new float[4 * ROW];
        System.arraycopy(new float[] {1, 4, 1, -9}, 0, weights, 0, 4);
        System.arraycopy(new float[] {-3, 2, 1, 1}, 0, weights, ROW, 4);
        weights[2 * ROW] = 7;
        // The inputs are 5, 6, 2 and -8: 5 + 6/2 - 2/2 + 0. Clue 6 shares a row with clue 2.
        assertArrayEquals(
                new float[] {7, 0, 0, 0, -2, -3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 7},
                new ClueNetwork(weights).verdict(new int[] {1 << 29, 1 << 29 | 1, 5 << 29 | 6}));
    }

    @Test
    void learningIsAdaGradWithDropoutAndNoise() {
        float[] weights = new float[4 * ROW];
        ClueNetwork network = new ClueNetwork(weights);
        double[][] plain = new double[4][ROW];
        SplittableRandom networks = new SplittableRandom(1);
        SplittableRandom own = new SplittableRandom(1);
        for (int step = 0; step < 30; step++) {
            int[] clues = {step % 2, 2, 3};
            network.learn(clues, step % 2 == 0, networks);
            learnPlainly(plain, clues, 1 - step % 2, own);
        }
        for (int i = 0; i < weights.length; i++) {
            assertEquals(plain[i / ROW][i % ROW], weights[i], 1e-5);
        }
    }

    private static void learnPlainly(double[][] rows, int[] clues, int label, SplittableRandom random) {
        int[] kept =
                Arrays.stream(clues).filter(_ -> random.nextFloat() >= 0.2f).toArray();
        double[] slopes = new double[17];
        double logOdds = 0;
        for (int unit = 0; unit < 17; unit++) {
            double input = unit == 0 ? 0 : 0.3 * (random.nextFloat() - 0.5);
            for (int clue : kept) {
                input += rows[clue][unit] / 0.8;
            }
            slopes[unit] = unit == 0 ? 1 : input > 0 ? unit % 2 - 0.5 : 0;
            logOdds += slopes[unit] * input;
        }
        double error = 1 / (1 + Math.exp(-logOdds)) - label;
        for (int clue : kept) {
            rows[clue][17] += error * error;
            for (int unit = 0; unit < 17; unit++) {
                rows[clue][unit] -= 0.04 * error * slopes[unit] / Math.sqrt(1 + rows[clue][17]);
            }
        }
    }
}
