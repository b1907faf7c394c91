package firth.notebook;

import firth.core.FirthException;
import firth.internal.store.AtomicFile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HorizontalBarChart;
import org.knowm.xchart.PieChart;
import org.knowm.xchart.internal.chartpart.AxesChart;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.internal.chartpart.IChart;
import org.knowm.xchart.internal.series.Series;

/**
 * A finished drawing, with a description for those who cannot see it.
 *
 * <pre>{@code
 * Picture.of(chart).save(Path.of("chart.png"));
 * }</pre>
 */
public final class Picture {
    /** Pixels for each point, so that text stays sharp on dense screens. */
    private static final double SCALE = 1.5;

    private final String description;
    private final int width;
    private final byte[] png;

    Picture(String description, int width, int height, Consumer<Graphics2D> painter) {
        this.description = description;
        this.width = width;
        BufferedImage image =
                new BufferedImage((int) (SCALE * width), (int) (SCALE * height), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(SCALE, SCALE);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, width, height);
        g.setColor(Color.BLACK);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        painter.accept(g);
        g.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw FirthException.cannot("draw", description, e);
        }
        png = bytes.toByteArray();
    }

    /**
     * Draws any XChart chart in the course's theme, as a notebook shows it. What you have styled yourself is kept.
     *
     * @param chart a chart from {@link Charts}, or one that you built
     * @throws FirthException if the chart has no values, or an infinite one
     */
    public static Picture of(IChart chart) {
        boolean stock = !(chart instanceof Themed) && chart.getWidth() == 800 && chart.getHeight() == 600;
        int width = stock ? 680 : chart.getWidth();
        int height = stock ? Math.max(420, 100 + Theme.LINE * barCount(chart)) : chart.getHeight();
        String title = chart.getTitle().replaceFirst("(?<![.?!]|^)$", ".");
        return new Picture(("Chart: " + title + " " + contents(chart)).strip(), width, height, g -> {
            if (chart instanceof Chart<?, ?> plain && !(chart instanceof Themed)) {
                Styling.paint(plain, g, width, on -> chart.paint(on, width, height));
            } else {
                chart.paint(g, width, height);
            }
        });
    }

    /**
     * Returns the picture itself, so that {@code Picture.of} takes whatever {@link Charts} returns.
     *
     * @param picture a surface, for example
     */
    public static Picture of(Picture picture) {
        return picture;
    }

    private static int barCount(IChart chart) {
        return chart instanceof HorizontalBarChart bars
                ? bars.getSeriesCollection().stream()
                        .mapToInt(series -> series.getYData().size())
                        .max()
                        .orElse(0)
                : 0;
    }

    private static String contents(IChart chart) {
        return switch (chart) {
            case Themed.Xy xy when !xy.summary.isEmpty() -> xy.summary;
            case HorizontalBarChart bars ->
                list(
                        bars,
                        s -> IntStream.range(0, s.getYData().size())
                                .mapToObj(
                                        i -> s.getYData().get(i) + " " + Theme.number(Styling.numbers(s.getXData())[i]))
                                .collect(Collectors.joining("; ")));
            case PieChart pie ->
                list(pie, s -> s.getName() + " " + Theme.number(s.getValue().doubleValue()));
            case HeatMapChart cells ->
                list(
                        cells,
                        s -> matrix(
                                s.getYData().size(),
                                s.getXData().size(),
                                s.getHeatData().stream()
                                        .filter(Objects::nonNull)
                                        .mapToDouble((Number[] cell) -> cell[2].doubleValue())));
            case AxesChart<?, ?> axes
            when !axes.getXAxisTitle().isEmpty() && !axes.getYAxisTitle().isEmpty() ->
                axes.getYAxisTitle() + " against " + axes.getXAxisTitle() + ", for " + list(axes, Series::getName);
            case Chart<?, ?> other -> "It shows " + list(other, Series::getName);
            default -> "";
        };
    }

    private static <S extends Series> String list(Chart<?, S> chart, Function<S, String> words) {
        return chart.getSeriesCollection().stream().map(words).collect(Collectors.joining(", ", "", "."));
    }

    static String matrix(int rows, int columns, DoubleStream values) {
        DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
        return rows + " by " + columns + " cells, with values from " + Theme.number(all.getMin()) + " to "
                + Theme.number(all.getMax());
    }

    /**
     * Writes the picture as a PNG file, and returns its path.
     *
     * @param file where to write, such as {@code Path.of("map.png")}
     * @throws FirthException if the file cannot be written
     */
    public Path save(Path file) {
        return AtomicFile.write(file, out -> out.write(png));
    }

    byte[] png() {
        return png;
    }

    int width() {
        return width;
    }

    @Override
    public String toString() {
        return description;
    }
}
