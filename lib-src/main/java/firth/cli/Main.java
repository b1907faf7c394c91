package firth.cli;

import firth.core.FirthException;
import firth.core.Progress;
import firth.data.Datasets;
import firth.internal.tables.TableText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What the launcher asks of Java. Where there is no shell, these commands can be run by hand; see docs/hosting.md. */
public final class Main {
    private static final String USAGE = """
            Commands: kernel ENVIRONMENT | host ENVIRONMENT | data [NAME ...] | fetch | copy FOLDER
            | run [NOTEBOOK ...] | release [--check] [--practice] [LESSON ...] | links""";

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
        switch (arguments.command()) {
            case "kernel" -> KernelSpec.install(arguments.onePath(), project.resolve("target"), Map.of());
            case "host" ->
                KernelSpec.install(
                        arguments.onePath(),
                        project.resolve("target"),
                        Map.of(
                                "FIRTH_DATA",
                                Datasets.folder().toAbsolutePath().toString(),
                                "FIRTH_PRACTICE",
                                DataCommands.fetchOrPractise()));
            case "links" -> {
                arguments.none();
                Links.rewrite(project);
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
            case "copy" -> course.copyForStudent(arguments.onePath());
            case "run" ->
                new Site(course).build(arguments.words().stream().map(Path::of).toList());
            case "release" -> release(course, arguments);
            default -> throw new FirthException(USAGE);
        }
    }

    private static void release(Course course, Arguments arguments) throws IOException, InterruptedException {
        for (String name : course.choose(arguments.words("--check", "--practice"))) {
            if (arguments.has("--check")) {
                new Release(course).check(name);
            } else {
                new Release(course).write(name, arguments.has("--practice"));
            }
        }
    }
}
