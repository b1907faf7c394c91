package firth.dense;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.sparse.Contexts;
import firth.sparse.SparseSpace;
import firth.sparse.Terms;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

class SvdTest {
    private static final SparseSpace COUNTS = Contexts.bag(2).count(Fixtures.ENCYCLOPEDIA, 80);

    private static double[] exactSingularValues(SparseSpace sparse) {
        RealMatrix matrix = MatrixUtils.createRealMatrix(
                Fixtures.ENCYCLOPEDIA.vocabulary().size(), sparse.keys().size());
        for (String key : sparse.keys()) {
            int[] contexts = sparse.contextIds(key);
            float[] weights = sparse.weights(key);
            IntStream.range(0, contexts.length)
                    .forEach(i -> matrix.setEntry(contexts[i], sparse.indexOf(key), weights[i]));
        }
        return new SingularValueDecomposition(matrix).getSingularValues();
    }

    private static void assertWeights(SparseSpace sparse, DenseSpace dense, double power) {
        double[] exact = exactSingularValues(sparse);
        IntStream.range(0, dense.dimensions()).forEach(i -> {
            double length = Math.sqrt(dense.keys().stream()
                    .mapToDouble(key -> Math.pow(dense.vector(key)[i], 2))
                    .sum());
            assertEquals(1, length / Math.pow(exact[i], power), 0.01, "direction " + i);
        });
    }

    @Test
    void aFullSvdKeepsEveryCosine() {
        for (SparseSpace sparse : List.of(COUNTS.ppmi(), COUNTS.reweighted(count -> count * count))) {
            DenseSpace dense = Svd.reduce(sparse, 200, 1);
            assertEquals(80, dense.dimensions());
            sparse.keys().forEach(key -> assertArrayEquals(sparse.similarities(key), dense.similarities(key), 1e-3));
        }
    }

    @Test
    void theDefaultKeepsTheLeadingDirectionsOfTheMatrixAsItIs() {
        assertWeights(COUNTS.ppmi(), Svd.reduce(COUNTS.ppmi(), 25), 0.5);
        assertWeights(COUNTS.ppmi(), Svd.reduce(COUNTS.ppmi(), 10, 1), 1);
    }

    @Test
    void unevenRowsLoseNoDirection() {
        SparseSpace uneven = COUNTS.reweighted(count -> Math.pow(count, 2.5));
        assertWeights(uneven, Svd.reduce(uneven, 50), 0.5);
    }

    @Test
    void identicalDocumentsStayIdenticalAndNoDirectionIsInvented() {
        SparseSpace sparse =
                Terms.of(Fixtures.corpus("a b", "a b", "c d", "a c", "a b c d")).tfIdf();
        for (double power : List.of(0.0, 0.5, 1.0)) {
            DenseSpace dense = Svd.reduce(sparse, 200, power);
            assertEquals(1, dense.similarity("1", "2"), 1e-6);
            dense.keys()
                    .forEach(key -> assertArrayEquals(new float[2], Arrays.copyOfRange(dense.vector(key), 3, 5), 0));
        }
        assertEquals(
                1,
                Svd.reduce(Terms.of(Fixtures.corpus("a b", "a b")).tfIdf(), 200).similarity("1", "2"),
                1e-6);
    }

    @Test
    void titlesAndFoldingCarryOver() {
        assertEquals(
                "a b",
                Svd.reduce(Terms.of(Fixtures.corpus("a b", "", "c")).tfIdf(), 2).label("1"));
        assertEquals(
                List.of("2"),
                Svd.reduce(Terms.of(Fixtures.corpus("a b", "", "c")).tfIdf(), 2).leftOut());
        assertEquals(COUNTS.indexOf("the"), Svd.reduce(COUNTS, 2).indexOf("The"));
    }
}
