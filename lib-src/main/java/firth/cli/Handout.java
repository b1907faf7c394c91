package firth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The students' copy of the course. It gets only what is listed here, so no new folder can carry a solution into it. */
record Handout(Course course, Path folder) {
    private static final String LEDGER = ".handout";
    private static final Set<String> PROGRAMS = Set.of("firth", "postBuild");
    private static final List<String> HANDED = List.of(
            "firth postBuild environment.yml pom.xml .mvn .gitignore .gitattributes LICENSE data docs hosting lib-src/main"
                    .split(" "));
    private static final Pattern WITHHELD = Pattern.compile(
            "^(docs/teaching\\.md|hosting/students\\.md|hosting/colab/)|__pycache__|\\.ipynb_checkpoints|\\.DS_Store");

    /** The lessons that are named, and those that the folder was given before. */
    List<String> lessons(List<String> named) throws IOException {
        Set<String> given = Ledger.read(folder.resolve(LEDGER)).checksums().keySet();
        return course.names().stream()
                .filter(name -> named.contains(name) || given.contains("notebooks/" + name + ".ipynb"))
                .toList();
    }

    /** Refuses a folder in which the copy would overwrite something, or sit beside the solutions. */
    void check() throws IOException, InterruptedException {
        if (real(folder).startsWith(real(course.project()))) {
            throw new FirthException(folder + " is inside your own copy, whose history holds the solutions."
                    + " Give a folder elsewhere, such as ../firth-students.");
        }
        boolean empty = Folders.list(folder, "").stream().allMatch(file -> file.endsWith(".git"));
        if (Files.isRegularFile(folder) || (!empty && !Files.exists(folder.resolve(LEDGER)))) {
            throw new FirthException(folder + " is neither empty nor an earlier handout. Give a new folder.");
        }
        if (Files.exists(folder.resolve("instructor"))
                || (Files.exists(folder.resolve(".git")) && Tools.gitRemembers(folder, "instructor"))) {
            throw new FirthException(folder + " has the instructor folder, now or in its git history, so students"
                    + " could read the solutions. Give a new folder, and start a new repository there.");
        }
    }

    private static Path real(Path path) throws IOException {
        Path absolute = path.toAbsolutePath().normalize();
        Path parent = absolute.getParent();
        return parent == null || Files.exists(absolute)
                ? absolute.toRealPath()
                : real(parent).resolve(parent.relativize(absolute));
    }

    /** Writes, updates and removes the handout's own files, except those that someone has changed there. */
    void write(List<String> lessons) throws IOException {
        Map<String, byte[]> files = files(lessons);
        Ledger given = Ledger.read(folder.resolve(LEDGER));
        given.write(); // so that a first run that is cut short can be repeated
        Set<String> names = new TreeSet<>(files.keySet());
        names.addAll(given.checksums().keySet());
        int changes = 0;
        for (String name : names) {
            Path file = folder.resolve(name);
            byte[] wanted = files.get(name);
            byte[] present = Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
            if (!Arrays.equals(present, wanted)) {
                if (present != null && !given.has(name, present)) {
                    System.err.println("firth: " + file + " was changed there, so it stays. Delete it to get yours.");
                    continue;
                }
                replace(name, wanted);
                changes++;
            }
            if (wanted == null) {
                given.checksums().remove(name);
            } else {
                given.put(name, wanted);
            }
        }
        given.write();
        System.out.println(folder + " has " + String.join(", ", lessons) + ". Files written or removed: " + changes);
    }

    private void replace(String name, byte @Nullable [] content) throws IOException {
        Path file = folder.resolve(name);
        if (content == null) {
            Files.delete(file);
            return;
        }
        AtomicFile.write(file, out -> out.write(content));
        if (PROGRAMS.contains(name) && !file.toFile().setExecutable(true, false)) {
            System.err.println("firth: this disk cannot mark " + file + " as a program. Start it with bash.");
        }
    }

    private Map<String, byte[]> files(List<String> lessons) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String top : HANDED) {
            try (Stream<Path> all = Files.walk(course.project().resolve(top))) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    String name = course.project().relativize(file).toString().replace('\\', '/');
                    if (!WITHHELD.matcher(name).find()) {
                        files.put(name, Files.readAllBytes(file));
                    }
                }
            }
        }
        List<Path> notebooks = lessons.stream().map(course::released).toList();
        for (Path notebook : notebooks) {
            files.put("notebooks/" + notebook.getFileName(), Files.readAllBytes(notebook));
        }
        Links links = new Links(course);
        links.colab(notebooks).forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        files.put("README.md", (links.pointed("hosting/students.md") + "\n" + links.table(notebooks)).getBytes(UTF_8));
        return files;
    }
}
