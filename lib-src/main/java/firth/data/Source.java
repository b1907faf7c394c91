package firth.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One published file: a row of data/catalogue.tsv. {@code alternative} names a user's file that may take its place. */
public record Source(
        String dataset,
        String file,
        String alternative,
        String address,
        long bytes,
        String checksum,
        String licence,
        String title) {

    /** All published files. */
    public static List<Source> catalogue() {
        return new String(resource("catalogue.tsv"), UTF_8)
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(c -> new Source(c[0], c[1], c[2], c[3], Long.parseLong(c[4]), c[5], c[6], c[7]))
                .toList();
    }

    /** A file from the project's data folder, which is packed into the jar. */
    static byte[] resource(String name) {
        try (InputStream in = Source.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw FirthException.cannot("read", name, e);
        }
    }

    /** The file in this folder that holds this source, if there is one. */
    Optional<Path> findIn(Path folder) {
        return Stream.of(file, alternative)
                .filter(name -> !name.isEmpty())
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst();
    }

    /** Whether a file has the published content. */
    boolean matches(Path path) {
        return !checksum.isEmpty() && checksum.equals(Checksum.of(checksum.substring(0, checksum.indexOf(':')), path));
    }
}
