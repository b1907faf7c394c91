package firth.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.internal.runtime.Heap;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.mozilla.universalchardet.ReaderFactory;

/** A file's name, for messages, and its bytes. */
public final class Input {
    private static final int LARGEST = 1_000_000_000;
    /** Text takes about this many times its size on disk while it is decoded and cut up. */
    private static final int GROWTH = 5;

    private final String name;
    private final byte[] bytes;

    /** Unpacks gzip, if the name ends in .gz. */
    Input(String name, byte[] bytes) {
        this.name = name;
        try {
            this.bytes = isGzip(name) ? readAll(name, new GZIPInputStream(new ByteArrayInputStream(bytes))) : bytes;
        } catch (IOException e) {
            throw FirthException.cannot("read", name, e);
        }
    }

    /** One file, which may be gzipped or be the only file in a zip. */
    public static Input of(Path file) {
        if (Archive.isArchive(file)) {
            try (Archive archive = new Archive(file)) {
                return archive.input(archive.onlyName());
            }
        }
        try (InputStream in = Files.newInputStream(file)) {
            requireRoom(file.toString(), Files.size(file));
            return new Input(file.toString(), in.readAllBytes());
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        }
    }

    public static boolean isGzip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** Reads a stream of unknown length, and gives up as soon as it is too long. */
    static byte[] readAll(String name, InputStream in) throws IOException {
        int step = 1 << 22;
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = in.readNBytes(step);
        for (; block.length == step; block = in.readNBytes(step)) {
            requireRoom(name + ", which unpacks to more than " + all.size() / 1_000_000 + " MB,", all.size());
            all.writeBytes(block);
        }
        if (all.size() == 0) {
            return block;
        }
        all.writeBytes(block);
        return all.toByteArray();
    }

    private static void requireRoom(String name, long size) {
        if (size > LARGEST) {
            throw new FirthException(name + " is over the limit of 1 GB for one file. Split it into several.");
        }
        Heap.require(GROWTH * size, "Reading " + name, "Use a part of it");
    }

    public String name() {
        return name;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Whether the name, without .gz, has one of these endings. */
    public boolean is(String... endings) {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return Stream.of(endings).anyMatch(plain::endsWith);
    }

    public String text() {
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, UTF_8)) {
            String text = reader.readAllAsString();
            if (text.indexOf('\0') >= 0 || text.startsWith("%PDF-") || text.startsWith("{\\rtf")) {
                throw new FirthException(name + " is not plain text. If it is a workbook, a Word file or a PDF, save it"
                        + " as CSV or text in UTF-8. If it is not one of your texts, move it out of the folder.");
            }
            return text;
        } catch (IOException | IllegalArgumentException e) {
            throw new FirthException("Cannot decode " + name + " (" + e.getMessage() + "). Save it as UTF-8.", e);
        }
    }
}
