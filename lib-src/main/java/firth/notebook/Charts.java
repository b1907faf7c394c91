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
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HorizontalBarChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * Makes the course's usual charts. All but the surface are XChart charts, which you can retitle, restyle, add to and
 * save. A value that is NaN leaves a gap.
 *
 * <pre>{@code
 * HorizontalBarChart chart = Charts.bars("Nearest to actor", "Cosine", space.neighbors("actor", 10));
 * chart.getStyler().setSeriesColors(new java.awt.Color[] {java.awt.Color.ORANGE});
 * Picture.of(chart).save(Path.of("actor.png"));
 * }</pre>
 */
public final class Charts {
    private static final int WIDTH = 680;
    private static final int MOST_BARS = 100;
    private static final int MOST_GROUPS = 20;
    /** The most pixels that a row's label may take. */
    private static final int LABEL = 420;

    private Charts() {}

    /**
     * Draws a line for each list of values, over the steps 1, 2, 3 and so on.
     *
     * @param title the heading
     * @param xLabel what a step is, such as "Epoch"
     * @param yLabel what the values measure
     * @param values each line's name and values
     * @throws FirthException if there is no line, or one has no values
     */
    public static XYChart lines(
            String title, String xLabel, String yLabel, Map<String, ? extends List<? extends Number>> values) {
        XYChart chart = new Themed.Xy(title, xLabel, yLabel, WIDTH, 380);
        sorted(values)
                .forEach((name, y) -> line(
                        chart, name, IntStream.rangeClosed(1, y.size()).boxed().toList(), y));
        return chart;
    }

    private static <T> Map<String, T> sorted(Map<String, T> series) {
        if (series.isEmpty()) {
            throw new FirthException("There is nothing to draw: the map of names to results is empty.");
        }
        return new TreeMap<>(series);
    }

    private static XYSeries line(XYChart chart, String name, List<? extends Number> x, List<? extends Number> y) {
        if (y.isEmpty()) {
            throw new FirthException("There is nothing to draw: \"" + name + "\" has no values.");
        }
        String free = name;
        while (free.isEmpty() || chart.getSeries(free) != null) {
            free += " "; // XChart refuses an empty or repeated name
        }
        return chart.addSeries(free, x, y);
    }

    /**
     * Draws the loss on the training and validation pairs after each round of boosting.
     *
     * @param trees a trained model
     */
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

    /**
     * Draws, for each system, the share of parallels that it finds within the top k.
     *
     * @param systems each system's name and ranks
     * @throws FirthException if there is no system
     */
    public static XYChart ranks(Map<String, Ranks> systems) {
        XYChart chart = new Themed.Xy(
                "How far down the list are the parallels?", "Rank k", "Share found within the top k", WIDTH, 380);
        chart.getStyler()
                .setXAxisLogarithmic(true)
                .setYAxisMin(0.0)
                .setYAxisMax(1.0)
                .setYAxisDecimalPattern("0.##");
        int worst = systems.values().stream()
                .flatMap(ranks -> ranks.entries().stream())
                .mapToInt(Ranks.Entry::rank)
                .max()
                .orElse(1);
        List<Integer> ks = IntStream.iterate(1, k -> k <= Math.max(10, 1.1 * worst), k -> k + 1 + k / 10)
                .boxed()
                .toList();
        sorted(systems)
                .forEach((name, ranks) ->
                        line(chart, name, ks, ks.stream().map(ranks::top).toList()));
        return chart;
    }

    /**
     * Draws each classifier's ROC curve: the "yes" pairs that it finds against the "no" pairs that it flags.
     *
     * @param systems each classifier's name and result
     * @throws FirthException if there is no classifier, or its test pairs are all "yes" or all "no"
     */
    public static XYChart roc(Map<String, Classification> systems) {
        if (systems.values().stream()
                .flatMap(result -> result.roc().stream())
                .anyMatch(p -> Double.isNaN(p.x() + p.y()))) {
            throw new FirthException("A ROC curve needs both \"yes\" and \"no\" pairs among the test pairs.");
        }
        XYChart chart =
                new Themed.Xy("ROC curve", "Share of \"no\" pairs flagged", "Share of \"yes\" pairs found", 600, 440);
        return curves(chart, "guessing", systems, Classification::roc);
    }

