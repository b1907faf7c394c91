package firth.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.internal.formats.Archive;
import firth.internal.formats.Input;
import firth.internal.formats.VectorReader;
import firth.internal.store.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Exchanges vectors with other tools: word2vec, gensim, GloVe, fastText and the TensorFlow Embedding Projector. */
public final class VectorFiles {
    private VectorFiles() {}

    /** Reads word2vec text or binary, GloVe or fastText {@code .vec}, as it is or in gzip or zip. */
    public static DenseSpace read(Path file) {
        return read(file, Integer.MAX_VALUE);
    }

    /** Reads only the first rows, which in published files are the commonest words. */
    public static DenseSpace read(Path file, int limit) {
        FirthException.atLeast(1, "The limit", limit);
        try {
            if (!Archive.isArchive(file)) {
                return read(file.toString(), Files.newInputStream(file), limit);
            }
            try (Archive archive = new Archive(file)) {
                return read(file + "/" + archive.onlyName(), archive.open(archive.onlyName()), limit);
            }
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        }
    }

    private static DenseSpace read(String name, InputStream raw, int limit) throws IOException {
        try (raw;
                InputStream in = Input.isGzip(name) ? new GZIPInputStream(raw, 1 << 16) : raw) {
            return new VectorReader(name, in).read(limit);
        }
    }

    /** Writes word2vec's text format, with every digit needed to get the same floats back. */
    public static Path writeText(DenseSpace space, Path file) {
        return write(space, file, vector -> join(vector, " ").getBytes(UTF_8));
    }

    /** Writes word2vec's binary format. */
    public static Path writeBinary(DenseSpace space, Path file) {
        return write(space, file, vector -> {
            ByteBuffer bytes = ByteBuffer.allocate(4 * vector.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(vector);
            return bytes.array();
        });
    }

    private static Path write(DenseSpace space, Path file, Function<float[], byte[]> encoding) {
        for (String key : space.keys()) {
            if (key.isEmpty() || key.chars().anyMatch(c -> c <= ' ')) {
                throw new FirthException("The word2vec formats cannot hold the key \"" + key
                        + "\": a space ends a key there. Rename it, or use the Space's own save(path).");
            }
        }
        return AtomicFile.write(file, raw -> {
            try (OutputStream out = Input.isGzip(file.toString()) ? new GZIPOutputStream(raw) : raw) {
                out.write((space.keys().size() + " " + space.dimensions() + "\n").getBytes(UTF_8));
                for (String key : space.keys()) {
                    out.write((key + " ").getBytes(UTF_8));
                    out.write(encoding.apply(space.vector(key)));
                    out.write('\n');
                }
            }
        });
    }

    /** Writes vectors.tsv and metadata.tsv into a folder, for the Embedding Projector's "Load" button. */
    public static Path writeProjector(DenseSpace space, Path folder) {
        StringBuilder labels = new StringBuilder("label\tkey\n");
        for (String key : space.keys()) {
            labels.append(Stream.of(space.label(key), key)
                    .map(text -> Csv.asText(text.replaceAll("\\s+", " ")))
                    .collect(Collectors.joining("\t", "", "\n")));
        }
        AtomicFile.writeText(folder.resolve("metadata.tsv"), labels);
        AtomicFile.write(folder.resolve("vectors.tsv"), out -> {
            for (String key : space.keys()) {
                out.write((join(space.vector(key), "\t") + "\n").getBytes(UTF_8));
            }
        });
        return folder;
    }

    private static String join(float[] vector, String separator) {
        return IntStream.range(0, vector.length)
                .mapToObj(i -> Float.toString(vector[i]))
                .collect(Collectors.joining(separator));
    }
}
