package firth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the environment's other programs, which must be first on the path. */
final class Tools {
    /** The longest that one cell may run, in seconds. All 69 works take a good part of it. */
    private static final String CELL_TIMEOUT = System.getenv().getOrDefault("FIRTH_CELL_TIMEOUT", "3600");

    private Tools() {}

    /** Executes a notebook in its own folder, and returns it with outputs. An error in any cell or thread fails. */
    static Lesson execute(Path notebook) throws IOException, InterruptedException {
        Path executed = Files.createTempFile("firth", ".ipynb");
        try {
            // -P keeps a student's own random.py, say, from hiding Python's.
            run(
                    Path.of(""),
                    List.of("python", "-P", "-", notebook.toString(), executed.toString(), CELL_TIMEOUT),
                    Resources.text("execute.py"),
                    notebook + " did not run to its end.");
            return Lesson.read(executed);
        } finally {
            Files.delete(executed);
        }
    }

    static void nbgrader(Path folder, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("python", "-m", "nbgrader"));
        command.addAll(List.of(arguments));
        command.add("--log-level=ERROR");
        run(folder, command, "", "nbgrader failed on " + arguments[arguments.length - 1] + ".");
    }

    /** Whether any commit of a repository has held this path. */
    static boolean gitRemembers(Path repository, String path) throws InterruptedException {
        try {
            Process git = new ProcessBuilder("git", "rev-list", "--all", "--reflog", "--full-history", "-1", "--", path)
                    .directory(repository.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            boolean found = git.getInputStream().readAllBytes().length > 0;
            if (git.waitFor() != 0) {
                throw new IOException("git failed");
            }
            return found;
        } catch (IOException e) {
            throw FirthException.cannot("read the git history of", repository, e);
        }
    }

    /** A notebook's cells as HTML that needs no other file: formulas are MathML, and pictures are inside. */
    static String html(Lesson lesson, Path folder) throws IOException, InterruptedException {
        Path html = Files.createTempFile("firth", ".html");
        try {
            run(
                    folder,
                    List.of(
                            "pandoc",
                            "--from=ipynb",
                            "--math-method=mathml",
                            "--embed-resources",
                            "--wrap=none",
                            "--output=" + html),
                    lesson.json().toString(),
                    "Pandoc could not make a page of " + lesson.title().orElse("a notebook") + ".");
            return Files.readString(html);
        } finally {
            Files.delete(html);
        }
    }

    private static void run(Path folder, List<String> command, String input, String failure)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toAbsolutePath().toFile())
                .inheritIO()
                .redirectInput(ProcessBuilder.Redirect.PIPE);
        builder.environment().put("FIRTH_UNATTENDED", "1");
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        if (process.waitFor() != 0) {
            throw new FirthException(failure + " The reason is above.");
        }
    }
}
