package firth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.html.HtmlEscapers;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;

/** Executes notebooks, and writes them as web pages with an index. */
final class Site {
    private final Course course;
    private final Path folder;

    Site(Course course) {
        this.course = course;
        folder = course.project().resolve("site");
    }

    /** Builds the pages of these notebooks, or of all lessons if none is given. */
    void build(List<Path> chosen) throws IOException, InterruptedException {
        List<Path> notebooks = chosen.isEmpty() ? course.lessons() : chosen;
        notebooks.forEach(Lesson::read); // a mistyped name fails before the first long run
        for (Path notebook : notebooks) {
            long start = System.nanoTime();
            Path executed = folder.resolve(String.valueOf(notebook.getFileName()));
            Jupyter.execute(notebook).write(executed);
            Jupyter.run(folder, "nbconvert", "--to=html", executed.toString());

            System.out.println(page(executed) + " (" + Math.round((System.nanoTime() - start) / 1e9) + " s)");
        }
        index();
    }

    private static Path page(Path notebook) {
        return Path.of(notebook.toString().replaceFirst("\\.ipynb$", "") + ".html");
    }

    private void index() throws IOException {
        StringBuilder items = new StringBuilder();
        for (Path notebook : Folders.list(folder, ".ipynb")) {
            String name = String.valueOf(page(notebook).getFileName());
            String link = URLEncoder.encode(name, UTF_8).replace("+", "%20");
            items.append("<li><a href=\"" + link + "\">"
                    + HtmlEscapers.htmlEscaper()
                            .escape(Lesson.read(notebook).title().orElse(name)) + "</a></li>\n");
        }
        AtomicFile.writeText(folder.resolve("index.html"), """
                <!doctype html>
                <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Firth</title>
                <body style="font: 18px/1.6 sans-serif; max-width: 40em; margin: 3em auto; padding: 0 1em">
                <h1>Firth</h1>
                <p>How machines measure the similarity of words, sentences and documents: a short course in Java.</p>
                <ul>
                %s</ul></body></html>
                """.formatted(items));
    }
}
