package firth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** A student's own copies of the lessons. Nothing that they have written is ever replaced. */
record Work(Path folder) {
    /** Adds the lessons that are missing. A revised one replaces an unedited copy, and goes beside an edited one. */
    void receive(List<Path> lessons, UnaryOperator<Lesson> adapt) throws IOException {
        Ledger given = Ledger.read(folder.resolve(".lessons"));
        for (Path lesson : lessons) {
            String name = String.valueOf(lesson.getFileName());
            Lesson blank = Lesson.read(lesson).withoutOutputs();
            Path copy = folder.resolve(name);
            boolean revised = given.checksums().containsKey(name) && !given.has(name, content(blank));
            if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS) || (revised && isUnedited(name, given))) {
                adapt.apply(blank).write(copy);
            } else if (revised) {
                Path beside = freeName(name);
                adapt.apply(blank).write(beside);
                System.err.println(
                        "firth: " + name + " has been revised. Yours stays, and the new one is " + beside + ".");
            }
            given.put(name, content(blank));
        }
        given.write();
    }

    private boolean isUnedited(String name, Ledger given) {
        try {
            return given.has(name, content(Lesson.read(folder.resolve(name))));
        } catch (FirthException _) {
            return false; // damaged, but it may still hold their work
        }
    }

    /** Only the cells' text counts, since Jupyter rewrites a notebook that is merely opened or run. */
    private static byte[] content(Lesson lesson) {
        return String.join("\0", lesson.sources()).getBytes(UTF_8);
    }

    private Path freeName(String name) {
        for (int version = 2; ; version++) {
            Path file = folder.resolve(name.replaceFirst("\\.ipynb$", "-v" + version + ".ipynb"));
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }
}