    /**
     * Draws how often each classifier's pairs really are "yes", against the probability that it gave them.
     *
     * @param systems each classifier's name and result
     * @throws FirthException if there is no classifier
     */
    public static XYChart calibration(Map<String, Classification> systems) {
        XYChart chart =
                new Themed.Xy("Calibration", "Predicted probability", "Share that really are \"yes\"", 600, 440);
        return curves(chart, "perfect", systems, Classification::calibration);
    }

    private static XYChart curves(
            XYChart chart,
            String diagonal,
            Map<String, Classification> systems,
            Function<Classification, List<Classification.Point>> curve) {
        sorted(systems).forEach((name, result) -> {
            List<Classification.Point> points = curve.apply(result);
            line(
                    chart,
                    name,
                    points.stream().map(Classification.Point::x).toList(),
                    points.stream().map(Classification.Point::y).toList());
        });
        XYSeries reference = line(chart, diagonal, List.of(0, 1), List.of(0, 1));
        reference.setMarker(SeriesMarkers.NONE).setLineColor(Color.GRAY).setLineStyle(SeriesLines.DASH_DASH);
        chart.getStyler().setYAxisTickMarkSpacingHint(60).setDecimalPattern("0.##");
        return chart;
    }

    /**
     * Draws a bar for each match of a ranking.
     *
     * @param title the heading
     * @param axis what the scores measure
     * @param matches 1 to 100 matches, from the top bar down
     * @throws FirthException if there are too few or too many, or a score is infinite
     */
    public static HorizontalBarChart bars(String title, String axis, List<Match> matches) {
        requireRows(matches.size(), matches.stream().mapToDouble(Match::score));
        Set<String> labels = new LinkedHashSet<>();
        for (String label : Theme.shorten(matches.stream().map(Match::key).toList(), LABEL)) {
            for (int copy = 1; !labels.add(copy == 1 ? label : label + " (" + copy + ")"); ) {
                copy++; // XChart gives equal labels one tick, and the bars then miss their names
            }
        }
        int height = 110 + 22 * labels.size();
        HorizontalBarChart chart = new Themed.Bars(Math.max(WIDTH, 400 + Theme.widest(labels, Theme.TEXT)), height);
        chart.setTitle(title);
        chart.setXAxisTitle(axis);
        chart.addSeries(
                        axis.isEmpty() ? "value" : axis,
                        matches.stream().map(Match::score).toList(),
                        List.copyOf(labels))
                .setShowInLegend(false);
        chart.getStyler().setLabelsVisible(true).setLabelsPosition(1.05).setLabelsFont(Theme.TEXT);
        chart.getStyler()
                .setAvailableSpaceFill(0.7)
                .setPlotGridHorizontalLinesVisible(false)
                .setPlotContentSize(0.98);
        chart.setCustomXAxisTickLabelsFormatter(Theme::number);
        return chart;
    }

    /**
     * Draws a bar for each row of a table, under the table's name.
     *
     * @param table 1 to 100 rows, from the top bar down
     * @param labelColumn the column that names the bars
     * @param valueColumn a column of numbers
     * @throws FirthException if a column is missing or not numbers, or there are too few or too many rows
     */
    public static HorizontalBarChart bars(Table table, String labelColumn, String valueColumn) {
        Column<?> labels = column(table, labelColumn);
        if (!(column(table, valueColumn) instanceof NumericColumn<?> values)) {
            throw new FirthException("The column \"" + valueColumn + "\" does not hold numbers.");
        }
        List<Match> rows = IntStream.range(0, table.rowCount())
                .mapToObj(row -> new Match(labels.getString(row), values.getDouble(row)))
                .toList();
        return bars(Objects.requireNonNullElse(table.name(), ""), values.name(), rows);
    }

