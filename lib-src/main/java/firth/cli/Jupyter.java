package firth.cli;

import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs Jupyter's tools, from the Python that is first on the path. */
final class Jupyter {
    /** The longest that one cell may run, in seconds. All 69 works take a good part of it. */
    private static final String CELL_TIMEOUT = System.getenv().getOrDefault("FIRTH_CELL_TIMEOUT", "3600");

    private Jupyter() {}

    /** Executes a notebook in its own folder, and returns it with outputs. An error in any cell or thread fails. */
    static Lesson execute(Path notebook) throws IOException, InterruptedException {
        Path executed = Files.createTempFile("firth", ".ipynb");
        try {
            run(
                    Path.of(""),
                    "nbconvert",
                    "--to=notebook",
                    "--execute",
                    "--ExecutePreprocessor.kernel_name=firth",
                    "--ExecutePreprocessor.timeout=" + CELL_TIMEOUT,
                    "--ExecutePreprocessor.record_timing=False",
                    "--CoalesceStreamsPreprocessor.enabled=True",
                    "--output=" + executed,
                    notebook.toAbsolutePath().toString());
            return Lesson.read(executed);
        } finally {
            Files.delete(executed);
        }
    }

    static void run(Path folder, String tool, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("python", "-m", tool));
        command.addAll(List.of(arguments));
        command.add("--log-level=ERROR");
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toAbsolutePath().toFile())
                .inheritIO();
        process.environment().put("FIRTH_UNATTENDED", "1");
        if (process.start().waitFor() != 0) {
            throw new FirthException(
                    tool + " failed on " + arguments[arguments.length - 1] + ". Its message is above.");
        }
    }
}
