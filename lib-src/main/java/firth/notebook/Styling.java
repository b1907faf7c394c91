package firth.notebook;

import firth.core.FirthException;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HorizontalBarChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.internal.series.AxesChartSeries;
import org.knowm.xchart.internal.series.MarkerSeries;
import org.knowm.xchart.internal.series.Series;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.CategoryStyler;
import org.knowm.xchart.style.HeatMapStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.knowm.xchart.style.theme.XChartTheme;

/**
 * Paints a chart with the course's settings in place of those that are still XChart's defaults. They are taken back
 * afterwards, so that they fit the data afresh when the chart has changed.
 */
final class Styling {
    private static final HeatMapStyler STOCK = new HeatMapChart(1, 1, new XChartTheme()).getStyler();

    private final Deque<Runnable> undo = new ArrayDeque<>();

    private Styling() {}

    static void paint(Chart<?, ?> chart, Graphics2D g, int width, Consumer<Graphics2D> painter) {
        if (chart.getSeriesCollection().isEmpty()) {
            throw new FirthException("There is nothing to draw: the chart has no series. Add one with addSeries.");
        }
        Styling styling = new Styling();
        Styler style = chart.getStyler();
        try {
            styling.theme(style);
            chart.getSeriesCollection().forEach(styling::series);
            styling.fit(chart, width);
            List<String> title = styling.longTitle(chart, width);
            // XChart leaves the room that the title took last time, so a rehearsal comes first.
            painter.accept(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics());
            painter.accept(g);
            g.setFont(style.getChartTitleFont());
            g.setColor(style.getChartTitleFontColor());
            for (int i = 0; i < title.size(); i++) {
                Theme.text(
                        g,
                        title.get(i),
                        width / 2.0,
                        6 + (i + 0.5) * (g.getFont().getSize() + 4),
                        0.5);
            }
        } finally {
            styling.undo.forEach(Runnable::run);
        }
    }

    private <T> void set(@Nullable T now, @Nullable T wanted, Consumer<@Nullable T> setter) {
        undo.push(() -> setter.accept(now));
        setter.accept(wanted);
    }

    private <T> void offer(@Nullable T now, @Nullable T stock, T wanted, Consumer<@Nullable T> setter) {
        if (Objects.deepEquals(now, stock)) {
            set(now, wanted, setter);
        }
    }

    private void theme(Styler s) {
        offer(s.getLocale(), Locale.getDefault(), Locale.ROOT, s::setLocale);
        if (s.getTheme().getClass() != XChartTheme.class) {
            return;
        }
        offer(s.getChartBackgroundColor(), STOCK.getChartBackgroundColor(), Color.WHITE, s::setChartBackgroundColor);
        offer(s.getSeriesColors(), STOCK.getSeriesColors(), Theme.SERIES, s::setSeriesColors);
        offer(s.getPlotBorderColor(), STOCK.getPlotBorderColor(), Theme.GRID, s::setPlotBorderColor);
        offer(s.getLegendBorderColor(), STOCK.getLegendBorderColor(), Color.WHITE, s::setLegendBorderColor);
        offer(s.getLegendFont(), STOCK.getLegendFont(), Theme.TEXT, s::setLegendFont);
        offer(s.getAnnotationTextFont(), STOCK.getAnnotationTextFont(), Theme.TEXT, s::setAnnotationTextFont);
        if (s instanceof AxesChartStyler a) {
            offer(a.getAxisTitleFont(), STOCK.getAxisTitleFont(), Theme.TEXT, a::setAxisTitleFont);
            offer(a.getAxisTickLabelsFont(), STOCK.getAxisTickLabelsFont(), Theme.TEXT, a::setAxisTickLabelsFont);
            offer(
                    a.getYAxisLabelAlignment(),
                    STOCK.getYAxisLabelAlignment(),
                    AxesChartStyler.TextAlignment.Right,
                    a::setYAxisLabelAlignment);
        }
        if (s instanceof HeatMapStyler h) {
            offer(h.getRangeColors(), STOCK.getRangeColors(), Theme.RAMP, h::setRangeColors);
            offer(h.getValueFont(), STOCK.getValueFont(), Theme.TEXT.deriveFont(11f), h::setValueFont);
        }
    }

