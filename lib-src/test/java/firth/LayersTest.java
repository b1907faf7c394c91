package firth;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final List<String> BOTTOM_UP = List.of(
            "core", "text", "space", "sparse", "dense", "eval", "parallels", "pairs", "data", "notebook", "cli");

    @Test
    void aPackageImportsOnlyFromBelow() throws IOException {
        for (String layer : BOTTOM_UP) {
            try (Stream<Path> files = Files.list(Path.of("lib-src/main/java/firth", layer))) {
                for (Path file : files.toList()) {
                    String code = Files.readString(file);
                    Pattern.compile("import firth\\.(\\w+)")
                            .matcher(code)
                            .results()
                            .forEach(found -> assertTrue(
                                    BOTTOM_UP.indexOf(found.group(1)) <= BOTTOM_UP.indexOf(layer),
                                    file + ": " + found.group()));
                    assertTrue(
                            layer.equals("notebook")
                                    || !Pattern.compile("import (org.knowm|io.github)")
                                            .matcher(code)
                                            .find(),
                            file.toString());
                }
            }
        }
    }
}
