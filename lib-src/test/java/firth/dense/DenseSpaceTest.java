package firth.dense;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.data.VectorFiles;
import firth.space.Match;
import firth.space.Ranking;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DenseSpaceTest {
    @Property(seed = "1", tries = 100)
    void cosinesEqualNaiveOnes(
            @ForAll @IntRange(min = 1, max = 70) int dimensions, @ForAll @IntRange(min = 1, max = 20) int keys) {
        Random random = new Random(keys);
        Map<String, float[]> vectors = new TreeMap<>();
        for (int key = 0; key < keys; key++) {
            float[] vector = new float[dimensions];
            IntStream.range(0, dimensions).forEach(i -> vector[i] = (float) random.nextGaussian());
            vectors.put("k" + key, vector);
        }
        DenseSpace space = DenseSpace.of(vectors);
        float[] a = vectors.get("k0");
        vectors.forEach((key, b) -> {
            double cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
            assertEquals(cosine, space.similarity("k0", key), 1e-5);
            assertEquals(1, space.similarity(key, key), 1e-6);
            assertTrue(space.similarity(key, key) <= 1 && space.similarities(key)[space.require(key)] <= 1);
            assertEquals(cosine, space.similarities("k0")[space.require(key)], 1e-5);
        });
    }

    @Test
    void aLargeSpaceFindsTheSameNeighboursAsAFullScan() {
        Random random = new Random(1);
        for (int dimensions : List.of(1, 3, 50, 1024)) {
            Map<String, float[]> vectors = new TreeMap<>(Map.of("zero", new float[dimensions]));
            for (int key = 0; key < 4200; key++) {
                float[] vector = new float[dimensions];
                // Half of the keys crowd around one direction, closer than rounding can tell apart.
                double shared = key % 2 == 0 ? 0 : 30;
                IntStream.range(0, dimensions).forEach(i -> vector[i] = (float) (shared + random.nextGaussian()));
                vectors.put("k" + key, vector);
            }
            DenseSpace space = DenseSpace.of(vectors);
            for (String query : List.of("zero", "k0", "k1", "k2", "k3", "k999", "k4199")) {
                for (int count : List.of(0, 1, 10, 100)) {
                    assertEquals(space.neighbors(query, count, _ -> true), space.neighbors(query, count));
                }
            }
        }
    }

    private static double dot(float[] a, float[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    @Test
    void centringMakesANewSpace() {
        DenseSpace space = DenseSpace.of(Map.of("a", new float[] {1, 4}, "b", new float[] {3, 4}));
        assertArrayEquals(new float[] {-1, 0}, space.centered().vector("a"));
        space.vector("a")[0] = 9;
        assertArrayEquals(new float[] {1, 4}, space.vector("a"));
        assertRefused(() -> space.neighbors(new float[3], 1), "3 dimensions", "has 2");
    }

    @Test
    void anAnalogyEqualsGensims() {
        Ranking answers = VectorFiles.read(Fixtures.resource("gensim.bin")).analogy("man", "woman", "king", 5);
        assertEquals(List.of("queen", "café"), answers.keys());
        assertArrayEquals(
                new double[] {0.9475353, 0.5652815},
                answers.stream().mapToDouble(Match::score).toArray(),
                1e-6);
    }
}
