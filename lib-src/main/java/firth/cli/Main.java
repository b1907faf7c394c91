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
            | run [NOTEBOOK ...] | release [--check] | links""";

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Progress.listen(state -> System.err.print("\r" + state + "    " + (state.ended() ? "\n" : "")));
        try {
            List<String> all = List.of(arguments);
            run(all.isEmpty() ? "" : all.getFirst(), all.stream().skip(1).toList());
        } catch (FirthException e) {
            System.err.println("firth: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void run(String command, List<String> rest) throws IOException, InterruptedException {
        Path project = Path.of(System.getProperty("firth.project", "")).toAbsolutePath();
        switch (command) {
            case "kernel" -> KernelSpec.install(onePath(rest), project.resolve("target"), Map.of());
            case "host" ->
                KernelSpec.install(
                        onePath(rest),
                        project.resolve("target"),
                        Map.of(
                                "FIRTH_DATA",
                                Datasets.folder().toAbsolutePath().toString(),
                                "FIRTH_PRACTICE",
                                DataCommands.fetchOrPractise()));
            case "links" -> Links.rewrite(project);
            case "data" ->
                System.out.println(TableText.of(rest.isEmpty() ? DataCommands.list() : DataCommands.download(rest)));
            case "fetch" -> System.out.println(DataCommands.fetchOrPractise());
            case "copy" -> new Course(project).copyForStudent(onePath(rest));
            case "run" ->
                new Site(new Course(project)).build(rest.stream().map(Path::of).toList());
            case "release" -> new Course(project).release(rest.equals(List.of("--check")));
            default -> throw new FirthException(USAGE);
        }
    }

    private static Path onePath(List<String> arguments) {
        if (arguments.size() != 1) {
            throw new FirthException(USAGE);
        }
        return Path.of(arguments.getFirst());
    }
}
