package firth.notebook;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/** Draws a matrix in relief, which XChart cannot. */
final class Surface {
    private static final int WIDTH = 700;
    private static final int BAR_LEFT = 610;
    private static final int BAR_TOP = 70;
    private static final int BAR_HEIGHT = 160;

    private final float[][] cells;
    private final Range range;
    /** The facets down and across. A single row or column is drawn as a ribbon, one facet wide. */
    private final int down;

    private final int across;

    Surface(float[][] cells, Range range) {
        this.cells = cells;
        this.range = range.rounded();
        down = Math.max(1, cells.length - 1);
        across = Math.max(1, cells[0].length - 1);
    }

    Picture draw(String title, String description, List<String> rows, List<String> columns) {
        Font bold = Theme.TEXT.deriveFont(Font.BOLD, 14);
        List<String> heading = Theme.wrap(title, bold, WIDTH - 20, 4);
        return new Picture(description, WIDTH, 470 + 18 * heading.size(), g -> {
            g.setFont(bold);
            for (String line : heading) {
                g.translate(0, 18);
                Theme.text(g, line, WIDTH / 2.0, 0, 0.5);
            }
            g.setFont(Theme.TEXT);
            edge(g, Theme.shorten(rows, 105), true);
            edge(g, Theme.shorten(columns, 150), false);
            // From the back to the front, so that near facets hide far ones.
            for (int i = 0; i < down; i++) {
                for (int j = 0; j < across; j++) {
                    facet(g, i, j);
                }
            }
            colourBar(g);
        });
    }

    /** The floor's lines in one direction, with as many of their names as have room. */
    private void edge(Graphics2D g, List<String> names, boolean rows) {
        for (int i = 0; i < names.size(); i += Math.ceilDiv(12 * (rows ? down : across), 150)) {
            Point2D end = rows ? project(i, across, 0) : project(down, i, 0);
            g.setColor(Theme.GRID);
            g.draw(new Line2D.Double(rows ? project(i, 0, 0) : project(0, i, 0), end));
            g.setColor(Color.BLACK);
            Theme.text(g, names.get(i), end.getX() + (rows ? -8 : 8), end.getY() + 8, rows ? 1 : 0);
        }
    }

    /** A facet is painted in small pieces, each in the colour of its own height, so a peak has the peak's colour. */
    private void facet(Graphics2D g, int i, int j) {
        if (Double.isNaN(height(i, j, 0.5, 0.5))) {
            return;
        }
        int pieces = Math.ceilDiv(200, Math.max(down, across));
        double side = 1.0 / pieces;
        g.setStroke(new BasicStroke(0.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int a = 0; a < pieces; a++) {
            for (int b = 0; b < pieces; b++) {
                Path2D piece = outline(i, j, a * side, b * side, side);
                g.setColor(colour(height(i, j, (a + 0.5) * side, (b + 0.5) * side)));
                g.fill(piece);
                g.draw(piece); // or seams show
            }
        }
        g.setColor(new Color(0, 0, 0, Math.min(110, 8 * pieces)));
        g.draw(outline(i, j, 0, 0, 1));
    }

    private Path2D outline(int i, int j, double u, double v, double side) {
        Path2D path = new Path2D.Double();
        for (double[] at : new double[][] {{u, v}, {u + side, v}, {u + side, v + side}, {u, v + side}, {u, v}}) {
            Point2D corner = project(i + at[0], j + at[1], height(i, j, at[0], at[1]));
            path.append(new Line2D.Double(corner, corner), true);
        }
        return path;
    }

    /** The height, from 0 to 1, at a share u of the way down a facet and v of the way across. */
    private double height(int i, int j, double u, double v) {
        float[] far = cells[i];
        float[] near = cells[Math.min(i + 1, cells.length - 1)];
        int next = Math.min(j + 1, far.length - 1);
        double value = (1 - u) * ((1 - v) * far[j] + v * far[next]) + u * ((1 - v) * near[j] + v * near[next]);
        return (value - range.low()) / range.span();
    }

    private Point2D project(double row, double column, double height) {
        double r = row / down;
        double c = column / across;
        return new Point2D.Double(350 + 180 * r - 230 * c, 135 + 160 * r + 150 * c - 115 * height);
    }

    private void colourBar(Graphics2D g) {
        for (int y = 0; y <= BAR_HEIGHT; y++) {
            g.setColor(colour(1 - (double) y / BAR_HEIGHT));
            g.fillRect(BAR_LEFT, BAR_TOP + y, 14, 2);
        }
        g.setColor(Color.BLACK);
        for (double share : new double[] {0, 0.5, 1}) {
            String label = range.format().format(range.low() + share * range.span());
            Theme.text(g, label, BAR_LEFT + 18, BAR_TOP + (1 - share) * BAR_HEIGHT, 0);
        }
    }

    /** The colour of a height from 0 to 1, blended as in XChart's heat maps. */
    static Color colour(double height) {
        double place = Math.clamp(height, 0, 1) * (Theme.RAMP.length - 1);
        int stop = Math.min((int) place, Theme.RAMP.length - 2);
        float[] rgb = Theme.RAMP[stop].getRGBColorComponents(null);
        float[] next = Theme.RAMP[stop + 1].getRGBColorComponents(null);
        for (int i = 0; i < 3; i++) {
            rgb[i] += (float) (place - stop) * (next[i] - rgb[i]);
        }
        return new Color(rgb[0], rgb[1], rgb[2]);
    }
}
