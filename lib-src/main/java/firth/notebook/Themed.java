package firth.notebook;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.function.BiConsumer;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HorizontalBarChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Annotation;
import org.knowm.xchart.style.theme.XChartTheme;

/** The charts that {@link Charts} returns. They keep the course's look when XChart's own encoders paint them. */
interface Themed {
    final class Xy extends XYChart implements Themed {
        /** What to tell those who cannot see the chart, if its axes and series do not say it. */
        String summary = "";

        Xy(String title, String xLabel, String yLabel, int width, int height) {
            super(width, height, new XChartTheme());
            setTitle(title);
            setXAxisTitle(xLabel);
            setYAxisTitle(yLabel);
            getStyler().setMarkerSize(7);
        }

        /** Adds lettering that is placed once the axes and the plot's bounds are known. */
        void annotate(BiConsumer<Graphics2D, Rectangle2D> painter) {
            addAnnotation(new Annotation(false) {
                @Override
                public void paint(Graphics2D g) {
                    g.setFont(styler.getAnnotationTextFont());
                    g.setColor(styler.getAnnotationTextFontColor());
                    int left = getXAxisScreenValueForMin();
                    int top = getYAxisScreenValueForMin();
                    painter.accept(
                            g,
                            new Rectangle(
                                    left, top, getXAxisScreenValueForMax() - left, getYAxisScreenValueForMax() - top));
                }
            });
        }

        @Override
        public void paint(Graphics2D g, int width, int height) {
            Styling.paint(this, g, width, on -> super.paint(on, width, height));
        }
    }

    final class Bars extends HorizontalBarChart implements Themed {
        Bars(int width, int height) {
            super(width, height, new XChartTheme());
        }

        @Override
        public void paint(Graphics2D g, int width, int height) {
            Styling.paint(this, g, width, on -> super.paint(on, width, height));
        }
    }

    final class Cells extends HeatMapChart implements Themed {
        Cells(int width, int height) {
            super(width, height, new XChartTheme());
        }

        @Override
        public void paint(Graphics2D g, int width, int height) {
            Styling.paint(this, g, width, on -> super.paint(on, width, height));
        }
    }
}
