package firth.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
    private final Course course = new Course(Path.of("").toAbsolutePath());

    @TempDir
    Path folder;

    @Test
    void noFileHoldsASolutionOrAHiddenTest() throws IOException {
        new Handout(course, folder).write(course.names());
        Pattern secret = Pattern.compile("BEGIN SOLUTION|BEGIN HIDDEN|\\Qreturn Math.sqrt(dot(a, a))");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(secret.matcher(Files.readString(file, ISO_8859_1)).find(), file.toString());
            }
        }
        assertTrue(Files.isExecutable(folder.resolve("firth")));
        assertEquals(course.names().size(), new Course(folder).lessons().size());
    }

    @Test
    void anUpdateAddsLessonsAndHarmsNothingOfTheStudents() throws IOException {
        Handout handout = new Handout(course, folder);
        List<String> two = course.names().subList(0, 2);
        handout.write(two.subList(0, 1));
        List<Path> theirs = List.of(
                Fixtures.file(folder, "work/" + two.getFirst() + ".ipynb", "mine"),
                Fixtures.file(folder, "notebooks/" + two.getFirst() + ".ipynb", "mine"),
                Fixtures.file(folder, "notebooks/" + two.getLast() + ".ipynb", "mine"));
        Ledger given = Ledger.read(folder.resolve(".handout"));
        for (String name : List.of("LICENSE", "lib-src/main/Gone.java")) {
            given.put(name, Files.readAllBytes(Fixtures.file(folder, name, "an earlier version")));
        }
        given.write();

        assertEquals(two, handout.lessons(two.subList(1, 2)));
        handout.write(two);
        for (Path file : theirs) {
            assertEquals("mine", Files.readString(file));
        }
        assertEquals(-1, Files.mismatch(Path.of("LICENSE"), folder.resolve("LICENSE")));
        assertFalse(Files.exists(folder.resolve("lib-src/main/Gone.java")));
        assertEquals(2, Folders.list(folder.resolve("hosting/colab"), ".ipynb").size());
    }

    @Test
    void aFolderNearTheSolutionsOrInUseIsRefused() throws Exception {
        refused("inside your own copy", new Handout(course, Path.of("new/students"))::check);
        git("init");
        new Handout(course, folder).check();
        Fixtures.file(folder, "instructor/source/a.ipynb", "a solution");
        refused("neither empty", new Handout(course, folder)::check);
        git("add", ".");
        git("commit", "--message=Add");
        git("rm", "-r", "instructor");
        git("commit", "--message=Remove");
        refused("git history", new Handout(course, folder)::check);
    }

    private static void refused(String reason, Executable check) {
        assertTrue(String.valueOf(assertThrows(FirthException.class, check).getMessage())
                .contains(reason));
    }

    private void git(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(
                List.of("git -c user.name=A -c user.email=a@example.org -c commit.gpgSign=false".split(" ")));
        command.addAll(List.of(arguments));
        assertEquals(
                0,
                new ProcessBuilder(command).directory(folder.toFile()).start().waitFor());
    }
}
