package firth.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import firth.core.FirthException;
import firth.internal.runtime.Heap;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Firth's file format: a zip archive of named parts, one of which gives the kind of content and the format version.
 * The zip's checksums reveal a cut or altered file. See docs/formats.md.
 */
public final class ModelFile {
    public static final int VERSION = 1;

    private static final String HEADER = "firth.json";
    private static final Gson GSON =
            new GsonBuilder().serializeSpecialFloatingPointValues().create();
    private static final int BLOCK = 1 << 14;

    private record Header(String kind, int version) {}

    private ModelFile() {}

    public static Path write(Path file, String kind, Consumer<Out> parts) {
        return AtomicFile.write(file, stream -> {
            try (ZipOutputStream zip = new ZipOutputStream(stream)) {
                Out out = new Out(zip);
                out.json(HEADER, new Header(kind, VERSION));
                parts.accept(out);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    public static <T> T read(Path file, String kind, Function<In, T> parts) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            In in = new In(zip);
            Header header = in.json(HEADER, Header.class);
            if (header.version() > VERSION) {
                throw new FirthException(file + " has format version " + header.version()
                        + ", and this Firth reads up to " + VERSION + ". Update Firth to open it.");
            }
            if (!kind.equals(header.kind())) {
                throw new FirthException(file + " holds a " + header.kind() + ", not a " + kind + ". Load it with "
                        + header.kind() + ".load.");
            }
            return parts.apply(in);
        } catch (ZipException | EOFException | UncheckedIOException | JsonParseException e) {
            throw new FirthException(
                    file + " is cut off, damaged, or was not saved by Firth. Save or copy it again. (Files of word2vec"
                            + " and GloVe open with VectorFiles.read.)",
                    e);
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        }
    }

    /** Adds parts to a file. */
    public static final class Out {
        private final ZipOutputStream zip;

        private Out(ZipOutputStream zip) {
            this.zip = zip;
        }

        public void json(String name, Object value) {
            bytes(name, GSON.toJson(value).getBytes(UTF_8));
        }

        public void bytes(String name, byte[] bytes) {
            part(name, Deflater.BEST_SPEED, out -> out.write(bytes));
        }

        public void floats(String name, float[] values) {
            // Trained weights hardly shrink.
            part(name, Deflater.NO_COMPRESSION, out -> {
                ByteBuffer block = ByteBuffer.allocate(4 * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
                for (int at = 0; at < values.length; at += BLOCK) {
                    int count = Math.min(BLOCK, values.length - at);
                    block.asFloatBuffer().put(values, at, count);
                    out.write(block.array(), 0, 4 * count);
                }
            });
        }

        private void part(String name, int compression, AtomicFile.Content content) {
            try {
                zip.closeEntry();
                zip.setLevel(compression);
                ZipEntry entry = new ZipEntry(name);
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // equal models give equal files
                zip.putNextEntry(entry);
                content.writeTo(zip);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Takes parts from a file. */
    public static final class In {
        private interface Parser<T> {
            T parse(DataInputStream in, long size) throws IOException;
        }

        private final ZipFile zip;

        private In(ZipFile zip) {
            this.zip = zip;
        }

        public boolean has(String name) {
            return zip.getEntry(name) != null;
        }

        public <T> T json(String name, Class<T> type) {
            T value = GSON.fromJson(new String(bytes(name), UTF_8), type);
            if (value == null) {
                throw new JsonParseException(name + " is empty");
            }
            return value;
        }

        public byte[] bytes(String name) {
            return part(name, (in, size) -> in.readNBytes((int) Math.min(size, Heap.LONGEST_ARRAY)));
        }

        public float[] floats(String name) {
            return part(name, (in, size) -> {
                float[] values = new float[(int) (size / 4)];
                ByteBuffer block = ByteBuffer.allocate(4 * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
                for (int at = 0; at < values.length; at += BLOCK) {
                    int count = Math.min(BLOCK, values.length - at);
                    in.readFully(block.array(), 0, 4 * count);
                    block.asFloatBuffer().get(values, at, count);
                }
                return values;
            });
        }

        private <T> T part(String name, Parser<T> parser) {
            try {
                ZipEntry entry = zip.getEntry(name);
                if (entry == null) {
                    throw new ZipException("no " + name);
                }
                Heap.requireFloats(entry.getSize() / 4, 1, "Loading " + zip.getName(), "Restart the kernel");
                try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    T value = parser.parse(new DataInputStream(in), entry.getSize());
                    if (in.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException("wrong checksum in " + name);
                    }
                    return value;
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
