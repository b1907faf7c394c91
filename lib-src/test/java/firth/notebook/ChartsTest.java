package firth.notebook;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.eval.Classification;
import firth.eval.Comparison;
import firth.eval.Estimate;
import firth.space.Match;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategoryChartBuilder;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HeatMapChartBuilder;
import org.knowm.xchart.Histogram;
import org.knowm.xchart.HorizontalBarChart;
import org.knowm.xchart.PieChart;
import org.knowm.xchart.PieChartBuilder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.internal.chartpart.AxesChart;
import org.knowm.xchart.internal.chartpart.AxisTickCalculator;
import org.knowm.xchart.internal.chartpart.Axis_;
import org.knowm.xchart.internal.chartpart.IChart;
import org.knowm.xchart.style.Styler;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class ChartsTest {
    private static final Classification TINY = Classification.of(new boolean[] {true, false}, new double[] {0.9, 0.2});

    /** The labels along "X" or "Y" when the chart is shown. XChart has no public way to read them. */
    private static String ticks(AxesChart<?, ?> chart, String axis) throws ReflectiveOperationException {
        Picture.of(chart);
        Method getAxis = AxesChart.class.getDeclaredMethod("get" + axis + "Axis");
        Method getTicks = Axis_.class.getDeclaredMethod("getAxisTickCalculator");
        getAxis.setAccessible(true);
        getTicks.setAccessible(true);
        return String.join(" ", ((AxisTickCalculator) getTicks.invoke(getAxis.invoke(chart))).getTickLabels());
    }

    private static BufferedImage image(Picture picture) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(picture.png()));
    }

    private static long pixels(BufferedImage image, Color colour) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(rgb -> IntStream.of(0, 8, 16)
                        .allMatch(at -> Math.abs((rgb >> at & 255) - (colour.getRGB() >> at & 255)) < 14))
                .count();
    }

    private static XYChart own(double... y) {
        XYChart chart = new XYChartBuilder().build();
        chart.addSeries("own", y);
        return chart;
    }

    @Test
    void ticksAreRoundAndStepsAreWhole() throws ReflectiveOperationException {
        XYChart even =
                own(IntStream.range(0, 200).mapToDouble(i -> 255_027 + 1000 * i).toArray());
        assertTrue(ticks(even, "X").matches("(\\d+0 ?){4,}"), ticks(even, "X"));
        assertTrue(ticks(even, "Y").matches("(\\d\\d0,000 ?){4,}"), ticks(even, "Y"));
        XYChart fine = own(
                IntStream.range(0, 997).mapToDouble(i -> 0.50123 + i * 0.00007).toArray());
        assertTrue(ticks(fine, "Y").matches("(0\\.5\\d5? ?){4,}"), ticks(fine, "Y"));
        assertEquals("1 2 3", ticks(Charts.lines("", "Epoch", "", Map.of("loss", List.of(0.5, 0.4, 0.35))), "X"));
        XYChart thirds = own(1 / 3.0, 2 / 3.0, 1);
        thirds.getStyler().setYAxisMin(0.0).setYAxisTickMarkSpacingHint(70);
        assertEquals("0 0.2 0.4 0.6 0.8 1", ticks(thirds, "Y"));
        assertEquals("0 1 2", ticks(own(5), "X"));
        for (String axis : List.of("X", "Y")) {
            assertEquals("0 0.2 0.4 0.6 0.8 1", ticks(Charts.roc(Map.of("guessing", TINY)), axis));
        }
    }

    @Test
    void aHistogramHasANumberLineAndEveryCategoryItsName() throws ReflectiveOperationException {
        Histogram bins = new Histogram(Arrays.asList(0.013, 0.5, 1.07), 7);
        CategoryChart histogram = new CategoryChartBuilder().build();
        histogram.addSeries("count", bins.getxAxisData(), bins.getyAxisData());
        assertEquals("0.2 0.4 0.6 0.8 1", ticks(histogram, "X"));
        List<String> words = IntStream.range(0, 25).mapToObj(i -> "word" + i).toList();
        CategoryChart counts = new CategoryChartBuilder().build();
        counts.addSeries("count", words, IntStream.range(0, 25).boxed().toList());
        assertEquals(String.join(" ", words), ticks(counts, "X"));
    }

    @Test
    void anyChartGetsTheThemeAndShowsTheSameTwice() throws IOException {
        CategoryChart columns = new CategoryChartBuilder().build();
        columns.addSeries("a", List.of("x", "y"), List.of(1, 2));
        PieChart pie = new PieChartBuilder()
                .title("A title so long that it cannot stand on one line. ".repeat(3))
                .build();
        pie.addSeries("a", 1);
        for (IChart chart : List.of(own(1, 2), columns, pie)) {
            Picture first = Picture.of(chart);
            assertEquals(680, first.width());
            assertEquals(Color.WHITE.getRGB(), image(first).getRGB(1, 1));
            assertTrue(pixels(image(first), Theme.SERIES[0]) > 100);
            assertArrayEquals(first.png(), Picture.of(chart).png());
        }
        HeatMapChart heat = new HeatMapChartBuilder().build();
        heat.addSeries("a", new int[] {1, 2}, new int[] {1}, new int[][] {{1}, {2}});
        assertTrue(pixels(image(Picture.of(heat)), Theme.RAMP[4]) > 10_000);
    }

    @Test
    void ownStylingWinsEvenAfterAShowing() throws IOException, ReflectiveOperationException {
        XYChart chart = own(1, 2);
        Picture.of(chart);
        chart.getStyler().setYAxisMax(4.0).setYAxisDecimalPattern("0.0").setYAxisTickMarkSpacingHint(110);
        chart.getStyler().setChartBackgroundColor(Color.PINK).setSeriesColors(new Color[] {Color.RED});
        BufferedImage image = image(Picture.of(chart));
        assertEquals(Color.PINK.getRGB(), image.getRGB(1, 1));
        assertTrue(pixels(image, Color.RED) > 100);
        assertEquals("1.0 2.0 3.0 4.0", ticks(chart, "Y"));
        XYChart matlab =
                new XYChartBuilder().width(300).theme(Styler.ChartTheme.Matlab).build();
        matlab.addSeries("a", new double[] {1, 2});
        assertEquals(300, Picture.of(matlab).width());
        assertEquals(0, pixels(image(Picture.of(matlab)), Theme.SERIES[0]));
    }

    @Test
    void aChartChangedAfterAShowingIsFittedAfresh() {
        XYChart shown = Charts.lines("", "x", "y", Map.of("a", List.of(1, 2)));
        XYChart fresh = Charts.lines("", "x", "y", Map.of("a", List.of(1, 2)));
        Picture.of(shown);
        for (XYChart chart : List.of(shown, fresh)) {
            chart.setTitle("New");
            chart.addSeries("b", new double[] {0.5, 9, 30});
        }
        assertArrayEquals(Picture.of(fresh).png(), Picture.of(shown).png());
    }

    @Test
    void xChartsOwnEncoderKeepsTheTheme() {
        BufferedImage image = BitmapEncoder.getBufferedImage(Charts.bars("", "", List.of(new Match("a", 1))));
        assertEquals(Color.WHITE.getRGB(), image.getRGB(1, 1));
        assertTrue(pixels(image, Theme.SERIES[0]) > 1000);
    }

    @Test
    void barsKeepTheirOrderTheirWholeLabelsAndTheirGaps() throws ReflectiveOperationException {
        String label = "Whether a label of sixty letters is shown to its very end";
        Table table = Table.create(
                "Scores",
                StringColumn.create("Name", label, "b", "b"),
                DoubleColumn.create("Score", 255_027, Double.NaN, -0.25));
        HorizontalBarChart chart = Charts.bars(table, "Name", "Score");
        assertEquals("b (2) b " + label, ticks(chart, "Y")); // from the bottom up
        assertEquals(
                "Chart: Scores. " + label + " 255,027; b missing; b (2) -0.25.",
                Picture.of(chart).toString());
    }

    @Test
    void anIntervalRunsBetweenItsOwnEnds() throws IOException {
        boolean[] labels = new boolean[60];
        Arrays.fill(labels, 0, 50, true);
        Comparison comparison = Comparison.of("", "log loss")
                .with(
                        "a",
                        Classification.of(
                                labels,
                                IntStream.range(0, 60).mapToDouble(_ -> 0.9).toArray()));
        Estimate estimate = comparison.estimates().values().iterator().next();
        XYChart chart = Charts.intervals("", comparison);
        assertArrayEquals(
                new double[] {estimate.low(), estimate.high(), Double.NaN},
                chart.getSeries("95% interval").getXData());
        BufferedImage image = image(Picture.of(chart));
        int x = (int) (1.5 * chart.getScreenXFromChart(estimate.low())) + 3;
        assertEquals(Color.GRAY.getRGB(), image.getRGB(x, (int) (1.5 * chart.getScreenYFromChart(0))));
    }

    @Test
    void aHeatMapStartsAtTheTopAndHasRoundEnds() throws IOException {
        HeatMapChart chart =
                Charts.heatMap("", new float[][] {{1.0000001f}, {0.0312f}}, List.of("a", "b"), List.of("c"));
        BufferedImage image = image(Picture.of(chart));
        assertEquals(Theme.RAMP[4].getRGB(), image.getRGB(image.getWidth() / 4, image.getHeight() / 8));
        assertEquals(
                List.of(0.03, 1.0),
                List.of(
                        chart.getHeatMapSeries().getMin(),
                        chart.getHeatMapSeries().getMax()));
    }

    @Test
    void aLonePeakHasTheColourAtTheTopOfTheBar() throws IOException {
        BufferedImage image = image(Charts.surface("", new float[][] {{0, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 0}}));
        assertTrue(pixels(image.getSubimage(0, 0, 880, image.getHeight()), Theme.RAMP[4]) > 10);
    }

    @Test
    void smallGroupsShareOneEntryInAMapsLegend() {
        DenseSpace space = DenseSpace.of(IntStream.range(0, 30).boxed().collect(Collectors.toMap(i -> "k" + i, i ->
                new float[] {1, i})));
        XYChart map = Charts.map("", space, space.keys(), key -> key);
        assertEquals(20, map.getSeriesCollection().size());
        assertEquals(11, map.getSeries("11 smaller groups").getXData().length);
    }

    @Test
    void onePointAndEqualValuesAreDrawnAndSaved(@TempDir Path folder) throws IOException {
        DenseSpace one = DenseSpace.of(Map.of("a", new float[] {1}));
        for (Picture picture : List.of(
                Picture.of(Charts.lines("", "x", "y", Map.of("", List.of(1)))),
                Picture.of(Charts.lines("", "x", "y", Map.of("flat", List.of(0.3, 0.1 + 0.2)))),
                Picture.of(Charts.lines("", "x", "y", Map.of("huge", List.of(1e30, 3e30)))),
                Picture.of(Charts.bars("", "", List.of(new Match("", 3e30)))),
                Picture.of(Charts.intervals("", Comparison.of("", "log loss").with("a", TINY))),
                Picture.of(Charts.map("", one, one.keys())))) {
            assertTrue(pixels(image(picture), Theme.SERIES[0]) > 20, picture::toString);
        }
        for (Picture picture :
                List.of(Picture.of(Charts.heatMap("", new float[1])), Picture.of(Charts.surface("", new float[1])))) {
            assertTrue(pixels(image(picture), Theme.RAMP[0]) > 10_000, picture::toString);
            assertArrayEquals(picture.png(), Files.readAllBytes(picture.save(folder.resolve("chart.png"))));
        }
    }

    @Test
    void whatCannotBeDrawnIsRefusedWithItsCause() {
        Table table = Table.create("", StringColumn.create("Name", "a"));
        Classification allYes = Classification.of(new boolean[] {true}, new double[] {0.9});
        List<Map.Entry<String, Executable>> cases = List.of(
                Map.entry("no series", () -> Picture.of(new XYChartBuilder().build())),
                Map.entry("not NaN", () -> Picture.of(own(Double.NaN))),
                Map.entry("infinite", () -> Picture.of(own(1, Double.POSITIVE_INFINITY))),
                Map.entry("empty", () -> Charts.lines("", "", "", Map.of())),
                Map.entry("no values", () -> Charts.lines("", "", "", Map.of("a", List.<Double>of()))),
                Map.entry("nothing to draw", () -> Charts.bars("", "", List.of())),
                Map.entry("nothing to draw", () -> Charts.heatMap("", new float[0])),
                Map.entry("Row 1 has 1", () -> Charts.surface("", new float[][] {{1, 2}, {3}})),
                Map.entry("It has [Name]", () -> Charts.bars(table, "Name", "Score")),
                Map.entry("numbers", () -> Charts.bars(table, "Name", "Name")),
                Map.entry("both", () -> Charts.roc(Map.of("a", allYes))));
        for (Map.Entry<String, Executable> bad : cases) {
            String message = String.valueOf(
                    assertThrows(FirthException.class, bad.getValue()).getMessage());
            assertTrue(message.contains(bad.getKey()), message);
        }
    }

    @Test
    void aLongTitleStaysInsideThePicture() throws IOException {
        BufferedImage image = image(Picture.of(Charts.lines("MMMM ".repeat(40), "", "", Map.of("a", List.of(1)))));
        assertEquals(0, pixels(image.getSubimage(0, 0, 10, 60), Color.BLACK));
        assertFalse(String.join("", Theme.wrap("𝒜".repeat(99), Theme.TEXT, 100, 1))
                .codePoints()
                .anyMatch(point -> Character.getType(point) == Character.SURROGATE));
    }
}