    private static Column<?> column(Table table, String name) {
        if (table.columnNames().stream().noneMatch(name::equalsIgnoreCase)) {
            throw new FirthException("The table has no column \"" + name + "\". It has " + table.columnNames() + ".");
        }
        return table.column(name);
    }

    private static void requireRows(int count, DoubleStream values) {
        if (count > MOST_BARS) {
            throw new FirthException(
                    "This chart takes up to " + MOST_BARS + " rows, not " + count + ". Show the top ones.");
        }
        Range.of(values); // refuses what cannot be drawn
    }

    /**
     * Draws each system's first metric as a dot on its 95% interval.
     *
     * @param title the heading
     * @param comparison 1 to 100 systems
     * @throws FirthException if there are too few or too many, or the metric is undefined for all
     */
    public static XYChart intervals(String title, Comparison comparison) {
        List<String> names = List.copyOf(comparison.estimates().keySet());
        List<Estimate> rows = List.copyOf(comparison.estimates().values());
        requireRows(rows.size(), rows.stream().mapToDouble(Estimate::value));
        List<String> labels = Theme.shorten(names, LABEL);
        boolean bare = rows.stream().allMatch(row -> Double.isNaN(row.low()));
        int left = Theme.widest(labels, Theme.TEXT) + 20;
        Themed.Xy chart = new Themed.Xy(
                title,
                comparison.metric() + (bare ? " (no intervals)" : ", with its 95% interval"),
                "",
                Math.max(WIDTH, 400 + left),
                Math.max(190, 110 + 30 * rows.size()));
        // XChart's error bars are symmetric and upright. These are one line, broken by NaN.
        double[] ends = rows.stream()
                .flatMapToDouble(row -> DoubleStream.of(row.low(), row.high(), Double.NaN))
                .toArray();
        double[] heights = IntStream.range(0, ends.length)
                .mapToDouble(i -> Double.isNaN(ends[i]) ? Double.NaN : -(i / 3))
                .toArray();
        chart.addSeries("95% interval", ends, heights)
                .setMarker(SeriesMarkers.NONE)
                .setLineColor(Color.GRAY)
                .setShowInLegend(false);
        chart.addSeries(
                        "estimate",
                        rows.stream().map(Estimate::value).toList(),
                        IntStream.range(0, rows.size())
                                .mapToObj(i -> Double.isNaN(rows.get(i).value()) ? Double.NaN : -i)
                                .toList())
                .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter)
                .setMarker(SeriesMarkers.CIRCLE)
                .setMarkerColor(Theme.SERIES[0])
                .setShowInLegend(false);

