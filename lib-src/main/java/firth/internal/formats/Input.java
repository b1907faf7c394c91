package firth.internal.formats;

import com.google.common.base.Suppliers;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import firth.core.FirthException;
import firth.internal.runtime.Heap;
import firth.internal.store.Home;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.Constants;
import org.mozilla.universalchardet.UniversalDetector;

/** A file's name, for messages, its bytes, and their encoding if the user has named it. */
public final class Input {
    private static final int LARGEST = 1_000_000_000;
    /** What is read from a file takes up to this many times its size: a character may need two bytes. */
    private static final int GROWTH = 2;

    static final String NAME_IT = "Save it as UTF-8, or name its encoding after the path, as in"
            + " read(path, \"windows-1252\"), which suits most Western European files from Windows.";

    private final String name;
    private final ByteSource source;
    private byte @Nullable [] bytes;
    private final @Nullable Charset encoding;
    private final Supplier<Charset> charset = Suppliers.memoize(this::chooseCharset);
    private @Nullable String text;

    Input(String name, byte[] bytes, @Nullable Charset encoding) {
        this(name, ByteSource.wrap(bytes), encoding);
        this.bytes = bytes;
    }

    private Input(String name, ByteSource source, @Nullable Charset encoding) {
        this.name = name;
        this.source = source;
        this.encoding = encoding;
    }

    /** Reads one file, which may be gzipped or be the only file in a zip. An empty encoding is detected. */
    public static <T> T read(Path path, String encoding, Function<Input, T> reader) {
        return guarded(path, file -> reader.apply(of(file).in(encoding)));
    }

    /** Runs a reader. How much memory a parser needs cannot be told beforehand, so running out is caught. */
    public static <T> T guarded(Path path, Function<Path, T> reader) {
        try {
            return reader.apply(Home.expand(path));
        } catch (OutOfMemoryError e) {
            throw new FirthException(
                    "Reading " + path + " needs more than the "
                            + Runtime.getRuntime().maxMemory() / 1_000_000
                            + " MB of memory that Java has. Use a part of it, or give Java more memory with -Xmx.",
                    e);
        }
    }

    public static Input of(Path file) {
        if (Archive.isArchive(file)) {
            try (Archive archive = new Archive(file)) {
                return archive.input(archive.onlyName());
            }
        }
        String name = file.toString();
        try (InputStream in = Files.newInputStream(file)) {
            requireRoom(name, Files.size(file));
            // A pipe can be read only once. A plain file is left on disk until all its bytes are needed.
            return isGzip(name) || !Files.isRegularFile(file)
                    ? of(name, in)
                    : new Input(name, MoreFiles.asByteSource(file), null);
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        }
    }

