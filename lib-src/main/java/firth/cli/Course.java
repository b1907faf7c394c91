package firth.cli;

import firth.core.FirthException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** The lessons' three homes: instructor/source with solutions, notebooks without, and a student's own copies. */
record Course(Path project) {
    List<Path> lessons() throws IOException {
        return Folders.list(project.resolve("notebooks"), ".ipynb");
    }

    /** Gives a student a blank copy of each lesson that they lack. A file that is there is never touched. */
    void copyForStudent(Path folder) throws IOException {
        for (Path lesson : lessons()) {
            Path copy = folder.resolve(String.valueOf(lesson.getFileName()));
            if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                Lesson.read(lesson).withoutOutputs().write(copy);
            }
        }
    }

    /** Has nbgrader take the solutions out of the source, and either rewrites notebooks/ or checks that it agrees. */
    void release(boolean onlyCheck) throws IOException, InterruptedException {
        Path instructor = project.resolve("instructor");
        for (Path source : Folders.list(instructor.resolve("source"), "")) {
            String name = String.valueOf(source.getFileName());
            if (!Files.exists(source.resolve(name + ".ipynb"))) {
                continue;
            }
            Tools.nbgrader(instructor, "generate_assignment", "--force", "--no-db", name);
            Path blank = instructor.resolve("release").resolve(name).resolve(name + ".ipynb");
            Path lesson = project.resolve("notebooks").resolve(name + ".ipynb");
            boolean current = Files.exists(lesson)
                    && Lesson.read(lesson).sources().equals(Lesson.read(blank).sources());
            if (onlyCheck && !current) {
                throw new FirthException(lesson + " differs from its source in " + source
                        + ". Edit the source, and run ./firth release.");
            }
            if (!onlyCheck) {
                Tools.execute(blank).forCommit().write(lesson);
                System.out.println(lesson);
            }
        }
    }
}
