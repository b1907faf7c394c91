package firth.cli;

import firth.core.FirthException;
import firth.core.Progress;
import firth.data.Datasets;
import firth.internal.tables.TableText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What the launcher asks of Java. Where there is no shell, these commands can be run by hand; see docs/hosting.md. */
public final class Main {
    private static final String USAGE = """
            Commands: kernel ENVIRONMENT | host ENVIRONMENT | data [NAME ...] | fetch | copy FOLDER [--binder]
            | run [NOTEBOOK ...] | release [--check] [--practice] [LESSON ...] | links | handout FOLDER [LESSON ...]""";

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Progress.listen(state -> System.err.print("\r" + state + "    " + (state.ended() ? "\n" : "")));
        try {
            List<String> all = List.of(arguments);
            run(new Arguments(
                    all.isEmpty() ? "" : all.getFirst(), all.stream().skip(1).toList()));
        } catch (FirthException e) {
            System.err.println("firth: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void run(Arguments arguments) throws IOException, InterruptedException {
        Path project = Path.of(System.getProperty("firth.project", "")).toAbsolutePath();
        Course course = new Course(project);
        if (Set.of("data", "fetch", "host").contains(arguments.command())) {
            TrustStore.refresh();
        }
        switch (arguments.command()) {
            case "kernel" -> KernelSpec.install(arguments.onePath(), project.resolve("target"), Map.of());
            case "host" -> host(course, arguments.onePath());
            case "links" -> {
                arguments.none();
                new Links(course).rewrite();
            }
            case "data" -> {
                List<String> names = arguments.words();
                if (names.isEmpty()) {
                    System.out.println(TableText.of(DataCommands.list()));
                } else {
                    DataCommands.download(names);
                }
            }
            case "fetch" -> {
                arguments.none();
                System.out.println(DataCommands.fetchOrPractise());
            }
            case "copy" -> copy(course, arguments);
            case "handout" -> handout(course, arguments.words());
            case "run" ->
                new Site(course).build(arguments.words().stream().map(Path::of).toList());
            case "release" -> release(course, arguments);
            default -> throw new FirthException(USAGE);
        }
    }

    private static void host(Course course, Path environment) throws IOException {
        try {
            DataCommands.download(List.of("encoder", "minilm")); // a hub's users cannot write to the data folder
        } catch (FirthException e) {
            System.err.println("firth: lesson 07 will lack a model. " + e.getMessage());
        }
        Map<String, String> settings = Map.of(
                "FIRTH_DATA",
                Datasets.folder().toAbsolutePath().toString(),
                "FIRTH_PRACTICE",
                DataCommands.fetchOrPractise());
        Path lessons = KernelSpec.install(environment, course.project().resolve("target"), settings)
                .resolve("lessons");
        Folders.delete(lessons);
        new Work(lessons).receive(course.lessons(), UnaryOperator.identity()); // for a hub to give to each user
    }

    private static void copy(Course course, Arguments arguments) throws IOException {
        Work work = new Work(arguments.onePath("--binder"));
        if (arguments.has("--binder")) {
            String note = Files.readString(course.project().resolve("hosting/binder.md"));
            work.receive(course.lessons(), lesson -> lesson.afterNote(note));
        } else {
            work.receive(course.lessons(), UnaryOperator.identity());
        }
    }

    private static void handout(Course course, List<String> words) throws IOException, InterruptedException {
        if (words.isEmpty()) {
            throw new FirthException("handout needs a folder, as in ./firth handout ../firth-students");
        }
        Handout handout = new Handout(course, Path.of(words.getFirst()));
        handout.check();
        List<String> lessons = handout.lessons(course.choose(words.subList(1, words.size())));
        for (String name : lessons) {
            new Release(course).check(name); // or a solution that was typed into notebooks/ would go out
        }
        handout.write(lessons);
    }

    private static void release(Course course, Arguments arguments) throws IOException, InterruptedException {
        for (String name : course.choose(arguments.words("--check", "--practice"))) {
            if (arguments.has("--check")) {
                new Release(course).check(name);
            } else {
                new Release(course).write(name, arguments.has("--practice"));
                if (Files.exists(course.project().resolve("hosting/colab"))) { // ./firth links made it
                    new Links(course).writeColab();
                }
            }
        }
    }
}