    /** Reads a stream of unknown length, and gives up as soon as it is too long. */
    static Input of(String name, InputStream raw) throws IOException {
        try (InputStream in = unpacked(name, raw)) {
            int step = 1 << 22;
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] block = in.readNBytes(step);
            if (block.length < step) {
                return new Input(name, block, null);
            }
            for (; block.length > 0; block = in.readNBytes(step)) {
                requireRoom(name + ", which unpacks to more than " + all.size() / 1_000_000 + " MB,", all.size());
                all.writeBytes(block);
            }
            return new Input(name, all.toByteArray(), null);
        }
    }

    static InputStream unpacked(String name, InputStream raw) throws IOException {
        return isGzip(name) ? new GZIPInputStream(raw, 1 << 16) : raw;
    }

    static boolean isGzip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    private static void requireRoom(String name, long size) {
        if (size > LARGEST) {
            throw new FirthException(name + " is over the limit of 1 GB for one file. Split it into several.");
        }
        Heap.require(GROWTH * size, "Reading " + name, "Use a part of it");
    }

    /** The same file in this encoding, or in a detected one if the name is empty. */
    public Input in(String encoding) {
        Input same = new Input(name, source, charset(encoding));
        same.bytes = bytes;
        return same;
    }

    static @Nullable Charset charset(String name) {
        try {
            return name.isEmpty() ? null : Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new FirthException(
                    "Java knows no encoding \"" + name + "\". Some that it does: UTF-8, UTF-16, windows-1252,"
                            + " ISO-8859-2, MacRoman, GB18030, Shift_JIS.",
                    e);
        }
    }

    public String name() {
        return name;
    }

    public byte[] bytes() {
        if (bytes == null) {
            bytes = reading(source::read);
        }
        return bytes;
    }

    /** The first bytes, each as the character of its number. */
    String start(int length) {
        return reading(() -> new String(source.slice(0, length).read(), StandardCharsets.ISO_8859_1));
    }

    private <T> T reading(IOSupplier<T> action) {
        try {
            return action.get();
        } catch (IOException e) {
            throw FirthException.cannot("read", name, e);
        }
    }

    InputStream stream() {
        return new ByteArrayInputStream(bytes());
    }

    boolean hasNamedEncoding() {
        return encoding != null;
    }

    /** The name's ending in lower case, before any .gz, or "" if it has none. */
    String ending() {
        return ending(name);
    }

    static String ending(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        String ending = plain.substring(plain.lastIndexOf('.') + 1);
        return plain.contains(".") && ending.matches("[a-z][a-z0-9]{0,7}|7z") ? ending : "";
    }

    /** The decoded text, without a byte-order mark. A byte that the encoding lacks is an error. */
    public String text() {
        if (text == null) {
            Heap.require(3L * bytes().length, "Reading " + name, "Use a part of it");
            String decoded = new String(bytes(), charset.get());
            if (decoded.indexOf('\0') >= 0) {
                throw new FirthException(name + " is not plain text: it holds a NUL character."
                        + " Save it as text or CSV, or move it out of the"
                        + " folder. If it is UTF-16, name that after the path: read(path, \"UTF-16LE\").");
            }
            if (decoded.indexOf('\ufffd') >= 0) {
                requireDecodable(charset.get(), decoded);
            }
            text = decoded.replace("\ufeff", "");
        }
        return text;
    }

    /** Takes what is wanted of the lines of {@link #text}. They are decoded one by one, so no file is held whole. */
    List<String> lines(UnaryOperator<Stream<String>> wanted) {
        try (BufferedReader reader = source.asCharSource(charset.get()).openBufferedStream()) {
            return wanted.apply(reader.lines().map(this::checked)).toList();
        } catch (IOException e) {
            throw FirthException.cannot("read", name, e);
        }
    }

    private String checked(String line) {
        if (line.indexOf('\0') >= 0 || line.indexOf('\ufffd') >= 0) {
            text(); // says what is wrong, if anything is
        }
        return line.replace("\ufeff", "");
    }

    private Charset chooseCharset() {
        if (encoding != null) {
            return encoding;
        }
        try (InputStream in = source.openStream()) {
            String guess = Objects.requireNonNullElse(UniversalDetector.detectCharset(in), "windows-1252");
            if (guess.equals(Constants.CHARSET_MACCYRILLIC)) { // nearly always a wrong guess at a short file
                throw new FirthException("Cannot tell the encoding of " + name + ". " + NAME_IT);
            }
            return Charset.forName(guess);
        } catch (IOException | IllegalArgumentException e) {
            throw new FirthException("Cannot tell the encoding of " + name + ". " + NAME_IT, e);
        }
    }

    /** A file may really hold U+FFFD, so only a strict decoder can tell whether that marks a bad byte. */
    private void requireDecodable(Charset charset, String decoded) {
        try {
            charset.newDecoder().decode(ByteBuffer.wrap(bytes()));
        } catch (CharacterCodingException e) {
            long line =
                    decoded.substring(0, decoded.indexOf('\ufffd') + 1).lines().count();
            throw new FirthException(
                    name + ", line " + line + ": this is not " + charset + ", the encoding that was "
                            + (encoding == null ? "guessed. " : "named. ") + NAME_IT,
                    e);
        }
    }
}
