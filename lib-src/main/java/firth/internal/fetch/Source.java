package firth.internal.fetch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    /** The addresses to try in turn. The catalogue has spaces between them. */
    List<String> addresses() {
        return List.of(address.strip().split(" +"));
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
