package firth.notebook;

import firth.core.Progress;
import firth.core.Tabular;
import firth.internal.kernel.Kernel;
import firth.internal.tables.TableText;
import firth.internal.tables.Tabulation;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import org.knowm.xchart.internal.chartpart.IChart;
import tech.tablesaw.api.Table;

/** The program that Jupyter starts: the kernel, showing results as tables and pictures, and long work as a bar. */
final class Notebook {
    private Notebook() {}

    public static void main(String[] arguments) throws Exception {
        Kernel.serve(Path.of(arguments[0]), Notebook::setUp);
        System.exit(0); // whatever threads the cells have left
    }

    private static void setUp(BaseKernel kernel) {
        register(kernel, List.class, (list, out) -> {
            if (list instanceof Tabular || (!list.isEmpty() && Tabulation.accepts(list))) {
                table(list, out);
            }
        });
        register(kernel, Tabular.class, Notebook::table);
        register(kernel, Table.class, Notebook::table);
        register(kernel, Picture.class, Notebook::picture);
        register(kernel, IChart.class, (chart, out) -> picture(Picture.of(chart), out));
        register(kernel, SideBySide.class, (pair, out) -> {
            out.putText(pair.toString());
            out.putHTML(pair.html());
        });
        AtomicLong shown = new AtomicLong();
        Progress.listen(state -> {
            DisplayData bar = new DisplayData(state.toString());
            bar.putHTML(Html.progress(state));
            bar.setDisplayId("firth-" + state.id());
            if (shown.getAndSet(state.id()) == state.id()) {
                kernel.getIO().display.updateDisplay(bar);
            } else {
                kernel.display(bar);
            }
        });
    }

    private static <T> void register(BaseKernel kernel, Class<T> type, BiConsumer<T, DisplayData> renderer) {
        kernel.getRenderer()
                .createRegistration(type)
                .preferring("text/html", "image/png")
                .supporting("text/plain")
                .register((value, context) -> renderer.accept(value, context.getOutputContainer()));
    }

    private static void table(Object value, DisplayData out) {
        TableText text = TableText.of(value);
        out.putText(text.toString());
        out.putHTML(Html.table(text));
    }

    private static void picture(Picture picture, DisplayData out) {
        out.putText(picture.toString());
        String png = Base64.getEncoder().encodeToString(picture.png());
        out.putData("image/png", png);
        out.putMetaData("image/png", Map.of("width", picture.width()));
        // Only HTML can carry alt text.
        out.putHTML("<img src=\"data:image/png;base64," + png + "\" width=\"" + picture.width() + "\" alt=\""
                + Html.escape(picture.toString()) + "\">");
    }
}