        chart.getStyler()
                .setYAxisTicksVisible(false)
                .setPlotGridHorizontalLinesVisible(false)
                .setYAxisMin(0.6 - rows.size())
                .setYAxisMax(0.7);
        chart.getStyler().setYAxisLeftWidthHint(left).setMarkerSize(9).setPlotContentSize(0.9);
        chart.annotate((g, plot) -> {
            for (int i = 0; i < rows.size(); i++) {
                double y = chart.getScreenYFromChart(-i);
                double value = rows.get(i).value();
                Theme.text(g, labels.get(i), plot.getX() - 8, y, 1);
                if (!Double.isNaN(value)) {
                    Theme.text(g, Theme.number(value), chart.getScreenXFromChart(value), y - 11, 0.5);
                }
            }
        });
        chart.summary = IntStream.range(0, rows.size())
                .mapToObj(i -> names.get(i) + " " + rows.get(i))
                .collect(Collectors.joining("; ", "", "."));
        return chart;
    }

    /**
     * Draws a matrix as coloured cells, with their values if there is room.
     *
     * @param title the heading
     * @param cells the rows, from the top down
     * @param rows a label for each row
     * @param columns a label for each column
     * @throws FirthException if the labels do not match the cells, or there is no value, or an infinite one
     */
    public static HeatMapChart heatMap(String title, float[][] cells, List<String> rows, List<String> columns) {
        Range range = range(cells, rows, columns);
        List<Number[]> values = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            for (int j = 0; j < columns.size(); j++) {
                if (!Float.isNaN(cells[i][j])) {
                    values.add(new Number[] {j, rows.size() - 1 - i, cells[i][j]}); // XChart counts rows upward
                }
            }
        }
        List<String> left = Theme.shorten(rows, 280).reversed();
        List<String> below = Theme.shorten(columns, 280);
        double side = Math.min(64, 480.0 / Math.max(rows.size(), columns.size()));
        int belowWidth = Theme.widest(below, Theme.TEXT);
        HeatMapChart chart = new Themed.Cells(
                130 + Theme.widest(left, Theme.TEXT) + (int) Math.max(160, side * columns.size()),
                65 + (belowWidth + 4 > side ? belowWidth : Theme.LINE) + (int) Math.max(150, side * rows.size()));
        chart.setTitle(title);
        chart.addSeries("cells", below, left, values);
        boolean room =
                Theme.widest(List.of(Theme.number(range.low()), Theme.number(range.high())), Theme.TEXT) < side + 8
                        && side >= 32;
        chart.getStyler()
                .setShowValue(room)
                .setDrawBorder(true)
                .setGradientColorColumnWeight(14)
                .setGradientColorColumnHeight(120);
        chart.getStyler().setPlotGridLinesVisible(false).setPlotContentSize(1);
        return chart;
    }

    /**
     * Draws a square image as coloured cells.
     *
     * @param title the heading
     * @param pixels the image, row after row
     * @throws FirthException if the pixels do not make a square
     */
    public static HeatMapChart heatMap(String title, float[] pixels) {
        float[][] cells = square(pixels);
        HeatMapChart chart = heatMap(title, cells, numbered("", cells.length), numbered("", cells.length));
        chart.setXAxisTitle("column");
        chart.setYAxisTitle("row");
        return chart;
    }

    /**
     * Draws a matrix as a landscape, in which high values are peaks.
     *
     * @param title the heading
     * @param cells the rows
     * @param rows a label for each row
     * @param columns a label for each column
     * @throws FirthException if the labels do not match the cells, or there is no value, or an infinite one
     */
    public static Picture surface(String title, float[][] cells, List<String> rows, List<String> columns) {
        return new Surface(cells, range(cells, rows, columns))
                .draw(
                        title,
                        "Surface: " + title + ". " + Picture.matrix(rows.size(), columns.size(), values(cells)) + ".",
                        rows,
                        columns);
    }

    /**
     * Draws a matrix as a landscape, with numbered rows and columns.
     *
     * @param title the heading
     * @param cells rows of equal length
     * @throws FirthException if the rows differ in length, or there is no value, or an infinite one
     */
    public static Picture surface(String title, float[][] cells) {
        return surface(
                title,
                cells,
                numbered("row ", cells.length),
                numbered("column ", cells.length == 0 ? 0 : cells[0].length));
    }

    /**
     * Draws a square image as a landscape.
     *
     * @param title the heading
     * @param pixels the image, row after row
     * @throws FirthException if the pixels do not make a square
     */
    public static Picture surface(String title, float[] pixels) {
        return surface(title, square(pixels));
    }

    private static Range range(float[][] cells, List<String> rows, List<String> columns) {
        if (rows.size() != cells.length) {
            throw new FirthException("There are " + rows.size() + " row labels for " + cells.length + " rows.");
        }
        for (int i = 0; i < cells.length; i++) {
            if (cells[i].length != columns.size()) {
                throw new FirthException(
                        "Row " + i + " has " + cells[i].length + " cells for " + columns.size() + " columns.");
            }
        }
        return Range.of(values(cells));
    }

    private static DoubleStream values(float[][] cells) {
        return Stream.of(cells)
                .flatMapToDouble(row -> IntStream.range(0, row.length).mapToDouble(j -> row[j]));
    }

    private static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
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

    /**
     * Draws a map on which similar keys lie close. Every key is named if there is room. Otherwise one key is ringed and
     * named at the heart of each cluster, and so are the outliers.
     *
     * @param title the heading
     * @param space the Space that says what is similar
     * @param keys 1 to 1,500 of its keys
     * @throws FirthException if there are too few or too many keys, or the Space lacks one
     */
    public static XYChart map(String title, Space space, List<String> keys) {
        return map(title, space, keys, _ -> "");
    }

    /**
     * Draws a map with a colour and a shape for each group of keys. Past 20 groups, the smallest share one.
     *
     * @param title the heading
     * @param space the Space that says what is similar
     * @param keys 1 to 1,500 of its keys
     * @param group gives a key's group, such as {@code id -> corpus.document(id).get("author")}
     * @throws FirthException if there are too few or too many keys, or the Space lacks one
     */
    public static XYChart map(String title, Space space, List<String> keys, UnaryOperator<String> group) {
        double[][] points = Projection.of(space, keys);
        List<String> names = keys.stream().map(space::label).toList();
        Map<String, List<Integer>> groups = groups(keys, group);
        Themed.Xy chart =
                new Themed.Xy(title, "", "", Math.min(960, 780 + Theme.widest(groups.keySet(), Theme.TEXT)), 580);
        chart.getStyler().setDefaultSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        chart.getStyler()
                .setAxisTicksVisible(false)
                .setPlotGridLinesVisible(false)
                .setPlotContentSize(0.86);
        chart.getStyler()
                .setMarkerSize(keys.size() > 300 ? 5 : 7)
                .setLegendPadding(6)
                .setAnnotationTextFont(Theme.TEXT.deriveFont(11f));
        groups.forEach((name, members) -> line(
                        chart,
                        name,
                        members.stream().map(i -> points[i][0]).toList(),
                        members.stream().map(i -> points[i][1]).toList())
                .setLabel(
                        name.isBlank()
                                ? "(none)"
                                : Theme.shorten(List.of(name), 300).getFirst())
                .setShowInLegend(groups.size() > 1));
        chart.annotate((g, plot) -> {
            List<Point2D> places = Stream.of(points)
                    .<Point2D>map(
                            p -> new Point2D.Double(chart.getScreenXFromChart(p[0]), chart.getScreenYFromChart(p[1])))
                    .toList();
            MapLabels.draw(
                    g,
                    places,
                    MapLabels.place(places, names, plot, g.getFont()),
                    chart.getStyler().getPlotBackgroundColor());
        });
        chart.summary = "A map of " + keys.size() + (keys.size() == 1 ? " key" : " keys")
                + ", with similar ones close together. The axes have no meaning.";
        return chart;
    }

    /** The positions of each group's keys. */
    private static Map<String, List<Integer>> groups(List<String> keys, UnaryOperator<String> group) {
        Map<String, List<Integer>> all = IntStream.range(0, keys.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> Objects.requireNonNullElse(group.apply(keys.get(i)), ""),
                        TreeMap::new,
                        Collectors.toList()));
        if (all.size() <= MOST_GROUPS) {
            return all;
        }
        List<Map.Entry<String, List<Integer>>> small = all.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .skip(MOST_GROUPS - 1)
                .toList();
        Map<String, List<Integer>> kept = new LinkedHashMap<>(all);
        small.forEach(entry -> kept.remove(entry.getKey()));
        kept.put(
                small.size() + " smaller groups",
                small.stream().flatMap(entry -> entry.getValue().stream()).toList());
        return kept;
    }
}
