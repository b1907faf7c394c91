package firth.sparse;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.space.Match;
import firth.text.Corpus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SparseTest {
    @Provide
    Arbitrary<List<List<String>>> texts() {
        return Arbitraries.of("a", "b", "c", "d", "e")
                .list()
                .ofMinSize(1)
                .ofMaxSize(12)
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    private static Map<String, Double> naive(List<List<String>> texts, String word, int window, boolean directional) {
        Map<String, Double> counts = new HashMap<>();
        for (List<String> text : texts) {
            for (int i = 0; i < text.size(); i++) {
                if (text.get(i).equals(word)) {
                    List<String> left = text.subList(Math.max(0, i - window), i);
                    List<String> right = text.subList(i + 1, Math.min(text.size(), i + window + 1));
                    Stream<String> contexts = directional
                            ? Stream.of("L: " + String.join(" ", left), "R: " + String.join(" ", right))
                                    .filter(c -> c.length() > 3)
                            : Stream.concat(left.stream(), right.stream());
                    contexts.forEach(context -> counts.merge(context, 1.0, Double::sum));
                }
            }
        }
        return counts;
    }

    private static double dot(Map<String, Double> a, Map<String, Double> b) {
        return a.entrySet().stream()
                .mapToDouble(e -> e.getValue() * b.getOrDefault(e.getKey(), 0.0))
                .sum();
    }

    @Property(seed = "1", tries = 300)
    void countsAndCosinesEqualNaiveOnes(
            @ForAll("texts") List<List<String>> texts,
            @ForAll @IntRange(min = 1, max = 4) int window,
            @ForAll boolean directional) {
        Corpus corpus = Fixtures.corpus(
                texts.stream().map(text -> String.join(" ", text)).toArray(String[]::new));
        SparseSpace space = (directional ? Contexts.directional(window) : Contexts.bag(window)).count(corpus, 4);
        for (String first : space.keys()) {
            Map<String, Double> a = naive(texts, first, window, directional);
            assertEquals(a, space.vector(first));
            for (String second : space.keys()) {
                Map<String, Double> b = naive(texts, second, window, directional);
                double cosine = dot(a, b) / Math.max(1, Math.sqrt(dot(a, a) * dot(b, b)));
                assertEquals(cosine, space.similarity(first, second), 1e-6);
                assertEquals(cosine, space.similarities(first)[space.require(second)], 1e-6);
                assertEquals(
                        cosine,
                        space.sharedContexts(first, second, 999).stream()
                                .mapToDouble(Match::score)
                                .sum(),
                        1e-6);
            }
        }
    }

    @Test
    void ppmiFollowsItsFormulaAndLeavesTheCounts() {
        SparseSpace counts = Contexts.bag(1).count(Fixtures.corpus("a b", "a b", "a c"), 3);
        assertEquals(Math.log(2 * 6 / (3.0 * 2)), counts.ppmi(1).vector("a").getDouble("b"), 1e-6);
        double smoothed = Math.pow(2, 0.75) / (Math.pow(3, 0.75) + Math.pow(2, 0.75) + 1);
        assertEquals(Math.log(2 / 3.0 / smoothed), counts.ppmi().vector("a").getDouble("b"), 1e-6);
        assertEquals(Map.of("b", 2.0, "c", 1.0), counts.vector("a"));
    }

    private static final Terms PETS =
            Terms.of(Fixtures.corpus("cat cat cat dog", "dog bird", "cat bird bird fish", "?"));

    @Test
    void tfIdfEqualsScikitLearns() {
        assertArrayEquals(new double[] {1, 0.30417279, 0.3816296}, PETS.tfIdf().similarities("1"), 1e-6);
        assertEquals(0.50612081, PETS.tfIdf().similarity("2", "3"), 1e-6);
    }

    @Test
    void bm25FollowsItsFormula() {
        double dog = Math.log(1 + 1.5 / 2.5) * 2.2 / (1 + 1.2 * (0.25 + 0.75 * 4 / (10 / 3.0)));
        assertEquals(dog, PETS.bm25().similarity("2", "1"), 1e-6);
    }

    @Test
    void anEmptyDocumentIsReportedAndNeverRanked() {
        assertEquals(List.of("4"), PETS.tfIdf().leftOut());
        assertRefused(() -> PETS.bm25().neighbors("4", 1), "left out");
    }

    @Test
    void termsBecomePairsAndLetters() {
        assertEquals(
                Set.of("cat cat", "cat dog"), PETS.pairs().tfIdf().vector("1").keySet());
        assertEquals(
                Set.of("_dog", "dog_", "_bir", "bird", "ird_"),
                PETS.letters(4).tfIdf().vector("2").keySet());
    }
}