    /** XChart writes its palette into each series, and a later change of palette would then do nothing. */
    private void series(Series series) {
        set(series.getFillColor(), series.getFillColor(), series::setFillColor);
        if (series instanceof AxesChartSeries line) {
            set(line.getLineColor(), line.getLineColor(), line::setLineColor);
        }
        if (series instanceof MarkerSeries dots) {
            set(dots.getMarkerColor(), dots.getMarkerColor(), dots::setMarkerColor);
            set(dots.getMarker(), dots.getMarker(), dots::setMarker);
        }
    }

    /** XChart would let a long title run off the picture. It gets the room for its lines, which are returned. */
    private List<String> longTitle(Chart<?, ?> chart, int width) {
        Styler style = chart.getStyler();
        Font font = style.getChartTitleFont();
        if (!style.isChartTitleVisible() || Theme.width(chart.getTitle(), font) < width / 2) {
            return List.of();
        }
        List<String> lines = Theme.wrap(chart.getTitle(), font, width - 20, 4);
        set(chart.getTitle(), " ", chart::setTitle);
        set(style.getChartTitlePadding(), lines.size() * (font.getSize() + 4) / 2 + 2, style::setChartTitlePadding);
        return lines;
    }

    private void fit(Chart<?, ?> chart, int width) {
        switch (chart) {
            case XYChart xy -> lines(xy);

            case CategoryChart columns -> columns(columns, width);
            case HorizontalBarChart bars -> bars(bars);
            case HeatMapChart cells -> cells(cells, width);
            default -> plainNumbers(chart.getStyler());
        }
    }

    /** Or an axis reads 2.55027E5. A pie's format is for its percentages. */
    private void plainNumbers(Styler style) {
        if (style instanceof AxesChartStyler) {
            offer(style.getDecimalPattern(), null, "#,##0.######", style::setDecimalPattern);
        }
    }

    private void lines(XYChart chart) {
        Collection<XYSeries> all = chart.getSeriesCollection();
        for (XYSeries series : all) {
            boolean line = series.getXYSeriesRenderStyle().orElseThrow() != XYSeries.XYSeriesRenderStyle.Scatter
                    && !SeriesLines.NONE.equals(series.getLineStyle());
            if (line
                    && series.getXData().length > 25
                    && Arrays.stream(series.getYData()).noneMatch(Double::isNaN)) {
                offer(series.getMarker(), null, SeriesMarkers.NONE, series::setMarker);
            }
        }
        if (all.stream().allMatch(series -> series.getxAxisDataType() == Series.DataType.Number)) {
            fitX(chart.getStyler(), all(all, XYSeries::getXData));
        }
        if (all.stream().allMatch(series -> series.getYAxisGroup() == 0)) {
            fitY(chart.getStyler(), all(all, series -> withEnds(series, series.getYData())));
        } else {
            plainNumbers(chart.getStyler());
        }
    }

    private void columns(CategoryChart chart, int width) {
        CategoryStyler style = chart.getStyler();
        var all = chart.getSeriesCollection();
        categories(style, List.copyOf(all.iterator().next().getXData()), width - 200);
        if (style.isStacked() || all.stream().anyMatch(series -> series.getYAxisGroup() != 0)) {
            plainNumbers(style);
            if (all.stream().allMatch(series -> series.getYMin() >= 0)
                    && style.isStacked()
                    && !style.isYAxisLogarithmic()) {
                offer(style.getYAxisMin(), null, -1e-12, style::setYAxisMin); // see fitAxis
            }
            return;
        }
        CategorySeriesRenderStyle kind = style.getDefaultSeriesRenderStyle();
        boolean fromZero = kind != CategorySeriesRenderStyle.Line && kind != CategorySeriesRenderStyle.Scatter;
        double[] values = all(all, series -> withEnds(series, series.getYData()));
        fitY(style, fromZero && !style.isYAxisLogarithmic() ? withZero(values) : values);
        if (style.isLabelsVisible() && style.getLabelsPosition() > 1) {
            offer(style.getPlotContentSize(), STOCK.getPlotContentSize(), 0.84, style::setPlotContentSize);
        }
    }

