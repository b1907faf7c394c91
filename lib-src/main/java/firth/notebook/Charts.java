package firth.notebook;

import firth.core.FirthException;
import firth.eval.Classification;
import firth.eval.Comparison;
import firth.eval.Estimate;
import firth.eval.Ranks;
import firth.pairs.BoostedTrees;
import firth.space.Match;
import firth.space.Space;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The course's charts. */
public final class Charts {
    private Charts() {}

    /** An empty XChart chart in the course's theme, to add series to. */
    public static XYChart xy(String title, String xLabel, String yLabel) {
        XYChart chart = new XYChartBuilder()
                .width(680)
                .height(380)
                .title(title)
                .xAxisTitle(xLabel)
                .yAxisTitle(yLabel)
                .build();
        XYStyler style = chart.getStyler();
        style.setSeriesColors(
                IntStream.range(0, Theme.seriesCount()).mapToObj(Theme::series).toArray(Color[]::new));
        style.setChartBackgroundColor(Color.WHITE).setChartFontColor(Theme.INK).setChartTitleFont(Theme.TITLE);
        style.setPlotBorderColor(Theme.GRID)
                .setLegendBorderColor(Color.WHITE)
                .setLegendFont(Theme.TEXT)
                .setMarkerSize(6);
        style.setPlotGridLinesColor(Theme.GRID).setAxisTitleFont(Theme.TEXT).setAxisTickLabelsFont(Theme.TEXT);
        style.setLocale(Locale.ROOT).setDecimalPattern(Theme.DIGITS);
        return chart;
    }

    /** Adds a line to a chart, and returns the chart. */
    public static XYChart line(XYChart chart, String name, List<? extends Number> x, List<? extends Number> y) {
        chart.removeSeries(name);
        XYSeries series = chart.addSeries(name, x, y);
        series.setMarker(x.size() > 25 ? SeriesMarkers.NONE : SeriesMarkers.CIRCLE);
        chart.getStyler().setLegendVisible(chart.getSeriesCollection().size() > 1);
        return chart;
    }

    /** One line for each list of values, over the steps 1, 2, 3 and so on. */
    public static XYChart lines(
            String title, String xLabel, String yLabel, Map<String, ? extends List<? extends Number>> values) {
        XYChart chart = xy(title, xLabel, yLabel);
        new TreeMap<>(values).forEach((name, y) -> line(chart, name, steps(y.size()), y));
        return chart;
    }

    /** XChart crowds an axis with ticks at 1, 29, 57 if its values are evenly spaced. An unseen nudge prevents that. */
    private static List<Double> steps(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(step -> step == 10 ? 10.01 : step)
                .toList();
    }

    public static XYChart learningCurve(BoostedTrees trees) {
        return lines(
                "Learning curve",
                "Boosting round",
                "Log loss",
                Map.of(
                        "training",
                        trees.curve().training(),
                        "validation",
                        trees.curve().validation()));
    }

    /** For each system, the share of parallels that it finds within the top k. */
    public static XYChart ranks(Map<String, Ranks> systems) {
        XYChart chart = xy("How far down the list are the parallels?", "Rank k", "Share found within the top k");
        chart.getStyler().setXAxisLogarithmic(true).setYAxisMin(0.0).setYAxisMax(1.0);
        int worst = systems.values().stream()
                .flatMap(ranks -> ranks.entries().stream())
                .mapToInt(Ranks.Entry::rank)
                .max()
                .orElse(1);
        List<Integer> ks = IntStream.iterate(1, k -> k <= Math.max(10, 1.1 * worst), k -> k + 1 + k / 10)
                .boxed()
                .toList();
        new TreeMap<>(systems)
                .forEach((name, ranks) ->
                        line(chart, name, ks, ks.stream().map(ranks::top).toList()));
        return chart;
    }

    public static XYChart roc(Map<String, Classification> systems) {
        return curves(
                xy("ROC curve", "Share of \"no\" pairs flagged", "Share of \"yes\" pairs found"),
                "guessing",
                systems,
                Classification::roc);
    }

    public static XYChart calibration(Map<String, Classification> systems) {
        return curves(
                xy("Calibration", "Predicted probability", "Share that really are \"yes\""),
                "perfect",
                systems,
                Classification::calibration);
    }

    private static XYChart curves(
            XYChart chart,
            String diagonal,
            Map<String, Classification> systems,
            Function<Classification, List<Classification.Point>> curve) {
        new TreeMap<>(systems).forEach((name, result) -> {
            List<Classification.Point> points = curve.apply(result);
            line(
                    chart,
                    name,
                    points.stream().map(Classification.Point::x).toList(),
                    points.stream().map(Classification.Point::y).toList());
        });
        XYSeries reference = line(chart, diagonal, List.of(0, 1), List.of(0, 1)).getSeries(diagonal);
        reference.setMarker(SeriesMarkers.NONE).setLineColor(Color.GRAY).setLineStyle(SeriesLines.DASH_DASH);
        return chart;
    }

    /** A bar for each match of a ranking. */
    public static Picture bars(String title, String axis, List<Match> matches) {
        List<Estimate> values = matches.stream()
                .map(match -> new Estimate(match.score(), 0, match.score()))
                .toList();
        return Bars.draw(title, axis, matches.stream().map(Match::key).toList(), values, false);
    }

    /** Each system's first metric, as a dot on its 95% interval. */
    public static Picture intervals(String title, Comparison comparison) {
        Map<String, Estimate> estimates = comparison.estimates();
        return Bars.draw(
                title,
                comparison.metric() + ", with its 95% interval",
                List.copyOf(estimates.keySet()),
                List.copyOf(estimates.values()),
                true);
    }

    /** A matrix as coloured cells, with a label for each row and column. */
    public static Picture heatMap(String title, float[][] cells, List<String> rows, List<String> columns) {
        return new Grid(cells).heatMap(title, rows, columns);
    }

    /** A square image, given row after row, as coloured cells. */
    public static Picture heatMap(String title, float[] pixels) {
        float[][] cells = square(pixels);
        List<String> numbers =
                IntStream.range(0, cells.length).mapToObj(Integer::toString).toList();
        return heatMap(
                title,
                cells,
                numbers.stream().map(number -> "row " + number).toList(),
                numbers.stream().map(number -> "column " + number).toList());
    }

    /** A square image, given row after row, as a landscape. */
    public static Picture surface(String title, float[] pixels) {
        return new Grid(square(pixels)).surface(title);
    }

    private static float[][] square(float[] pixels) {
        int side = (int) Math.sqrt(pixels.length);
        if (side * side != pixels.length) {
            throw new FirthException(pixels.length + " pixels do not make a square.");
        }
        return IntStream.range(0, side)
                .mapToObj(row -> Arrays.copyOfRange(pixels, row * side, (row + 1) * side))
                .toArray(float[][]::new);
    }

    /** A map on which similar keys lie close. Up to 120 keys are labelled. */
    public static Picture map(String title, Space space, List<String> keys) {
        return map(title, space, keys, _ -> "");
    }

    /** A map with a colour and a shape for each key's group. */
    public static Picture map(String title, Space space, List<String> keys, UnaryOperator<String> group) {
        return Atlas.draw(
                title,
                Projection.of(space, keys),
                keys.stream().map(space::label).toList(),
                keys.stream().map(group).toList());
    }
}
