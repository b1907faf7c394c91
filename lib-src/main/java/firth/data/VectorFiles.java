package firth.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.internal.formats.Output;
import firth.internal.formats.Vectors;
import firth.internal.store.AtomicFile;
import firth.internal.store.Home;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Exchanges vectors with other tools: word2vec, gensim, GloVe, fastText and the TensorFlow Embedding Projector.
 *
 * <pre>{@code
 * DenseSpace glove = VectorFiles.read(Path.of("glove.6B.100d.txt"), 50_000);
 * VectorFiles.writeText(learned, Path.of("mine.vec"));
 * }</pre>
 */
public final class VectorFiles {
    private VectorFiles() {}

    /**
     * Reads word2vec text or binary, GloVe, fastText's .vec, or the Projector's two files.
     *
     * @param file the file, which may be in gzip or zip, or the folder that holds vectors.tsv and metadata.tsv
     * @throws FirthException if it is cut off, in another format, or too large for the memory
     */
    public static DenseSpace read(Path file) {
        return read(file, Integer.MAX_VALUE);
    }

    /**
     * Reads only the first rows, which in published files are the commonest words.
     *
     * @param file as for {@link #read(Path)}
     * @param limit how many rows to read at most
     * @throws FirthException also if the limit is below 1
     */
    public static DenseSpace read(Path file, int limit) {
        return read(file, limit, "");
    }

    /**
     * Reads vectors whose keys are neither UTF-8 nor Windows-1252.
     *
     * @param file as for {@link #read(Path)}
     * @param encoding such as "ISO-8859-2"
     * @throws FirthException also if a key is not in this encoding
     */
    public static DenseSpace read(Path file, String encoding) {
        return read(file, Integer.MAX_VALUE, encoding);
    }

    /**
     * Reads the first rows of a file whose encoding you know.
     *
     * @param file as for {@link #read(Path)}
     * @param limit how many rows to read at most
     * @param encoding such as "ISO-8859-2"
     * @throws FirthException also if a key is not in this encoding
     */
    public static DenseSpace read(Path file, int limit, String encoding) {
        return Vectors.read(file, FirthException.atLeast(1, "The limit", limit), encoding);
    }

    /**
     * Writes word2vec's text format, with every digit needed to get the same floats back.
     *
     * @param space the vectors
     * @param file where to write them; a name that ends in .gz or .zip is packed
     * @throws FirthException if a key holds a space, or the file cannot be written
     */
    public static Path writeText(DenseSpace space, Path file) {
        return write(space, file, vector -> join(vector, " ").getBytes(UTF_8));
    }

    /**
     * Writes word2vec's binary format.
     *
     * @param space the vectors
     * @param file where to write them; a name that ends in .gz or .zip is packed
     * @throws FirthException if a key holds a space, or the file cannot be written
     */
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
        return Output.write(file, out -> {
            out.write((space.keys().size() + " " + space.dimensions() + "\n").getBytes(UTF_8));
            for (String key : space.keys()) {
                out.write((key + " ").getBytes(UTF_8));
                out.write(encoding.apply(space.vector(key)));
                out.write('\n');
            }
        });
    }

    /**
     * Writes vectors.tsv and metadata.tsv into a folder, for the Embedding Projector's "Load" button.
     *
     * @param space the vectors
     * @param folder where to write them; it is made if it is missing
     * @throws FirthException if a file cannot be written
     */
    public static Path writeProjector(DenseSpace space, Path folder) {
        StringBuilder labels = new StringBuilder("label\tkey\n");
        for (String key : space.keys()) {
            labels.append(Stream.of(space.label(key), key)
                    .map(text -> text.replaceAll("\\s+", " "))
                    .collect(Collectors.joining("\t", "", "\n")));
        }
        AtomicFile.writeText(folder.resolve("metadata.tsv"), labels);
        AtomicFile.write(folder.resolve("vectors.tsv"), out -> {
            for (String key : space.keys()) {
                out.write((join(space.vector(key), "\t") + "\n").getBytes(UTF_8));
            }
        });
        return Home.expand(folder);
    }

    private static String join(float[] vector, String separator) {
        return IntStream.range(0, vector.length)
                .mapToObj(i -> Float.toString(vector[i]))
                .collect(Collectors.joining(separator));
    }
}
