package firth.notebook;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws points on a map. A label goes in the nearest free place, so that none covers another or a point. */
final class Atlas {
    private static final int WIDTH = 760;
    private static final int HEIGHT = 560;
    private static final int MOST_LABELS = 120;
    private static final Rectangle2D PAGE = new Rectangle2D.Double(4, 32, WIDTH - 8, HEIGHT - 64);

    private Atlas() {}

    static Picture draw(String title, double[][] points, List<String> labels, List<String> groups) {
        Scale across = Scale.of(Stream.of(points).mapToDouble(point -> point[0]));
        Scale down = Scale.of(Stream.of(points).mapToDouble(point -> point[1]));
        List<Point2D> places = Stream.of(points)
                .<Point2D>map(p -> new Point2D.Double(
                        60 + across.share(p[0]) * (WIDTH - 120), 56 + down.share(p[1]) * (HEIGHT - 112)))
                .toList();
        List<String> kinds = groups.stream().distinct().sorted().toList();
        String description = "Map: " + title + ". " + labels.size()
                + " points, with similar ones close together. The axes have no meaning.";
        return new Picture(description, WIDTH, HEIGHT + 20 * ((kinds.size() - 1) / 4), g -> {
            Theme.title(g, title, WIDTH);
            List<Rectangle2D> taken = new ArrayList<>();
            for (int i = 0; i < places.size(); i++) {
                taken.add(mark(g, places.get(i), kinds.indexOf(groups.get(i))));
            }
            for (int i = 0; i < labels.size() && labels.size() <= MOST_LABELS; i++) {
                label(g, Theme.shorten(labels.get(i), 24), places.get(i), taken);
            }
            for (int kind = 0; kind < kinds.size() && kinds.size() > 1; kind++) {
                int line = kind / 4;
                Point2D at = new Point2D.Double(40 + kind % 4 * 180, HEIGHT - 16 + 20 * line);
                mark(g, at, kind);
                Theme.text(g, Theme.shorten(kinds.get(kind), 24), at.getX() + 10, at.getY(), 0);
            }
        });
    }

    private static Rectangle2D mark(Graphics2D g, Point2D at, int kind) {
        Rectangle2D box = new Rectangle2D.Double(at.getX() - 3.5, at.getY() - 3.5, 7, 7);
        Shape shape = kind % 3 == 1 ? box : new Ellipse2D.Double(box.getX(), box.getY(), 7, 7);
        g.setColor(Theme.series(kind));
        g.setStroke(new BasicStroke(1.5f));
        if (kind % 3 == 2) {
            g.draw(shape);
        } else {
            g.fill(shape);
        }
        return box;
    }

    private static void label(Graphics2D g, String text, Point2D point, List<Rectangle2D> taken) {
        double width = g.getFontMetrics().stringWidth(text) + 4.0;
        for (int distance = 5; distance < WIDTH; distance += 5) {
            for (int turn = 0; turn < 12; turn++) {
                double dx = Math.cos(turn * Math.PI / 6);
                double dy = Math.sin(turn * Math.PI / 6);
                Point2D end = new Point2D.Double(point.getX() + distance * dx, point.getY() + distance * dy);
                Rectangle2D box =
                        new Rectangle2D.Double(end.getX() + (dx - 1) * width / 2, end.getY() + (dy - 1) * 7, width, 14);
                if (PAGE.contains(box) && taken.stream().noneMatch(box::intersects)) {
                    if (distance > 10) {
                        g.setColor(new Color(0, 0, 0, 60));
                        g.setStroke(new BasicStroke(0.7f));
                        g.draw(new Line2D.Double(point, end));
                    }
                    Theme.text(g, text, box.getCenterX(), box.getCenterY(), 0.5);
                    taken.add(box);
                    return;
                }
            }
        }
    }
}
