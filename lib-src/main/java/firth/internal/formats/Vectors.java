package firth.internal.formats;

import firth.core.FirthException;
import firth.dense.DenseSpace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** Finds the file of vectors that a path means, and the labels that the Embedding Projector keeps in a second file. */
public final class Vectors {
    private Vectors() {}

    /** An empty encoding means the formats' own. */
    public static DenseSpace read(Path path, int limit, String encoding) {
        return Input.guarded(path, file -> {
            if (!Archive.isArchive(file)) {
                Optional<Path> labels = labelsFor(String.valueOf(file.getFileName()))
                        .map(file::resolveSibling)
                        .filter(Files::exists);
                return read(file.toString(), () -> Files.newInputStream(file), labels.map(Input::of), limit, encoding);
            }
            try (Archive archive = new Archive(file)) {
                List<String> names = archive.names();
                List<String> labelled = names.stream()
                        .filter(name -> labelsFor(name).filter(names::contains).isPresent())
                        .toList();
                String name = labelled.size() == 1 ? labelled.getFirst() : archive.onlyName();
                Optional<Input> labels = labelsFor(name).filter(names::contains).map(archive::input);
                return read(file + "/" + name, () -> archive.open(name), labels, limit, encoding);
            }
        });
    }

    /** The pairs of names that Firth, TensorBoard, gensim and TensorFlow's tutorials give the two files. */
    private static Optional<String> labelsFor(String name) {
        String labels = name.replaceFirst("(vectors|tensors?)(?=\\.tsv(\\.gz)?$)", "metadata")
                .replaceFirst("vecs(?=\\.tsv(\\.gz)?$)", "meta");
        return labels.equals(name) ? Optional.empty() : Optional.of(labels);
    }

    private static DenseSpace read(
            String name, IOSupplier<InputStream> file, Optional<Input> labels, int limit, String encoding) {
        try (InputStream raw = file.get();
                InputStream in = Input.unpacked(name, raw)) {
            VectorReader reader = new VectorReader(name, in, Input.charset(encoding));
            if (!reader.lacksKeys(labels.isPresent())) {
                return reader.read(limit);
            }
            Input keys = labels.orElseThrow(() -> new FirthException(name + " has numbers but no keys, like the"
                    + " Embedding Projector's vectors. Call it vectors.tsv, and put metadata.tsv beside it."));
            return reader.read(keys(keys.in(encoding)), limit);
        } catch (IOException e) {
            throw FirthException.cannot("read", name, e);
        }
    }

    /** The Projector's rule: one column has no header, and several have one. Firth calls its column of keys "key". */
    private static List<String> keys(Input labels) {
        List<List<String>> rows = labels.text()
                .lines()
                .filter(line -> !line.isEmpty())
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        boolean hasHeader = !rows.isEmpty() && rows.getFirst().size() > 1;
        int column = hasHeader ? Math.max(0, rows.getFirst().indexOf("key")) : 0;
        return rows.stream()
                .skip(hasHeader ? 1 : 0)
                .map(cells -> cells.get(Math.min(column, cells.size() - 1)))
                .toList();
    }
}
