package firth.sparse;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.space.Match;
import firth.space.Space;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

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

    @Property(seed = "1", tries = 60)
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

    private final Terms pets = Terms.of(Fixtures.corpus("cat cat cat dog", "dog bird", "cat bird bird fish", "?"));

    @Test
    void tfIdfEqualsScikitLearns() {
        assertArrayEquals(new double[] {1, 0.30417279, 0.3816296}, pets.tfIdf().similarities("1"), 1e-6);
        assertEquals(0.50612081, pets.tfIdf().similarity("2", "3"), 1e-6);
    }

    @Test
    void bm25FollowsItsFormula() {
        double dog = Math.log(1 + 1.5 / 2.5) * 2.2 / (1 + 1.2 * (0.25 + 0.75 * 4 / (10 / 3.0)));
        assertEquals(dog, pets.bm25().similarity("2", "1"), 1e-6);
        // The query has "cat" three times. With k1 = 0 only a term's presence counts in the other document.
        assertEquals(3 * Math.log(1.6), pets.bm25(0).similarity("1", "3"), 1e-6);
        double twoBirds = Math.log(1.6) * 2 * 1001 / (2 + 1000 * (0.25 + 0.75 * 4 / (10 / 3.0)));
        assertEquals(twoBirds, pets.bm25(1000).similarity("2", "3"), 1e-6);
    }

    @Test
    void anEmptyDocumentIsReportedAndNeverRanked() {
        assertEquals(List.of("4"), pets.tfIdf().leftOut());
        assertRefused(() -> pets.bm25().neighbors("4", 1), "left out");
    }

    @Test
    void termsBecomePairsAndLetters() {
        assertEquals(
                Set.of("cat cat", "cat dog"), pets.pairs().tfIdf().vector("1").keySet());
        assertEquals(
                Set.of("_dog", "dog_", "_bir", "bird", "ird_"),
                pets.letters(4).tfIdf().vector("2").keySet());
    }

    @Test
    void pairsStayInsideTheirDocumentsAndStemsMerge() {
        SparseSpace pairs = pets.pairs().tfIdf();
        assertEquals(Set.of("dog bird"), pairs.vector("2").keySet());
        assertEquals(
                Set.of("cat bird", "bird bird", "bird fish"), pairs.vector("3").keySet());
        SparseSpace lengths = pets.stems(word -> "" + word.length()).tfIdf();
        assertEquals(1 + Math.log(4), lengths.vector("1").getDouble("3"), 1e-6);
        assertEquals("TF-IDF of stems", lengths.method());
        assertEquals(
                Set.of("_dog_", "_bird_"), pets.letters(9).tfIdf().vector("2").keySet());
    }

    @Test
    void ppmiDropsWhatIsNoCommonerThanChance() {
        // The word a has 7 of the 14 meetings. By chance it would meet b 1.5 times, and c and d once each.
        SparseSpace weights = Contexts.bag(1)
                .count(Fixtures.corpus("a b", "a c", "a d", "b c", "b d", "a a", "a a"), 9)
                .ppmi(1);
        assertEquals(Set.of("a"), weights.vector("a").keySet());
        assertEquals(Math.log(4 * 14 / 49.0), weights.vector("a").getDouble("a"), 1e-6);
    }

    @Test
    void aSpaceListsItsContexts() {
        SparseSpace space = Contexts.bag(1).count(Fixtures.corpus("a b", "a b", "a c", "d"), 9);
        assertEquals(List.of(new Match("b", 2)), space.contexts("a", 1));
        assertEquals("a", space.sharedContexts("b", "c", 1).toTable().getString(0, "Match"));
        assertArrayEquals(new int[] {1, 2}, space.contextIds("a"));
        assertArrayEquals(new float[] {2, 1}, space.weights("a"));
        assertEquals(
                List.of(2, 1, 0), Stream.of("a", "b", "d").map(space::keysWith).toList());
        assertEquals(Optional.of(Tokenizer.words()), space.tokenizer());
        Table facts = space.toTable();
        assertEquals(
                List.of("4", "bag contexts, window 1", "3", "4"),
                facts.columns().stream().map(column -> column.getString(0)).toList());
        assertTrue(space.toString().startsWith("Sparse vectors"));
    }

    @Test
    void documentsShowTheirTitles() {
        Terms terms = Terms.of(Corpus.of(
                List.of(new Document("0", "Empty", ""), new Document("1", "Cats", "cat")), Tokenizer.words()));
        for (Space space : List.of(terms.tfIdf(), terms.bm25())) {
            assertEquals(List.of("1"), space.keys());
            assertEquals("Cats", space.label("1"));
            assertTrue(space.isThreadSafe());
            assertTrue(space.toString().contains("of words"));
        }
    }

    @Test
    void settingsOutOfRangeAreRefused() {
        assertEquals(
                "directional contexts, window 1000", Contexts.directional(1000).toString());
        assertRefused(() -> Contexts.bag(1001), "at most 1000");
        assertRefused(() -> Contexts.bag(0), "at least 1");
        assertRefused(() -> pets.letters(0), "at least 1");
        assertRefused(() -> pets.bm25(-1), "k1");
        assertRefused(() -> pets.bm25(1001), "k1");
        assertRefused(() -> pets.tfIdf().ppmi(0), "exponent");
        assertRefused(() -> pets.tfIdf().ppmi(1.1), "exponent");
    }

    @Test
    void countingThatCannotFitInMemoryIsRefused() {
        // The gaps between the documents alone would need about 3 GB, and the tests have 1.
        Corpus many = Fixtures.corpus(Collections.nCopies(100_000, "a").toArray(String[]::new));
        assertRefused(() -> Contexts.directional(1000).count(many, 1), "smaller window");
    }

    @Test
    void aSpaceSaysWhatItWouldCountInSomeTokens() {
        List<String> tokens = List.of("cat", "bird", "dog");
        assertEquals(tokens, pets.tfIdf().termsOf(tokens));
        assertEquals(List.of("cat bird", "bird dog"), pets.pairs().tfIdf().termsOf(tokens));
        assertEquals(
                List.of("c b", "b d"),
                pets.stems(word -> word.substring(0, 1)).pairs().tfIdf().termsOf(tokens));
        assertEquals(List.of("_cat", "cat_"), pets.letters(4).tfIdf().termsOf(List.of("cat")));
    }

    @Test
    void reweightingChangesEveryCountOfANewSpace() {
        SparseSpace counts = Contexts.bag(1).count(Fixtures.corpus("a b", "a b", "a c"), 3);
        assertEquals(
                Map.of("b", 3.0), counts.reweighted(count -> count * count - 1).vector("a"));
        assertEquals(Map.of("b", 2.0, "c", 1.0), counts.vector("a"));
        assertEquals(1, counts.reweighted(_ -> Float.MAX_VALUE).similarity("b", "c"), 1e-6);
        for (double bad : new double[] {-1, Double.NaN, 1e39}) {
            assertRefused(() -> counts.reweighted(_ -> bad), "into " + bad);
        }
    }
}
