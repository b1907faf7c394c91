package firth.cli;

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
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
    private final Course course = new Course(Path.of(""));

    @Test
    void aStudentsWorkIsNeverOverwritten(@TempDir Path work) throws IOException {
        Path own = Fixtures.file(work, "00-getting-started.ipynb", "my answers");
        new Work(work).receive(course.lessons(), UnaryOperator.identity());
        assertEquals("my answers", Files.readString(own));
        assertEquals(course.names().size(), Folders.list(work, ".ipynb").size());
    }

    @Test
    void aRevisedLessonReplacesOnlyAnUneditedCopy(@TempDir Path folder) throws IOException {
        Lesson first = Lesson.read(course.lessons().getFirst());
        List<Path> lessons = List.of(folder.resolve("edited.ipynb"), folder.resolve("opened.ipynb"));
        Work work = new Work(folder.resolve("work"));
        lessons.forEach(first::write);
        work.receive(lessons, UnaryOperator.identity());
        first.withLastCell("my answer").write(folder.resolve("work/edited.ipynb"));
        first.write(folder.resolve("work/opened.ipynb")); // with outputs

        lessons.forEach(first.withLastCell("revised")::write);
        work.receive(lessons, UnaryOperator.identity());
        work.receive(lessons, UnaryOperator.identity());
        assertEquals(
                List.of("edited-v2.ipynb revised", "edited.ipynb my answer", "opened.ipynb revised"),
                Folders.list(work.folder(), ".ipynb").stream()
                        .map(file -> file.getFileName() + " "
                                + Lesson.read(file).sources().getLast())
                        .toList());
    }

    @Test
    void theStartOfANameChoosesOneLesson() throws IOException {
        assertEquals(List.of("00-getting-started"), course.choose(List.of("00", "00-getting-started")));
        assertEquals(course.names(), course.choose(List.of()));
        for (String name : List.of("0", "99", "")) {
            assertThrows(FirthException.class, () -> course.choose(List.of(name)));
        }
    }

    @Test
    void oneSettingMovesEveryLaunchLink(@TempDir Path project) throws IOException {
        Fixtures.file(project, "hosting/repository.txt", "https://github.com/a-school/course.git\r\n");
        List<Path> files = new ArrayList<>();
        for (String name : List.of("README.md", "hosting/colab.ipynb")) {
            files.add(Files.copy(Path.of(name), project.resolve(name)));
        }
        Lesson.read(course.lessons().getFirst()).write(project.resolve("notebooks/new.ipynb"));
        new Links(new Course(project)).rewrite();
        assertTrue(Files.readString(files.getLast()).contains("/a-school/course/blob/main/hosting/colab/new.ipynb"));
        List<String> page =
                Lesson.read(project.resolve("hosting/colab/new.ipynb")).sources();
        assertTrue(page.get(1).contains("github.com/a-school/course"));
        assertEquals(Lesson.read(course.lessons().getFirst()).sources(), page.subList(2, page.size()));
        String old = Files.readString(Path.of("hosting/repository.txt")).strip().replace("https://github.com/", "");
        for (Path file : files) {
            assertTrue(Files.readString(file).contains("/a-school/course/"));
            assertFalse(Files.readString(file).contains(old));
        }
    }

    @Test
    void noLessonDeclaresAVarOrShowsASolution() throws IOException {
        for (Path lesson : course.lessons()) {
            String text = String.join("\n", Lesson.read(lesson).sources());
            assertFalse(
                    Pattern.compile("\\bvar\\s+\\w+\\s*=|BEGIN SOLUTION|HIDDEN TESTS")
                            .matcher(text)
                            .find(),
                    lesson.toString());
            for (String part : List.of(
                    "you will be able to",
                    "minutes",
                    "**Exercise 3.**",
                    "## Summary",
                    "**Further reading.**",
                    "**Credit.**")) {
                assertTrue(text.contains(part), lesson + " lacks " + part);
            }
        }
    }
}
