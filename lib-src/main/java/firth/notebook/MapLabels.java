package firth.notebook;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Names the points of a map so that no name covers another. XChart would print each on top of its point. */
final class MapLabels {
    private static final int MOST = 120;
    private static final int LINE_WIDTH = 210;
    /** Less than this much of a name says too little, so fewer points are named instead. */
    private static final int SHORTEST = 130;

    record Label(Point2D point, List<String> lines, Rectangle2D box) {}

    private MapLabels() {}

    /** Names every point if there is room, and otherwise the heart of each cluster and the outliers. */
    static List<Label> place(List<Point2D> points, List<String> names, Rectangle2D page, Font font) {
        double room = 0.26 * page.getWidth() * page.getHeight() / (font.getSize() + 2);
        List<Integer> chosen = IntStream.range(0, points.size()).boxed().toList();
        if (points.size() > MOST || longest(chosen, names, room, font) < SHORTEST) {
            chosen = landmarks(points, Math.sqrt(page.getWidth() * page.getHeight()) / 6);
            room *= 0.85;
        }
        int length = longest(chosen, names, room, font);
        int mostLines = Math.ceilDiv(length, LINE_WIDTH);
        List<Point2D> named = chosen.stream().map(points::get).toList();
        List<Label> labels = new ArrayList<>();
        for (int point : chosen) {
            List<String> lines = Theme.wrap(names.get(point), font, length / mostLines, mostLines);
            Rectangle2D size =
                    new Rectangle2D.Double(0, 0, Theme.widest(lines, font) + 4, lines.size() * (font.getSize() + 2));
            bestPlace(points.get(point), size, points, named, labels, page)
                    .ifPresent(box -> labels.add(new Label(points.get(point), lines, box)));
        }
        return labels;
    }

    /** The length to which the longest names must be cut for all to fit in the room. */
    private static int longest(List<Integer> chosen, List<String> names, double room, Font font) {
        int[] widths =
                chosen.stream().mapToInt(i -> Theme.width(names.get(i), font)).toArray();
        return IntStream.iterate(5 * LINE_WIDTH, length -> length >= 30, length -> length - 10)
                .filter(length -> IntStream.of(widths)
                                .map(width -> Math.min(width, length))
                                .sum()
                        <= room)
                .findFirst()
                .orElse(30);
    }

    /** Points from the most crowded to the loneliest, leaving out those near an earlier one. */
    private static List<Integer> landmarks(List<Point2D> points, double apart) {
        double[] crowding = points.stream()
                .mapToDouble(p -> points.stream()
                        .mapToDouble(q -> Math.max(0, apart / 3 - p.distance(q)))
                        .sum())
                .toArray();
        List<Integer> chosen = new ArrayList<>();
        for (int i : IntStream.range(0, points.size())
                .boxed()
                .sorted(Comparator.comparingDouble(p -> -crowding[p]))
                .toList()) {
            if (chosen.stream().allMatch(other -> points.get(other).distance(points.get(i)) > apart)) {
                chosen.add(i);
            }
        }
        return chosen;
    }

    /** The free place that is nearest, hides the fewest points, and crosses the fewest lines. */
    private static Optional<Rectangle2D> bestPlace(
            Point2D point,
            Rectangle2D size,
            List<Point2D> points,
            List<Point2D> named,
            List<Label> taken,
            Rectangle2D page) {
        double hiding = Math.max(3, 3000.0 / points.size());
        Rectangle2D best = null;
        double lowest = Double.MAX_VALUE;
        for (int distance = 7; distance < Math.min(lowest, page.getWidth()); distance += 5) {
            for (int turn = 0; turn < 16; turn++) {
                double dx = Math.cos(turn * Math.PI / 8);
                double dy = Math.sin(turn * Math.PI / 8);
                Rectangle2D box = new Rectangle2D.Double(
                        point.getX() + distance * dx + (Math.clamp(2 * dx, -1, 1) - 1) * size.getWidth() / 2,
                        point.getY() + distance * dy + (Math.clamp(2 * dy, -1, 1) - 1) * size.getHeight() / 2,
                        size.getWidth(),
                        size.getHeight());
                if (page.contains(box) && taken.stream().noneMatch(label -> label.box.intersects(box))) {
                    Line2D line = leader(point, box);
                    long crossings = taken.stream()
                            .filter(label -> line.intersects(label.box)
                                    || leader(label.point, label.box).intersects(box))
                            .count();
                    double cost =
                            distance + 50.0 * crossings + hiding * hidden(points, box) + 500.0 * hidden(named, box);
                    if (cost < lowest) {
                        lowest = cost;
                        best = box;
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static long hidden(List<Point2D> points, Rectangle2D box) {
        return points.stream()
                .filter(point -> box.intersects(point.getX() - 4, point.getY() - 4, 8, 8))
                .count();
    }

    /** The shortest line from a point to its label. */
    private static Line2D leader(Point2D point, Rectangle2D box) {
        return new Line2D.Double(
                point.getX(),
                point.getY(),
                Math.clamp(point.getX(), box.getMinX(), box.getMaxX()),
                Math.clamp(point.getY(), box.getMinY(), box.getMaxY()));
    }

    static void draw(Graphics2D g, List<Point2D> points, List<Label> labels, Color paper) {
        Color ink = g.getColor();
        g.setStroke(new BasicStroke(0.6f));
        for (Label label : labels) {
            Point2D at = label.point;
            if (labels.size() < points.size()) {
                g.draw(new Ellipse2D.Double(at.getX() - 5, at.getY() - 5, 10, 10));
            }
            g.draw(leader(at, label.box));
        }
        for (Label label : labels) {
            g.setColor(new Color(paper.getRed(), paper.getGreen(), paper.getBlue(), 200));
            g.fill(label.box);
            g.setColor(ink);
            for (int line = 0; line < label.lines.size(); line++) {
                double y = label.box.getY() + (line + 0.5) * label.box.getHeight() / label.lines.size();
                Theme.text(g, label.lines.get(line), label.box.getX() + 2, y, 0);
            }
        }
    }
}