    private void bars(HorizontalBarChart chart) {
        AxesChartStyler style = chart.getStyler();
        double[] values = all(chart.getSeriesCollection(), series -> numbers(series.getXData()));
        if (chart.getStyler().isLabelsVisible() && !style.isXAxisLogarithmic()) {
            Range range = Range.of(Arrays.stream(withZero(values)));
            double room = range.span() / 5; // for the numbers at the ends of the bars
            offer(style.getXAxisMin(), null, range.low() < 0 ? range.low() - room : 0, style::setXAxisMin);
            offer(style.getXAxisMax(), null, range.high() > 0 ? range.high() + room : 0, style::setXAxisMax);
        }
        fitX(style, style.isXAxisLogarithmic() ? values : withZero(values));
        offer(style.getXAxisMaxLabelCount(), 0, Integer.MAX_VALUE, style::setXAxisMaxLabelCount); // name every bar
    }

    private void cells(HeatMapChart chart, int width) {
        HeatMapStyler style = chart.getStyler();
        var series = chart.getHeatMapSeries();
        Range range = Range.of(series.getHeatData().stream()
                        .filter(Objects::nonNull)
                        .mapToDouble((Number[] cell) -> cell[2].doubleValue()))
                .rounded();
        offer(style.getMin(), STOCK.getMin(), range.low(), style::setMin);
        offer(style.getMax(), STOCK.getMax(), range.high(), style::setMax);
        int decimals = Math.min(range.decimals(), Math.max(2, range.decimals() - 1));
        offer(
                style.getHeatMapValueDecimalPattern(),
                null,
                range.pattern(decimals),
                style::setHeatMapValueDecimalPattern);
        if ((style.getMin() + " " + style.getMax()).contains("E")) {
            set(style.isPiecewise(), true, style::setPiecewise); // the smooth colour bar takes no number format
        }
        names(style, series.getXData(), width - 130 - Theme.widest(series.getYData(), style.getAxisTickLabelsFont()));
    }

    /** Many evenly spaced numbers, such as a histogram's bins, get a number line in place of their own labels. */
    private void categories(AxesChartStyler style, List<?> labels, int width) {
        if (!(labels.getFirst() instanceof Number)) {
            names(style, labels, width);
            return;
        }
        double[] x = numbers(labels);
        Range range = Range.of(Arrays.stream(x));
        double step = range.span() / (x.length - 1);
        boolean even = IntStream.range(1, x.length).allMatch(i -> Math.abs(x[i] - x[i - 1] - step) < step / 1000);
        boolean ragged =
                x.length > 1 && Arrays.stream(x).anyMatch(value -> Math.abs(Math.IEEEremainder(value, 0.01)) > 1e-9);
        if (style.getXAxisDecimalPattern() != null || style.getDecimalPattern() != null) {
            names(style, labels, width);
        } else if (even && (x.length > 8 || ragged)) {
            offer(
                    style.getXAxisTickLabelsFormattingFunction(),
                    null,
                    range.format()::format,
                    style::setXAxisTickLabelsFormattingFunction);
            offer(style.getXAxisMin(), null, range.low() - step * 0.500001, style::setXAxisMin);
            offer(style.getXAxisMax(), null, range.high() + step * 0.500001, style::setXAxisMax);
        } else {
            set(null, range.pattern(6), style::setXAxisDecimalPattern);
            names(style, Arrays.stream(x).mapToObj(Theme::number).toList(), width);
        }
    }

