package firth.pairs;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.internal.store.ModelFile;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

class PairClassifierTest {
    private static final DenseSpace WORDS = DenseSpace.of(Map.of("link", new float[] {1, 0}));
    private static final List<Pair> FEW = QuestionsTest.chains(10);

    private static PairClassifier saved() {
        return PairClassifier.load(Fixtures.resource("format-1/pairs.firth"));
    }

    @Test
    void onThePracticeSetItBeatsGuessingIgnoresOrderAndKnowsARepeatedQuestion() {
        Questions.Split split = Questions.split(Datasets.practice("quora").pairs(), 0.3, 1);
        PairClassifier model = PairClassifier.train(split.kept());
        assertTrue(model.evaluate(split.heldOut()).value("AUC") > 0.65);
        List<Pair> swapped = split.heldOut().stream()
                .map(p -> new Pair(/* first= */ p.second(), /* second= */ p.first(), !p.duplicate()))
                .toList();
        assertArrayEquals(model.probabilities(split.heldOut()), model.probabilities(swapped));
        for (String same : List.of("How do I learn Java?", "how do i learn java", " How do  I learn Java ?!")) {
            assertEquals(0.99, model.probability("How do I learn Java?", same));
        }
        assertTrue(model.probability("How do I learn C?", "How do I learn C++?") < 0.9);
    }

    @Test
    void oddQuestionsHaveFiniteFeatures() {
        Features features = Alignment.of(WORDS, FEW).features().plus(WordDifferences.features(FEW));
        List<String> odd = List.of("n/a", "null", "#1 link?", "", "why ".repeat(1250), "x".repeat(5000), "😀");
        List<Pair> pairs = odd.stream()
                .flatMap(first -> odd.stream().map(second -> new Pair(first, second, false)))
                .toList();
        for (float value : features.table(pairs)) {
            assertTrue(Float.isFinite(value));
        }
        assertTrue(Arrays.stream(saved().probabilities(pairs)).allMatch(chance -> chance > 0 && chance < 1));
    }

    @Test
    void itTrainsOnFewPairsAndOnOneLongChain() {
        for (List<Pair> pairs : List.of(FEW, QuestionsTest.chains(39, 1))) {
            assertEquals(0.5, PairClassifier.train(pairs).probability("chain 7 link 1", "chain 7 link 2"), 0.4);
        }
    }

    @Test
    void randomLabelsDoNotLeakIntoTheTrees() {
        Random random = new Random(1);
        List<Pair> noise = IntStream.range(0, 150)
                .mapToObj(i ->
                        new Pair("a" + i + " b" + i + " c" + i, "d" + i + " e" + i + " f" + i, random.nextBoolean()))
                .toList();
        Table forests = PairClassifier.train(noise, WORDS).toTable();
        assertTrue(forests.doubleColumn("Validation log loss").min() > 0.5, forests::toString);
    }

    @Test
    void trainingNeedsTenPairsAndBothLabels() {
        assertRefused(() -> PairClassifier.train(FEW.subList(0, 9)), "at least 10", "9, of which 5");
        for (boolean label : List.of(true, false)) {
            List<Pair> alike = FEW.stream()
                    .map(p -> new Pair(p.first(), p.second(), label))
                    .toList();
            assertRefused(() -> PairClassifier.train(alike, WORDS), "both labels");
        }
    }

    @Test
    void anExplanationListsTheLargestEffectsFirst() {
        PairClassifier model = saved();
        Table table = model.explain("How do I learn Java?", "How can I study Java?");
        assertEquals("Chance of a duplicate: 0.45", table.name());
        List<Double> effects = table.doubleColumn("Change in log odds").asList();
        assertEquals(
                effects.stream()
                        .sorted(Comparator.comparingDouble(e -> -Math.abs(e)))
                        .toList(),
                effects);
        assertEquals(
                effects.stream().map(e -> e > 0 ? "duplicate" : "different").toList(),
                table.column("Points to").asList());
        assertFalse(table.stringColumn("Evidence").contains("the same question twice"));

        Table repeated = model.explain("Why?", "why");
        assertEquals("Chance of a duplicate: 0.99", repeated.name());
        assertEquals("the same question twice", repeated.getString(0, "Evidence"));
        assertEquals("duplicate", repeated.getString(0, "Points to"));
    }

    @Test
    void anExplanationIsTheMeanOfTheForests() {
        List<BoostedTrees> forests = ModelFile.read(Fixtures.resource("format-1/pairs.firth"), "PairClassifier", in -> {
            Alignment alignment = Alignment.load(in);
            Features features =
                    alignment.features().plus(WordDifferences.features(ClueNetwork.load(in), alignment.tokenizer()));
            return List.of(BoostedTrees.load(in, "forest0", features), BoostedTrees.load(in, "forest1", features));
        });
        Pair pair = new Pair("Why?", "why", true);
        Table table = saved().explain(pair.first(), pair.second());
        List<Double> effects = table.doubleColumn("Change in log odds").asList();
        assertEquals(8, effects.size());
        double learned = forests.stream()
                        .mapToDouble(trees -> trees.probabilities(List.of(pair))[0])
                        .sum()
                / 2;
        assertEquals(Math.log(99 * (1 - learned) / learned), effects.getFirst(), 1e-6);
        String evidence = table.getString(1, "Evidence");
        assertEquals(
                forests.stream()
                                .mapToDouble(trees -> trees.contributions(pair).get(evidence))
                                .sum()
                        / 2,
                effects.get(1),
                1e-9);
        assertNotEquals(0, effects.get(1));
    }

    @Test
    void anOlderModelIsSavedAgainWhole(@TempDir Path folder) {
        PairClassifier model = saved();
        PairClassifier again = PairClassifier.load(model.save(folder.resolve("again")));
        List<Pair> pairs = List.of(new Pair("Où est l’homme d'État?", "我们今天去北京 homme", true), FEW.getFirst());
        assertArrayEquals(model.probabilities(pairs), again.probabilities(pairs));
        assertEquals(model.toString(), again.toString());
        assertTrue(again.toString().contains("Validation log loss"));
    }

    @Test
    void aLoadedModelCutsQuestionsWithItsOwnTokenizer(@TempDir Path folder) {
        // Only Tokenizer.latin() takes these for the same words.
        Pair pair = new Pair("caelum vivum", "celum uiuum", true);
        Path first =
                ModelFile.write(folder.resolve("first"), "test", Alignment.of(WORDS, FEW, Tokenizer.latin())::save);
        Path second =
                ModelFile.write(folder.resolve("second"), "test", ModelFile.read(first, "test", Alignment::load)::save);
        Alignment loaded = ModelFile.read(second, "test", Alignment::load);
        assertEquals(Tokenizer.latin(), loaded.tokenizer());
        assertEquals(2, loaded.features().values().apply(pair)[0]);
        assertArrayEquals(
                Clues.of(new Pair("celum uiuum", "celum uiuum", true), Tokenizer.latin()),
                Clues.of(pair, loaded.tokenizer()));
    }
}
