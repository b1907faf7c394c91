package firth.internal.formats;

import com.google.common.base.Utf8;
import firth.core.FirthException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a folder or a zip archive, by their relative names with forward slashes. Nothing is ever unpacked. */
public final class Archive implements AutoCloseable {
    /** What operating systems and editors leave behind, at any depth. */
    private static final Pattern LITTER =
            Pattern.compile("(?i)(?:^|/)(?:\\.[^./]|~\\$|__MACOSX/|thumbs\\.db$|desktop\\.ini$)");

    private final Path root;
    private final Map<String, IOSupplier<InputStream>> files = new TreeMap<>(NaturalOrder::compare);
    private @Nullable ZipFile zip;

    public Archive(Path root) {
        this.root = root;
        try {
            if (Files.isDirectory(root)) {
                listFolder();
            } else {
                listZip();
            }
        } catch (IOException e) {
            throw FirthException.cannot("read", root, e);
        } catch (UncheckedIOException e) {
            throw FirthException.cannot("read", root, Objects.requireNonNull(e.getCause()));
        }
        files.keySet().removeIf(LITTER.asPredicate());
    }

    public static boolean isArchive(Path path) {
        return Files.isDirectory(path)
                || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void listFolder() throws IOException {
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            all.filter(Files::isRegularFile)
                    .forEach(file -> files.put(
                            root.relativize(file).toString().replace(File.separatorChar, '/'),
                            () -> Files.newInputStream(file)));
        }
    }

    private void listZip() throws IOException {
        ZipFile opened = openZip();
        zip = opened;
        opened.stream()
                .filter(entry -> !entry.isDirectory())
                .unwrap()
                .forEach(entry -> files.put(
                        name(entry),
                        () -> ChecksumInputStream.builder()
                                .setInputStream(unpacked(opened, entry))
                                .setChecksum(new CRC32())
                                .setExpectedChecksumValue(entry.getCrc())
                                .get()));
    }

    /** The library inflates 512 bytes at a time, which is slower than with a large buffer. */
    private static InputStream unpacked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getMethod() != ZipArchiveEntry.DEFLATED || !zip.canReadEntryData(entry)) {
            return zip.getInputStream(entry);
        }
        return new InflaterInputStream(zip.getRawInputStream(entry), new Inflater(true), 1 << 15) {
            @Override
            public void close() throws IOException {
                super.close();
                inf.end();
            }
        };
    }

    private ZipFile openZip() throws IOException {
        try {
            return ZipFile.builder().setPath(root).get();
        } catch (IOException e) {
            throw Files.isReadable(root) ? new ZipException("it is not a whole zip archive") : e;
        }
    }

    /** Windows Explorer writes names in the DOS code page, and macOS writes UTF-8 without saying so. */
    private static String name(ZipArchiveEntry entry) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME || Utf8.isWellFormed(entry.getRawName())
                ? entry.getName()
                : new String(entry.getRawName(), Charset.forName("IBM850")).replace('\\', '/');
    }

    /** In natural order: 2 comes before 10. */
    public List<String> names() {
        return List.copyOf(files.keySet());
    }

    /** The name of the archive's one file. */
    public String onlyName() {
        if (files.size() != 1) {
            throw new FirthException(
                    root + " holds " + files.size() + " files, and one is needed here. Choose one of them: "
                            + files.keySet().stream().limit(10).toList() + ".");
        }
        return names().getFirst();
    }

    InputStream open(String name) throws IOException {
        return Objects.requireNonNull(files.get(name), name).get();
    }

    public Input input(String name) {
        String path = root + "/" + name;
        try (InputStream in = open(name)) {
            return Input.of(path, in);
        } catch (IOException e) {
            throw FirthException.cannot("read", path, e);
        }
    }

    @Override
    public void close() {
        ZipFile.closeQuietly(zip);
    }
}
