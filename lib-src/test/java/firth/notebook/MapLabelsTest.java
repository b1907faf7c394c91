package firth.notebook;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MapLabelsTest {
    private static final Rectangle2D PAGE = new Rectangle2D.Double(0, 0, 740, 530);
    private static final String TITLE = "Whether a title as long as this one can be read on a crowded map";

    /** An outlier, and then three clusters in turn. */
    private static List<Point2D> points(int count) {
        Random random = new Random(1);
        List<Point2D> points = new ArrayList<>(List.of(new Point2D.Double(700, 40)));
        for (int i = 1; i < count; i++) {
            points.add(new Point2D.Double(random.nextGaussian(150 + i % 3 * 200, 20), random.nextGaussian(300, 20)));
        }
        return points;
    }

    private static List<MapLabels.Label> place(List<Point2D> points, String name) {
        List<MapLabels.Label> labels =
                MapLabels.place(points, Collections.nCopies(points.size(), name), PAGE, Theme.TEXT);
        for (int i = 0; i < labels.size(); i++) {
            Rectangle2D box = labels.get(i).box();
            assertTrue(PAGE.contains(box));
            assertFalse(
                    labels.subList(0, i).stream().anyMatch(other -> other.box().intersects(box)));
        }
        return labels;
    }

    @Test
    void everyPointIsNamedInFullWhileThereIsRoom() {
        assertEquals(120, place(points(120), "λόγος").size());
        assertEquals(49, place(points(49), TITLE).size());
        assertEquals(
                Collections.nCopies(5, TITLE),
                place(points(5), TITLE).stream()
                        .map(label -> String.join(" ", label.lines()))
                        .toList());
    }

    @Test
    void aCrowdedMapNamesEachClusterAndTheOutlier() {
        for (int count : new int[] {100, 700, 1500}) {
            List<Point2D> points = points(count);
            Set<Integer> named = place(points, TITLE).stream()
                    .map(label -> points.indexOf(label.point()))
                    .map(i -> i == 0 ? -1 : i % 3)
                    .collect(Collectors.toSet());
            assertEquals(Set.of(-1, 0, 1, 2), named);
        }
    }
}