    /** XChart drops names that are under 74 pixels apart. These stay while they have a line each, upright if need be. */
    private void names(AxesChartStyler style, List<?> labels, int width) {
        offer(
                style.getXAxisTickMarkSpacingHint(),
                STOCK.getXAxisTickMarkSpacingHint(),
                Theme.LINE - 2,
                style::setXAxisTickMarkSpacingHint);
        if ((Theme.widest(labels, style.getAxisTickLabelsFont()) + 4) * labels.size() > width) {
            offer(style.getXAxisLabelRotation(), 0, 90, style::setXAxisLabelRotation);
            offer(
                    style.getXAxisLabelAlignmentVertical(),
                    STOCK.getXAxisLabelAlignmentVertical(),
                    AxesChartStyler.TextAlignment.Right,
                    style::setXAxisLabelAlignmentVertical);
        }
    }

    /** The settings of one axis. */
    private record Axis(
            boolean logarithmic,
            @Nullable Double min,
            @Nullable Double max,
            @Nullable String pattern,
            Consumer<@Nullable Double> setMin,
            Consumer<@Nullable Double> setMax,
            Consumer<@Nullable String> setPattern) {}

    private void fitX(AxesChartStyler s, double[] values) {
        fitAxis(
                s,
                values,
                new Axis(
                        s.isXAxisLogarithmic(),
                        s.getXAxisMin(),
                        s.getXAxisMax(),
                        s.getXAxisDecimalPattern(),
                        s::setXAxisMin,
                        s::setXAxisMax,
                        s::setXAxisDecimalPattern));
    }

    private void fitY(AxesChartStyler s, double[] values) {
        fitAxis(
                s,
                values,
                new Axis(
                        s.isYAxisLogarithmic(),
                        s.getYAxisMin(),
                        s.getYAxisMax(),
                        s.getYAxisDecimalPattern(),
                        s::setYAxisMin,
                        s::setYAxisMax,
                        s::setYAxisDecimalPattern));
    }

    private void fitAxis(Styler style, double[] values, Axis axis) {
        Range data = Range.of(Arrays.stream(values));
        Range range = new Range(
                Objects.requireNonNullElse(axis.min, data.low()), Objects.requireNonNullElse(axis.max, data.high()));
        if (range.span() <= 0 || !range.isPlain()) {
            return;
        }
        // XChart spaces its ticks until their labels differ, so a format without decimals gives whole ticks.
        boolean whole = range.span() >= 1 && Arrays.stream(values).noneMatch(value -> Math.abs(value % 1) > 0);
        if (style.getDecimalPattern() == null && !(axis.logarithmic && range.low() > 0 && range.low() < 1e-6)) {
            offer(
                    axis.pattern,
                    null,
                    range.pattern(axis.logarithmic ? 6 : whole ? 0 : range.decimals()),
                    axis.setPattern);
        }
        // If the values and the axis's ends are evenly spaced, to within 0.0001, XChart puts its ticks on values:
        // 1, 29, 57. Two unequal nudges to the ends prevent that.
        if (!axis.logarithmic) {

            set(axis.min, Math.nextDown(range.low()), axis.setMin);
            set(axis.max, range.high() + (range.span() < 1e-4 ? 0 : 1.5e-4), axis.setMax);
        }
    }

    private static <S extends Series> double[] all(Collection<S> series, Function<S, double[]> values) {
        return series.stream()
                .filter(Series::isEnabled)
                .map(values)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    static double[] numbers(List<?> values) {
        return values.stream()
                .mapToDouble(value -> value instanceof Number n ? n.doubleValue() : Double.NaN)
                .toArray();
    }

    /** The ends include error bars. */
    private static double[] withEnds(AxesChartSeries series, double[] values) {
        return series.getYMin() > series.getYMax()
                ? values
                : DoubleStream.concat(Arrays.stream(values), DoubleStream.of(series.getYMin(), series.getYMax()))
                        .toArray();
    }

    private static double[] withZero(double[] values) {
        Range.of(Arrays.stream(values)); // refuses values that are all NaN
        return Arrays.copyOf(values, values.length + 1);
    }
}
