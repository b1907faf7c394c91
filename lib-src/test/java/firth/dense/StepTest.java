package firth.dense;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The parts of one training step. */
class StepTest {
    @Test
    void oneUpdateEqualsAHandCalculation() {
        Settings settings = Doc2Vec.distributedMemory().dimensions(2).negatives(1).settings;
        Layout layout = Layout.of(settings, 3, 1);
        Rows rows = layout.rows();
        float[] weights = rows.allocate(layout.size() + Batch.SCRATCH_ROWS);
        rows.set(weights, layout.document(0), new float[] {2, 0});
        rows.set(weights, layout.input(0), new float[] {0, 1});
        rows.set(weights, layout.output(1), new float[] {1, 0});
        rows.set(weights, layout.output(2), new float[] {0, 1});
        Batch batch = new Batch(settings, layout, weights, weights, layout.size());

        batch.add(new int[] {0, 1}, 1, 0, 2, layout.document(0));
        batch.learn(new int[] {2}, 0.1f);
        batch.finish();

        // The mean is (1, 0.5). The target scores 1 and the negative 0.5, so the steps are
        // 0.1 (1 - 0.731059) = 0.026894 and 0.1 (0 - 0.622459) = -0.062246.
        assertArrayEquals(new float[] {2.026894f, -0.062246f}, rows.get(weights, layout.document(0)), 1e-5f);
        assertArrayEquals(new float[] {0.026894f, 0.937754f}, rows.get(weights, layout.input(0)), 1e-5f);
        assertArrayEquals(new float[] {1.026894f, 0.013447f}, rows.get(weights, layout.output(1)), 1e-5f);
        assertArrayEquals(new float[] {-0.062246f, 0.968877f}, rows.get(weights, layout.output(2)), 1e-5f);
        assertEquals(-Math.log(0.731059) - Math.log(1 - 0.622459), batch.loss, 1e-5);
    }

    @Test
    void drawsFollowTheCounts() {
        Sampler sampler = new Sampler(new int[] {81, 16, 1}, 0.1);
        SplittableRandom random = new SplittableRandom(1);
        double[] shares = new double[3];
        double kept = 0;
        for (int i = 0; i < 100_000; i++) {
            shares[sampler.negative(random)] += 1e-5;
            kept += sampler.keeps(0, random) ? 1e-5 : 0;
        }
        assertArrayEquals(new double[] {27 / 36.0, 8 / 36.0, 1 / 36.0}, shares, 0.005);
        assertEquals((Math.sqrt(81 / 9.8) + 1) * 9.8 / 81, kept, 0.005);
    }

    @Test
    void mergingAveragesAgreementAndAddsTheUnrelated() {
        Layout layout = new Layout(new Rows(2), 2, 1, 0);
        Rows rows = layout.rows();
        float[] agreed = rows.allocate(2);
        Replicas replicas = new Replicas(layout, agreed, 2);
        rows.set(replicas.of(0), 0, new float[] {1, 0});
        rows.set(replicas.of(1), 0, new float[] {1, 0});
        rows.set(replicas.of(0), 1, new float[] {1, 0});
        rows.set(replicas.of(1), 1, new float[] {0, 1});
        replicas.merge(0, 2);
        assertArrayEquals(new float[] {1, 0}, rows.get(agreed, 0));
        assertArrayEquals(new float[] {1, 1}, rows.get(replicas.of(1), 1));
    }
}
