package firth.data;

import firth.core.FirthException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files of a folder or a zip archive, by their relative names with forward slashes. Nothing is ever unpacked. */
final class Archive implements AutoCloseable {
    /** What operating systems and editors leave behind. */
    private static final Pattern LITTER = Pattern.compile("(?i)\\.[^.].*|~\\$.*|__MACOSX|thumbs\\.db|desktop\\.ini");

    private final Path root;
    private final @Nullable ZipFile zip;
    private final List<String> names;

    Archive(Path root) {
        this.root = root;
        try {
            zip = Files.isDirectory(root) ? null : new ZipFile(root.toFile());
            try (Stream<String> all = zip == null
                    ? Files.walk(root, FileVisitOption.FOLLOW_LINKS)
                            .filter(Files::isRegularFile)
                            .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    : zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName)) {
                names = all.filter(name -> !isLitter(name))
                        .sorted(NaturalOrder::compare)
                        .toList();
            }
        } catch (IOException e) {
            throw FirthException.cannot("read", root, e);
        } catch (UncheckedIOException e) {
            throw FirthException.cannot("read", root, Objects.requireNonNull(e.getCause()));
        }
    }

    static boolean isArchive(Path path) {
        return Files.isDirectory(path)
                || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private static boolean isLitter(String name) {
        return Stream.of(name.split("/", -1))
                .anyMatch(part -> LITTER.matcher(part).matches());
    }

    /** In natural order: 2 comes before 10. */
    List<String> names() {
        return names;
    }

    /** How to name a file in an error message. */
    private String describe(String name) {
        return root + "/" + name;
    }

    /** The name of the archive's one file. */
    String onlyName() {
        if (names.size() != 1) {
            throw new FirthException(
                    root + " holds " + names.size() + " files, and one is needed here. Choose one of them: "
                            + names.stream().limit(10).toList() + ".");
        }
        return names.getFirst();
    }

    InputStream open(String name) throws IOException {
        return zip == null ? Files.newInputStream(root.resolve(name)) : zip.getInputStream(zip.getEntry(name));
    }

    Input input(String name) {
        try (InputStream in = open(name)) {
            return new Input(describe(name), Input.readAll(describe(name), in));
        } catch (IOException e) {
            throw FirthException.cannot("read", describe(name), e);
        }
    }

    @Override
    public void close() {
        try {
            if (zip != null) {
                zip.close();
            }
        } catch (IOException e) {
            throw FirthException.cannot("close", root, e);
        }
    }
}
