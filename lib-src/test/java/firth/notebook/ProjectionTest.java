package firth.notebook;

import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.sparse.SparseSpace;
import firth.sparse.Terms;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProjectionTest {
    @Test
    void aMapKeepsTopicsTogether() {
        SparseSpace documents = Terms.of(Fixtures.topics(40, 100)).tfIdf();
        double[][] points = Projection.of(documents, documents.keys());
        for (int d = 0; d < points.length; d++) {
            double[] own = points[d];
            List<Integer> nearest = IntStream.range(0, 40)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> Math.hypot(points[i][0] - own[0], points[i][1] - own[1])))
                    .toList();
            assertEquals(d % 4, nearest.get(1) % 4);
        }
    }
}
