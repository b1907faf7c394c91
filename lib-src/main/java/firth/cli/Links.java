package firth.cli;

import firth.core.FirthException;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The launch links and Colab's notebooks, which name the repository in hosting/repository.txt. */
final class Links {
    private static final Pattern ADDRESS = Pattern.compile("https://github\\.com/([\\w.-]+/[\\w.-]+?)(?:\\.git)?/?");
    private static final Pattern LINK = Pattern.compile(
            "(mybinder\\.org/v2/gh/|colab\\.research\\.google\\.com/github/|(?:git clone |REPOSITORY = ..)https://github\\.com/)[\\w.-]+/[\\w.-]+");
    private static final String COLAB_INDEX = "hosting/colab.ipynb";

    /** The index starts with a cell that says what to run first, and that cell. */
    private static final int SET_UP_CELLS = 2;

    private final Course course;
    private final String repository;

    Links(Course course) throws IOException {
        this.course = course;
        Path setting = course.project().resolve("hosting/repository.txt");
        Matcher address = ADDRESS.matcher(Files.readString(setting).strip());
        if (!address.matches()) {
            throw new FirthException(setting + " must hold one address, such as https://github.com/you/firth.");
        }
        repository = address.group(1);
    }

    void rewrite() throws IOException {
        AtomicFile.writeText(course.project().resolve("README.md"), pointed("README.md"));
        writeColab();
    }

    void writeColab() throws IOException {
        Map<String, String> files = colab(course.lessons());
        for (Path old : Folders.list(course.project().resolve("hosting/colab"), ".ipynb")) {
            if (!files.containsKey("hosting/colab/" + old.getFileName())) {
                Files.delete(old);
            }
        }
        files.forEach((name, text) -> AtomicFile.writeText(course.project().resolve(name), text));
    }

    /** Colab's index, and each lesson behind the cells that set Colab up, by their paths in the repository. */
    Map<String, String> colab(List<Path> lessons) throws IOException {
        Lesson index = Lesson.parse(pointed(COLAB_INDEX), COLAB_INDEX);
        Map<String, String> files = new TreeMap<>();
        for (Path lesson : lessons) {
            Lesson page = Lesson.read(lesson).withoutOutputs().after(index, SET_UP_CELLS);
            files.put("hosting/colab/" + lesson.getFileName(), page.toString());
        }
        files.put(COLAB_INDEX, index.withLastCell(table(lessons)).toString());
        return files;
    }

    /** A Markdown table of the lessons and their links. */
    String table(List<Path> lessons) {
        StringBuilder table = new StringBuilder("| Lesson | Open it on |\n|---|---|\n");
        for (Path lesson : lessons) {
            String file = String.valueOf(lesson.getFileName()).replace(" ", "%20");
            table.append("| " + Lesson.read(lesson).title().orElse(file).replace("|", "\\|"))
                    .append(" | [Colab](https://colab.research.google.com/github/" + repository)
                    .append("/blob/main/hosting/colab/" + file + "), [Binder](https://mybinder.org/v2/gh/" + repository)
                    .append("/main?urlpath=lab/tree/work/" + file + ") |\n");
        }
        return table.toString();
    }

    /** A file's text, with its links pointed at the repository. */
    String pointed(String file) throws IOException {
        return LINK.matcher(Files.readString(course.project().resolve(file))).replaceAll("$1" + repository);
    }
}
