package firth.notebook;

import firth.core.FirthException;
import firth.eval.Estimate;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws labelled values one under the other, as bars or as dots on intervals. */
final class Bars {
    private static final int WIDTH = 680;
    private static final int TOP = 40;
    private static final int ROW = 22;
    private static final int MOST = 100;

    private Bars() {}

    static Picture draw(String title, String axis, List<String> labels, List<Estimate> values, boolean asIntervals) {
        if (labels.size() > MOST) {
            throw new FirthException(
                    "A bar chart takes up to " + MOST + " bars, not " + labels.size() + ". Show the top ones.");
        }
        Scale scale = Scale.of(
                values.stream().flatMapToDouble(value -> DoubleStream.of(value.low(), value.high(), value.value())));
        int bottom = TOP + ROW * labels.size();
        String description = IntStream.range(0, labels.size())
                .mapToObj(i -> labels.get(i) + " " + Theme.number(values.get(i).value()))
                .collect(Collectors.joining("; ", "Chart: " + title + ". ", "."));
        return new Picture(description, WIDTH, bottom + 50, g -> {
            Theme.title(g, title, WIDTH);
            int left = 30
                    + labels.stream()
                            .mapToInt(label -> g.getFontMetrics().stringWidth(Theme.shorten(label, 42)))
                            .max()
                            .orElse(0);
            DoubleUnaryOperator x = value -> left + scale.share(value) * (WIDTH - 70 - left);
            for (double tick : scale.ticks()) {
                g.setColor(Theme.GRID);
                g.draw(new Line2D.Double(x.applyAsDouble(tick), TOP, x.applyAsDouble(tick), bottom));
                Theme.text(g, Theme.number(tick), x.applyAsDouble(tick), bottom + 12, 0.5);
            }
            Theme.text(g, axis, (left + WIDTH - 70) / 2.0, bottom + 34, 0.5);
            for (int i = 0; i < labels.size(); i++) {
                Estimate value = values.get(i);
                double y = TOP + ROW * (i + 0.5);
                double from = x.applyAsDouble(Math.min(value.low(), value.high()));
                double to = x.applyAsDouble(Math.max(value.low(), value.high()));
                double thickness = asIntervals ? 2 : 14;
                g.setColor(Theme.series(!asIntervals && value.value() < 0 ? 1 : 0));
                g.fill(new Rectangle2D.Double(from, y - thickness / 2, to - from, thickness));
                if (asIntervals) {
                    g.fill(new Ellipse2D.Double(x.applyAsDouble(value.value()) - 4.5, y - 4.5, 9, 9));
                }
                Theme.text(g, Theme.shorten(labels.get(i), 42), left - 12, y, 1);
                Theme.text(g, Theme.number(value.value()), to + 8, y, 0);
            }
        });
    }
}
