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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.internal.chartpart.IChart;

/** A finished drawing, with a description for those who cannot see it. */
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
        g.setFont(Theme.TEXT);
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

    /** Any XChart chart as a picture. */
    public static Picture of(IChart chart) {
        String description = "Chart: " + chart.getTitle();
        if (chart instanceof XYChart xy) {
            description += (description.endsWith("?") ? " " : ". ") + xy.getYAxisTitle() + " against "
                    + xy.getXAxisTitle() + ", for "
                    + xy.getSeriesCollection().stream().map(XYSeries::getName).collect(Collectors.joining(", "));
        }
        if (chart instanceof Chart<?, ?> styled && styled.getStyler().getDecimalPattern() == null) {
            styled.getStyler().setDecimalPattern(Theme.DIGITS); // or an axis reads 2.55027E5
        }
        return new Picture(
                description,
                chart.getWidth(),
                chart.getHeight(),
                g -> chart.paint(g, chart.getWidth(), chart.getHeight()));
    }

    /** Writes the picture as a PNG file. */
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
