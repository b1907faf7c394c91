package firth.cli;

import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes a lesson in notebooks/ from its source. nbgrader takes out the solutions and the hidden tests. */
record Release(Course course) {
    /** Fails unless the lesson's cells are those that its source gives. */
    void check(String name) throws IOException, InterruptedException {
        Path lesson = course.released(name);
        if (!Files.exists(lesson)
                || !Lesson.read(lesson)
                        .sources()
                        .equals(Lesson.read(blank(name)).sources())) {
            throw new FirthException(lesson + " differs from its source, " + course.source(name)
                    + ". Edit the source, and run ./firth release " + name);
        }
    }

    void write(String name, boolean mayDowngrade) throws IOException, InterruptedException {
        Path lesson = course.released(name);
        Lesson executed = Tools.execute(blank(name));
        if (executed.ranOnPracticeSet()
                && !mayDowngrade
                && Files.exists(lesson)
                && !Lesson.read(lesson).ranOnPracticeSet()) {
            throw new FirthException(lesson + " holds outputs from real data, and this run used the practice set, so"
                    + " the file is as it was. Unset FIRTH_PRACTICE, or add --practice to replace them.");
        }
        executed.forCommit().write(lesson);
        System.out.println(lesson);
    }

    private Path blank(String name) throws IOException, InterruptedException {
        Tools.nbgrader(course.instructor(), "generate_assignment", "--force", "--no-db", name);
        return course.instructor().resolve("release").resolve(name).resolve(name + ".ipynb");
    }
}
