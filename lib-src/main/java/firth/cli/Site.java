package firth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.html.HtmlEscapers;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Executes notebooks, and writes them as a web site that needs no network. */
final class Site {
    private static final Pattern MAIN = Pattern.compile("(?s)<main>\n(.*)</main>");

    /** Formulas need a font made for them, which not every reader has. Conda's JDK brings a free one. */
    private static final Path MATH_FONT = Path.of(System.getProperty("java.home"), "lib/fonts/DejaVuMathTeXGyre.ttf");

    /** A page, named after its notebook. */
    private record Page(String name, String title) {
        String link(String attributes, String label) {
            return "<a href=\"" + address(".html") + "\"" + attributes + ">" + escape(label) + "</a>";
        }

        String address(String ending) {
            return URLEncoder.encode(name, UTF_8).replace("+", "%20") + ending;
        }
    }

    private final Course course;
    private final Path folder;

    Site(Course course) {
        this.course = course;
        folder = course.project().resolve("site");
    }

    /** Adds the pages of these notebooks, or of all lessons if none is given. */
    void build(List<Path> chosen) throws IOException, InterruptedException {
        List<Path> notebooks = chosen.isEmpty() ? course.lessons() : chosen;
        notebooks.forEach(Lesson::read); // a mistyped name fails before the first long run
        if (Files.exists(MATH_FONT)) {
            AtomicFile.write(folder.resolve("math.ttf"), out -> Files.copy(MATH_FONT, out));
        }
        for (Path notebook : notebooks) {
            if (chosen.isEmpty()
                    && Lesson.read(notebook).needsEncoder()
                    && !DataCommands.fetchEncoder(name(notebook))) {
                continue;
            }
            long start = System.nanoTime();
            Lesson executed = Tools.execute(notebook);
            Path page = folder.resolve(name(notebook) + ".html");
            String cells =
                    Tools.html(executed.forSite(), notebook.toAbsolutePath().resolveSibling(""));
            write(page, "", cells, "");
            executed.write(folder.resolve(name(notebook) + ".ipynb"));
            link();
            System.out.println(page + " (" + Math.round((System.nanoTime() - start) / 1e9) + " s)");
        }
        ApiPages.write(course.project(), folder.resolve("api"));
    }

    private static String name(Path notebook) {
        return String.valueOf(notebook.getFileName()).replaceFirst("\\.ipynb$", "");
    }

    /** Gives every page its title and its neighbours, which a new page changes, and writes the index. */
    private void link() throws IOException {
        List<Page> pages = new ArrayList<>();
        for (Path notebook : Folders.list(folder, ".ipynb")) {
            if (Files.exists(folder.resolve(name(notebook) + ".html"))) {
                pages.add(new Page(name(notebook), Lesson.read(notebook).title().orElse(name(notebook))));
            }
        }
        for (int i = 0; i < pages.size(); i++) {
            Path file = folder.resolve(pages.get(i).name() + ".html");
            Matcher main = MAIN.matcher(Files.readString(file));
            if (main.find()) {
                write(file, pages.get(i).title(), toPages(main.group(1), pages), neighbours(pages, i));
            }
        }
        String items = pages.stream()
                .map(page -> "<li>" + page.link("", page.title()) + "</li>\n")
                .collect(Collectors.joining());
        write(folder.resolve("index.html"), "Firth", """
            <h1>Firth</h1>
            <p>How machines measure the similarity of words, sentences and documents: a short course in Java.</p>
            <ul>
            %s</ul>
            """.formatted(items), "");
    }

    /** A link from one notebook to another now leads to its page. */
    private static String toPages(String html, List<Page> pages) {
        for (Page page : pages) {
            html = html.replace("<a href=\"" + page.address(".ipynb"), "<a href=\"" + page.address(".html"));
        }
        return html;
    }

    private static String neighbours(List<Page> pages, int i) {
        String previous = i == 0
                ? ""
                : pages.get(i - 1).link(" rel=\"prev\"", "← " + pages.get(i - 1).title());
        String next = i + 1 == pages.size()
                ? ""
                : pages.get(i + 1).link(" rel=\"next\"", pages.get(i + 1).title() + " →");
        return previous + next;
    }

    private static void write(Path file, String title, String main, String neighbours) throws IOException {
        AtomicFile.writeText(file, """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s</title>
            <style>
            %s</style>
            <nav><a href="index.html">Firth: all lessons</a><a href="api/index.html">Library reference</a></nav>
            <main>
            %s</main>
            <nav>%s</nav>
            </html>
            """.formatted(escape(title), Resources.text("site.css"), main, neighbours));
    }

    private static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
