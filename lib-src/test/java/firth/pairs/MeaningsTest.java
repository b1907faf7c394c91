package firth.pairs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.FirthException;
import firth.core.Progress;
import firth.encoder.Encoder;
import firth.encoder.TinyModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeaningsTest {
    @TempDir
    Path folder;

    private Encoder tiny() throws IOException {
        return Encoder.load(new TinyModel().write(folder.resolve("tiny")));
    }

    /** Duplicates use one half of the alphabet, and the others the other half. The words alone say nothing. */
    private static List<Pair> lettered(int count, long seed) {
        Random random = new Random(seed);
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int from = i % 2 == 0 ? 'a' : 'n';
                    String letters = new String(random.ints(20, from, from + 13).toArray(), 0, 20);
                    return new Pair(letters.substring(0, 8) + " 1", letters.substring(12) + " 1", i % 2 == 0);
                })
                .toList();
    }

    private static Meaning.Text text(float[] whole, String tokens, float[]... vectors) {
        return new Meaning.Text(whole, List.of(tokens.split(" ", -1)), List.of(vectors));
    }

    private static float[] at(double x, double y) {
        return new float[] {(float) x, (float) y};
    }

    @Test
    void aMeaningByHand() {
        // The picture is [[.8, -.6, .96], [.6, .8, .28]], so the gaps are [.04, .2] and [.2, .2, .04].
        Meaning.Text shorter = text(at(0.6, 0.8), "a b", at(2, 0), at(0, 1));
        Meaning.Text longer = text(at(0.8, -0.6), "a c d", at(0.8, 0.6), at(-3, 4), at(0.96, 0.28));
        double[] leftA = {0.0016, 0.04};
        double[] leftB = {0.04 * 0.2 + 0.0016 * 0.96, 0.04 * 1.4 + 0.0016 * 0.28};
        double cosine = (leftA[0] * leftB[0] + leftA[1] * leftB[1])
                / Math.hypot(leftA[0], leftA[1])
                / Math.hypot(leftB[0], leftB[1]);
        double[] squares = {
            1,
            0.04,
            0.2,
            0.04,
            0.2,
            0.12,
            0.04,
            0.04,
            0.2,
            0.2,
            2,
            0.04,
            0.2,
            0.2,
            0.2,
            0.44 / 3,
            0.2,
            0.2,
            0.12,
            0.24,
            3,
            1 - cosine
        };
        // The mutual matches' changes cancel, which leaves (.8, .6) - (1, 0) with its weight of .04.
        double weight = 0.1232;
        double[] vectors = {
            1.4, 0.2, (leftA[0] + leftB[0]) / weight, 0.04 * -0.2 / weight,
            0.2, 1.4, (leftA[1] + leftB[1]) / weight, 0.04 * 0.6 / weight
        };
        float[] values = new Meaning(shorter, longer).values();
        assertEquals(squares.length, Meaning.NAMES.size());
        assertEquals(squares.length + vectors.length, values.length);
        IntStream.range(0, squares.length).forEach(i -> assertEquals(Math.sqrt(squares[i]), values[i], 1e-3, "" + i));
        IntStream.range(0, vectors.length).forEach(i -> assertEquals(vectors[i], values[squares.length + i], 1e-3));
    }

    @Test
    void equalTextsLeaveTheirMeanOver() {
        Meaning.Text same = text(at(1, 0), "a b", at(1, 0), at(0, 1));
        float[] values = new Meaning(same, same).values();
        assertArrayEquals(
                new float[] {2, 0, 0.5f, 0, 0, 0, 0.5f, 0}, Arrays.copyOfRange(values, 22, values.length), 1e-3f);
    }

    @Test
    void emptyAndLongTextsHaveTokens() throws IOException {
        Encoder encoder = tiny();
        assertArrayEquals(
                encoder.embed(""), Meaning.Text.of(encoder.tokens("")).vectors().getFirst());
        Meaning.Text lengthy = Meaning.Text.of(encoder.tokens("a ".repeat(300)));
        assertEquals(256, lengthy.vectors().size());
        assertArrayEquals(encoder.embed("a ".repeat(300)), lengthy.whole());
    }

    @Test
    void aNetworkByHand() {
        float[] weights = new float[DenseNetwork.UNITS * 16];
        weights[0] = 1;
        weights[16] = 4; // votes for
        weights[2 * 16 + 1] = 2; // votes against
        weights[3 * 16] = -5; // stays silent
        weights[63 * 16 + 1] = 8; // votes for
        float[] input = Arrays.copyOf(at(3, 1), 16);
        assertEquals(3 + 12 / 4f - 2 / 4f + 8 / 4f, new DenseNetwork(weights).logOdds(input));
    }

    @Test
    void aNetworkLearnsWhatNoLineCanSeparate() {
        Random random = new Random(1);
        int[] corners = random.ints(3000, 0, 4).toArray();
        DenseNetwork network = DenseNetwork.train(
                IntStream.range(0, corners.length).boxed().toList(),
                i -> corner(corners[i]),
                i -> corners[i] % 3 == 0,
                16);
        for (int corner = 0; corner < 4; corner++) {
            assertTrue(network.logOdds(corner(corner)) * (corner % 3 == 0 ? 1 : -1) > 2);
        }
        // Training has the same bits on every processor, so any change to it shows here.
        assertEquals(4.751432f, network.logOdds(corner(0)));
    }

    private static float[] corner(int corner) {
        float[] input = new float[16];
        Arrays.fill(input, 0, 8, corner % 2 == 0 ? 1 : -1);
        Arrays.fill(input, 8, 16, corner / 2 == 0 ? 1 : -1);
        return input;
    }

    @Test
    void inputsAreInStandardUnitsWithTheSummariesEmphasised() {
        MeaningNetworks scaled = MeaningNetworks.scaledFor(2, i -> filled(32, i == 0 ? 1 : 5));
        float[] expected = filled(48, 1);
        Arrays.fill(expected, 0, 22, 12);
        Arrays.fill(expected, 22, 32, 2);
        assertArrayEquals(expected, scaled.input(filled(32, 7)), 1e-5f);
        assertEquals(0, MeaningNetworks.scaledFor(2, _ -> filled(1, 3)).input(filled(1, 3))[0]);
    }

    private static float[] filled(int length, float value) {
        float[] values = new float[length];
        Arrays.fill(values, value);
        return values;
    }

    @Test
    void aTrainingPairsOwnLabelDoesNotReachItsFeatures() throws IOException {
        Encoder encoder = tiny();
        List<Pair> pairs = lettered(40, 1);
        List<Pair> flipped = IntStream.range(0, pairs.size())
                .mapToObj(i ->
                        i == 5 ? new Pair(pairs.get(i).first(), pairs.get(i).second(), true) : pairs.get(i))
                .toList();
        try (Progress progress = new Progress("", 1)) {
            Meanings.Fitted one = Meanings.fit(pairs, encoder, progress);
            Features other = Meanings.fit(flipped, encoder, progress).features();
            assertArrayEquals(
                    one.features().values().apply(pairs.get(5)), other.values().apply(flipped.get(5)));
            assertNotEquals(
                    one.features().values().apply(pairs.get(6))[22],
                    other.values().apply(pairs.get(6))[22]);

            Pair fresh = new Pair("zz top", "abc", false);
            float[] values = new Meaning(
                            Meaning.Text.of(encoder.tokens("abc")), Meaning.Text.of(encoder.tokens("zz top")))
                    .values();
            float[] expected = Arrays.copyOf(values, 23);
            expected[22] = (float) IntStream.range(0, 4)
                    .mapToDouble(fold -> one.meanings().networks().logOdds(values, fold))
                    .average()
                    .orElseThrow();
            assertArrayEquals(
                    expected, one.meanings().features(List.of(fresh)).values().apply(fresh), 1e-6f);
        }
    }

    @Test
    void tooMuchTextIsSampledAndConnectedPairsAreReadTogether() {
        List<Pair> pairs = lettered(100, 1);
        assertSame(pairs, Meanings.affordable(pairs, 2000));
        assertEquals(30, Meanings.affordable(pairs, 600).size());
        assertEquals(10, Meanings.affordable(pairs, 1).size());
        List<Pair> linked = List.of(new Pair("a", "b", true), new Pair("c", "d", true), new Pair("b", "e", true));
        assertEquals(List.of(List.of(0, 2), List.of(1)), Meanings.blocks(linked, 4));
        assertArrayEquals(new int[] {0, 1, 2, 3, 0}, MeaningNetworks.folds(lettered(5, 1)));
    }

    @Test
    void theClassifierUsesTheEncoderAndNamesItWhenSaved() throws IOException {
        Encoder encoder = tiny().exact().withPrefixes("q: ", "");
        PairClassifier model = PairClassifier.train(lettered(600, 1), encoder);
        List<Pair> test = lettered(40, 2);
        assertTrue(model.evaluate(test).value("accuracy") > 0.9);
        String first = test.getFirst().first();
        String second = test.getFirst().second();
        assertEquals(model.probabilities(test)[0], model.probability(/* first= */ second, /* second= */ first));
        assertEquals(
                "encoder: which differences matter",
                model.explain(first, second).getString(0, "Evidence"));
        assertEquals(0.99, model.probability("", ""), 0.01);
        assertTrue(model.toTable().name().startsWith("Pair classifier with " + encoder.name()));

        Path file = model.save(folder.resolve("saved"));
        assertArrayEquals(model.probabilities(test), PairClassifier.load(file).probabilities(test));
        Path moved = Files.move(folder.resolve("tiny"), folder.resolve("moved"));
        String missing = assertThrows(FirthException.class, () -> PairClassifier.load(file))
                .getMessage();
        assertTrue(missing.contains("needs its encoder. There is no folder " + encoder.name()), missing);
        assertArrayEquals(
                model.probabilities(test),
                PairClassifier.load(file, Encoder.load(moved)).probabilities(test));
        Files.writeString(moved.resolve("sentence_bert_config.json"), "{\"max_seq_length\": 5}");
        Encoder changed = Encoder.load(moved);
        String other = assertThrows(FirthException.class, () -> PairClassifier.load(file, changed))
                .getMessage();
        assertTrue(other.contains("now gives other vectors"), other);
    }

    @Test
    void itTrainsOnTenPairsButNotOnOneLabel() throws IOException {
        Encoder encoder = tiny();
        assertEquals(
                0.5, PairClassifier.train(QuestionsTest.chains(10), encoder).probability("a b", "c"), 0.4);
        List<Pair> alike = lettered(40, 1).stream().filter(Pair::duplicate).toList();
        assertThrows(FirthException.class, () -> PairClassifier.train(alike, encoder));
    }
}
