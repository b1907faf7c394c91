package firth.notebook;

import firth.core.FirthException;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a small matrix, flat or in relief. */
final class Grid {
    private static final int WIDTH = 600;
    /** The largest side of a cell, and the only one that has room for its value. */
    private static final int NUMBERED_SIDE = 50;

    private final float[][] cells;
    private final Scale scale;

    Grid(float[][] cells) {
        this.cells = cells;
        scale = Scale.of(Stream.of(cells)
                .flatMapToDouble(row -> IntStream.range(0, row.length).mapToDouble(j -> row[j])));
    }

    private String describe(String kind, String title) {
        return kind + ": " + title + ". " + cells.length + " rows and " + cells[0].length
                + " columns, with values from " + Theme.number(scale.low()) + " to " + Theme.number(scale.high()) + ".";
    }

    Picture heatMap(String title, List<String> rows, List<String> columns) {
        if (rows.size() != cells.length || Stream.of(cells).anyMatch(row -> row.length != columns.size())) {
            throw new FirthException("There are " + rows.size() + " by " + columns.size() + " labels for "
                    + cells.length + " by " + cells[0].length + " cells.");
        }
        int side = Math.max(1, Math.min(NUMBERED_SIDE, 400 / Math.max(rows.size(), columns.size())));
        int left = 110 + (400 - side * columns.size()) / 2;
        int top = 40;
        int bottom = top + side * rows.size();
        int everyNth = Math.ceilDiv(13, side); // labels must not overlap
        return new Picture(describe("Heat map", title), WIDTH, Math.max(bottom + 90, 220), g -> {
            Theme.title(g, title, WIDTH);
            for (int i = 0; i < rows.size(); i++) {
                for (int j = 0; j < columns.size(); j++) {
                    g.setColor(Theme.ramp(scale.share(cells[i][j])));
                    g.fillRect(left + side * j, top + side * i, side, side);
                    if (side == NUMBERED_SIDE) {
                        number(g, cells[i][j], left + side * (j + 0.5), top + side * (i + 0.5));
                    }
                }
            }
            for (int i = 0; i < rows.size(); i += everyNth) {
                Theme.text(g, Theme.shorten(rows.get(i), 14), left - 6, top + side * (i + 0.5), 1);
            }
            colourBar(g, left + side * columns.size() + 20, top, Math.max(140, bottom - top));
            g.rotate(-Math.PI / 2);
            for (int j = 0; j < columns.size(); j += everyNth) {
                Theme.text(g, Theme.shorten(columns.get(j), 12), -bottom - 6, left + side * (j + 0.5), 1);
            }
        });
    }

    private void number(Graphics2D g, float value, double x, double y) {
        String text = Float.isFinite(value) ? Theme.number(Math.rint(value * 100.0) / 100) : "";
        g.setColor(scale.share(value) > 0.6 ? Theme.INK : Color.WHITE);
        g.drawString(text, (float) (x - g.getFontMetrics().stringWidth(text) / 2.0), (float) (y + 4));
    }

    private void colourBar(Graphics2D g, int left, int top, int height) {
        for (int y = 0; y < height; y++) {
            g.setColor(Theme.ramp(1 - (double) y / height));
            g.fillRect(left, top + y, 12, 2);
        }
        for (double tick : scale.ticks()) {
            Theme.text(g, Theme.number(tick), left + 18, top + height * (1 - scale.share(tick)), 0);
        }
    }

    /** Facets are painted from the back to the front, so that near ones hide far ones. */
    Picture surface(String title) {
        int last = cells.length - 1;
        return new Picture(describe("Surface", title), WIDTH, 420, g -> {
            Theme.title(g, title, WIDTH);
            for (int i = 0; i <= last; i++) {
                g.setColor(Theme.GRID);
                g.draw(new Line2D.Double(project(i, 0, 0), project(i, last, 0)));
                g.draw(new Line2D.Double(project(0, i, 0), project(last, i, 0)));
                label(g, Integer.toString(i), project(i, last + 0.6, 0));
                label(g, Integer.toString(i), project(last + 0.6, i, 0));
            }
            label(g, "row", project(last / 2.0, last + 2, 0));
            label(g, "column", project(last + 2, last / 2.0, 0));
            for (int i = 0; i < last; i++) {
                for (int j = 0; j < last; j++) {
                    facet(g, i, j);
                }
            }
            colourBar(g, WIDTH - 65, 60, 200);
        });
    }

    private void facet(Graphics2D g, int i, int j) {
        Polygon facet = new Polygon();
        double height = 0;
        for (int[] corner : new int[][] {{i, j}, {i + 1, j}, {i + 1, j + 1}, {i, j + 1}}) {
            double share = scale.share(cells[corner[0]][corner[1]]);
            Point2D point = project(corner[0], corner[1], share);
            facet.addPoint((int) point.getX(), (int) point.getY());
            height += share / 4;
        }
        g.setColor(Theme.ramp(height));
        g.fill(facet);
        g.setColor(new Color(255, 255, 255, 110));
        g.draw(facet);
    }

    private Point2D project(double row, double column, double height) {
        double size = Math.max(1, cells.length - 1);
        return new Point2D.Double(
                290 + (200 * row - 250 * column) / size, 150 + (130 * row + 100 * column) / size - 105 * height);
    }

    private static void label(Graphics2D g, String text, Point2D at) {
        Theme.text(g, text, at.getX(), at.getY(), 0.5);
    }
}
