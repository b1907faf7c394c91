package firth.notebook;

import firth.core.FirthException;
import firth.internal.runtime.Workers;
import firth.space.Space;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Lays keys out on a page so that similar ones lie close, by t-SNE (van der Maaten and Hinton, 2008). Only nearness
 * means anything: the axes, and the distances between far clusters, do not.
 */
final class Projection {
    /** The time grows with the square of the keys. */
    static final int MOST_KEYS = 1500;

    private static final int STEPS = 400;

    private Projection() {}

    /** An x and a y for each key, the same on every run. */
    static double[][] of(Space space, List<String> keys) {
        if (keys.isEmpty() || keys.size() > MOST_KEYS) {
            throw new FirthException(
                    "A map takes 1 to " + MOST_KEYS + " keys, not " + keys.size() + ". Choose a sample.");
        }
        int n = keys.size();
        double[][] attraction = attraction(space, keys);
        SplittableRandom random = new SplittableRandom(1);
        double[][] points = new double[n][];
        Arrays.setAll(points, _ -> random.doubles(2, -1e-2, 1e-2).toArray());
        double[][] velocity = new double[n][2];
        for (int step = 0; step < STEPS && n > 1; step++) {
            Workers.stopIfInterrupted();
            // Early on, neighbours pull harder, so that clusters form before they settle.
            double[][] forces = forces(points, attraction, step < STEPS / 4 ? 4 : 1);
            for (int i = 0; i < n; i++) {
                for (int axis = 0; axis < 2; axis++) {
                    velocity[i][axis] = 0.8 * velocity[i][axis] + 0.25 * n * forces[i][axis];
                    points[i][axis] += velocity[i][axis];
                }
            }
        }
        return points;
    }

    /** Each key's pull toward the others falls with their rank among its neighbours, whatever the Space's scale. */
    private static double[][] attraction(Space space, List<String> keys) {
        int n = keys.size();
        int[] positions = keys.stream().mapToInt(space::require).toArray();
        double fall = StrictMath.exp(-1 / Math.clamp(n / 12.0, 1, 8));
        double[][] pull = new double[n][n];
        for (int i = 0; i < n; i++) {
            Workers.stopIfInterrupted();
            double[] scores = space.similarities(keys.get(i));
            int[] order = IntStream.range(0, n).toArray();
            IntArrays.stableSort(order, (a, b) -> Double.compare(scores[positions[b]], scores[positions[a]]));
            double weight = (1 - fall) / (2 * n);
            for (int j : order) {
                if (j != i) {
                    pull[i][j] += weight;
                    pull[j][i] += weight;
                    weight *= fall;
                }
            }
        }
        return pull;
    }

    private static double[][] forces(double[][] points, double[][] attraction, double exaggeration) {
        double[][] pulls = new double[points.length][2];
        double[][] pushes = new double[points.length][2];
        double total = 0;
        for (int i = 0; i < points.length; i++) {
            for (int j = 0; j < points.length; j++) {
                double dx = points[j][0] - points[i][0];
                double dy = points[j][1] - points[i][1];
                double nearness = i == j ? 0 : 1 / (1 + dx * dx + dy * dy);
                total += nearness;
                pulls[i][0] += attraction[i][j] * nearness * dx;
                pulls[i][1] += attraction[i][j] * nearness * dy;
                pushes[i][0] += nearness * nearness * dx;
                pushes[i][1] += nearness * nearness * dy;
            }
        }
        for (int i = 0; i < points.length; i++) {
            for (int axis = 0; axis < 2; axis++) {
                pulls[i][axis] = exaggeration * pulls[i][axis] - pushes[i][axis] / total;
            }
        }
        return pulls;
    }
}
