package firth.cli;

import firth.core.FirthException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** Writes the Javadoc of the packages that the kernel imports. */
final class ApiPages {
    private static final Pattern IMPORT = Pattern.compile("import (firth\\.\\w+)\\.\\*;");
    private static final Pattern PUBLIC_TYPE = Pattern.compile("^public ", Pattern.MULTILINE);

    private ApiPages() {}

    static void write(Path project, Path folder) throws IOException {
        Path index = folder.resolve("index.html");
        Path jar = project.resolve("target/firth.jar");
        if (Files.exists(index) && Files.getLastModifiedTime(index).compareTo(Files.getLastModifiedTime(jar)) > 0) {
            return;
        }
        Folders.delete(folder); // or the page of a class that is gone would stay
        Files.createDirectories(folder);
        List<String> arguments = new ArrayList<>(List.of("-d", folder.toString(), "-encoding", "UTF-8"));
        // With no sources on this path, all that is not documented is read from the jars.
        arguments.addAll(List.of("-sourcepath", folder.toString()));
        arguments.addAll(List.of("-classpath", System.getProperty("java.class.path")));
        arguments.addAll(List.of("-doctitle", "The Firth library", "-windowtitle", "Firth"));
        arguments.addAll(
                List.of("-header", "<a href=\"{@docRoot}/../index.html\" style=\"color:inherit\">Lessons</a>"));
        arguments.addAll(List.of("-public", "-quiet", "-notimestamp", "-nohelp", "-notree", "-Xdoclint:none"));
        arguments.addAll(List.of("--no-platform-links", "--add-modules=jdk.incubator.vector"));
        for (String name : IMPORT.matcher(Resources.text("startup.jsh"))
                .results()
                .map(found -> found.group(1))
                .toList()) {
            for (Path file : Folders.list(project.resolve("lib-src/main/java/" + name.replace('.', '/')), ".java")) {
                if (file.endsWith("package-info.java")
                        || PUBLIC_TYPE.matcher(Files.readString(file)).find()) {
                    arguments.add(file.toString());
                }
            }
        }
        StringWriter messages = new StringWriter();
        PrintWriter log = new PrintWriter(messages, true);
        if (ToolProvider.findFirst("javadoc").orElseThrow().run(log, log, arguments.toArray(String[]::new)) != 0) {
            throw new FirthException("Javadoc failed:\n" + messages);
        }
    }
}
