package firth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.FirthException;
import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.internal.store.AtomicFile;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.function.Executable;

/** What many tests need: small inputs, and a check of error messages. */
public final class Fixtures {
    public static final Corpus ENCYCLOPEDIA =
            Corpus.of(Datasets.practice("wikipedia").documents(), Tokenizer.whitespace());

    private Fixtures() {}

    public static Corpus corpus(String... texts) {
        return Corpus.of(Document.numbered(List.of(texts)), Tokenizer.words());
    }

    /** Documents on four topics, each with words of its own. Document d has topic d % 4. */
    public static Corpus topics(int documents, int length) {
        Random random = new Random(1);
        return corpus(IntStream.range(0, documents)
                .mapToObj(d -> random.ints(length, 0, 100)
                        .mapToObj(w -> "t" + d % 4 + "w" + w)
                        .collect(Collectors.joining(" ")))
                .toArray(String[]::new));
    }

    public static Path file(Path folder, String name, String text) {
        return AtomicFile.writeText(folder.resolve(name), text);
    }

    public static Path file(Path folder, String name, byte[] bytes) {
        return AtomicFile.write(folder.resolve(name), out -> out.write(bytes));
    }

    public static Path zip(Path file, Map<String, String> entries) {
        return AtomicFile.write(file, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                for (Map.Entry<String, String> entry : entries.entrySet()) {
                    zip.putNextEntry(new ZipEntry(entry.getKey()));
                    zip.write(entry.getValue().getBytes(UTF_8));
                }
            }
        });
    }

    public static Path resource(String name) {
        return Path.of("lib-src/test/resources", name);
    }

    /** The action must end in Firth's own error, whose message has all these parts. */
    public static void assertRefused(Executable action, String... parts) {
        String message = assertThrows(FirthException.class, action).getMessage();
        for (String part : parts) {
            assertTrue(message.contains(part), () -> "\"" + part + "\" is not in: " + message);
        }
    }

    /** Every bit of a Space's vectors. */
    public static List<String> bits(DenseSpace space) {
        return space.keys().stream()
                .map(key -> key + Arrays.toString(space.vector(key)))
                .toList();
    }

    /** Runs a class in a JVM of its own, and returns what it printed. */
    public static String launch(Class<?> program, List<String> flags, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(flags);
        command.addAll(List.of(
                "-XX:+IgnoreUnrecognizedVMOptions", "-cp", System.getProperty("java.class.path"), program.getName()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output.lines()
                .filter(line -> !line.matches("WARNING.*|.* VM warning.*|"))
                .collect(Collectors.joining("\n"));
    }
}
