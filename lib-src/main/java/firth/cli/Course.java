package firth.cli;

import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The lessons' three homes: instructor/source with solutions, notebooks without, and a student's own copies. */
record Course(Path project) {
    List<Path> lessons() throws IOException {
        return Folders.list(project.resolve("notebooks"), ".ipynb");
    }

    Path instructor() {
        return project.resolve("instructor");
    }

    Path source(String name) {
        return instructor().resolve("source").resolve(name).resolve(name + ".ipynb");
    }

    Path released(String name) {
        return project.resolve("notebooks").resolve(name + ".ipynb");
    }

    /** The lessons that have a source. */
    List<String> names() throws IOException {
        return Folders.list(instructor().resolve("source"), "").stream()
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(name -> Files.exists(source(name)))
                .toList();
    }

    /** The lessons with these names, of which the start is enough. No name means all lessons. */
    List<String> choose(List<String> asked) throws IOException {
        List<String> names = names();
        return asked.isEmpty()
                ? names
                : asked.stream().map(start -> only(start, names)).distinct().toList();
    }

    private static String only(String start, List<String> names) {
        List<String> found = names.stream()
                .filter(name -> names.contains(start) ? name.equals(start) : name.startsWith(start))
                .toList();
        if (found.size() != 1) {
            throw new FirthException("\"" + start + "\" names " + (found.isEmpty() ? "no lesson" : "several lessons")
                    + ". The lessons are " + String.join(", ", names)
                    + ". Each is instructor/source/NAME/NAME.ipynb, with the same name twice.");
        }
        return found.getFirst();
    }
}
