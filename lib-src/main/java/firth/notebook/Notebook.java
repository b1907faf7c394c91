package firth.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.core.Progress;
import firth.core.Tabular;
import firth.internal.tables.TableText;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import org.knowm.xchart.internal.chartpart.IChart;
import tech.tablesaw.api.Table;

/** Connects the library to the kernel, so that results show as tables and pictures, and long work as a bar. */
public final class Notebook {
    private Notebook() {}

    /** Called once, by the kernel's start-up script. */
    public static void start(BaseKernel kernel) {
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
        if (System.getenv("FIRTH_UNATTENDED") != null) {
            // Jupyter takes no notice of an error outside the cell's own thread. A dead kernel fails the run.
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
                PrintStream terminal = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
                terminal.println("Error in the thread " + thread.getName() + ":");
                error.printStackTrace(terminal);
                Runtime.getRuntime().halt(1);
            });
        }
    }

    private static <T> void register(BaseKernel kernel, Class<T> type, BiConsumer<T, DisplayData> renderer) {
        kernel.getRenderer()
                .createRegistration(type)
                .preferring("text/html", "image/png")
                .supporting("text/plain")
                .register((value, context) -> {
                    try {
                        renderer.accept(value, context.getOutputContainer());
                    } catch (Error e) {
                        throw new FirthException(
                                "This value cannot be displayed: " + e, e); // an Error would hang the kernel
                    }
                });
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
