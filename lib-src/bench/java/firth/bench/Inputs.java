package firth.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.Sample;
import firth.data.Csv;
import firth.data.Datasets;
import firth.data.VectorFiles;
import firth.dense.DenseSpace;
import firth.dense.Word2Vec;
import firth.eval.Parallel;
import firth.eval.Retrieval;
import firth.eval.WordSimilarity;
import firth.internal.store.AtomicFile;
import firth.notebook.Tables;
import firth.space.Space;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** Writes the files that both sides read, and scores the vectors that both sides write. */
final class Inputs {
    private final Path folder;
    private final Map<String, List<Document>> written = new HashMap<>();

    Inputs(Path folder) {
        this.folder = folder;
    }

    /** A dataset's tokens, a document to a line. The order is shuffled, which gensim does not do for itself. */
    String texts(String name) {
        Path file = folder.resolve(name + ".txt");
        written.computeIfAbsent(name, _ -> {
            List<Document> all = documents(name);
            List<Document> shuffled = Sample.of(all, all.size(), 1);
            AtomicFile.write(file, out -> {
                for (Document document : shuffled) {
                    out.write((String.join(" ", Tokenizer.latin().tokenize(document.text())) + "\n").getBytes(UTF_8));
                }
            });
            return shuffled.stream()
                    .map(d -> new Document(d.id(), "", "", d.metadata()))
                    .toList();
        });
        return file.toString();
    }

    private static List<Document> documents(String name) {
        if (name.equals("scta")) {
            return Datasets.scta().documents();
        }
        List<Document> aquinas = Datasets.aquinas().documents();
        Set<String> sources =
                Datasets.parallels().parallels().stream().map(Parallel::source).collect(Collectors.toSet());
        List<String> words = aquinas.stream()
                .flatMap(d -> Tokenizer.latin().tokenize(d.text()).stream())
                .toList();
        return switch (name) {
            case "sources" ->
                aquinas.stream().filter(d -> sources.contains(d.id())).toList();
            case "ten-words" ->
                Document.numbered(words.stream()
                        .gather(Gatherers.windowFixed(10))
                        .map(ten -> String.join(" ", ten))
                        .toList());
            case "one-document" -> Document.numbered(List.of(String.join(" ", words)));
            default -> aquinas;
        };
    }

    /** A file's first 20 million characters, which are enough for a trial. */
    String opening(String file) throws IOException {
        try (Reader text = new BoundedReader(Files.newBufferedReader(Path.of(file)), 20_000_000)) {
            return AtomicFile.writeText(folder.resolve("opening.txt"), IOUtils.toString(text))
                    .toString();
        }
    }

    String wikipedia() {
        List<Document> articles = Datasets.wikipedia().documents();
        return AtomicFile.writeText(
                        folder.resolve("wikipedia.txt"),
                        Sample.of(articles, articles.size(), 1).stream()
                                .map(d ->
                                        String.join(" ", Tokenizer.whitespace().tokenize(d.text())) + "\n")
                                .collect(Collectors.joining()))
                .toString();
    }

    String pairs() {
        Table table = Tables.of(Datasets.quora().pairs());
        table.insertColumn(0, IntColumn.indexColumn("id", table.rowCount(), 1));
        return Csv.write(table, folder.resolve("pairs.csv")).toString();
    }

    /** Word vectors of 100 dimensions for some documents. */
    String vectors(List<Document> documents) {
        DenseSpace words = Word2Vec.cbow().epochs(5).train(Corpus.of(documents, Tokenizer.words()));
        return VectorFiles.writeBinary(words, folder.resolve("given.bin")).toString();
    }

    /** Vectors whose keys are line numbers of {@link #texts}, under their documents' ids. */
    DenseSpace byId(String name, Path file) {
        DenseSpace lines = VectorFiles.read(file);
        List<Document> documents = Objects.requireNonNull(written.get(name));
        return DenseSpace.of(lines.keys().stream()
                .collect(Collectors.toMap(
                        line -> documents.get(Integer.parseInt(line) - 1).id(), lines::vector)));
    }

    /** The mean reciprocal rank within the Sentences commentary: of all parallels, and of Summa I-II's as "held". */
    Map<String, Double> reciprocalRanks(String figure, String name, Space space) {
        return Map.of(
                figure, reciprocalRank(name, space, ""), "held " + figure, reciprocalRank(name, space, "ST I-II"));
    }

    private double reciprocalRank(String name, Space space, String part) {
        return Retrieval.of(Datasets.parallels().parallels())
                .among(ids(name, "Sent.")::contains)
                .from(ids(name, part)::contains)
                .evaluate(space)
                .value("MRR");
    }

    private Set<String> ids(String name, String partEnding) {
        return Objects.requireNonNull(written.get(name)).stream()
                .filter(d -> d.get("part").endsWith(partEnding))
                .map(Document::id)
                .collect(Collectors.toSet());
    }

    static double wordSim(Path file) {
        return WordSimilarity.of(VectorFiles.read(file), Datasets.wordSim().ratings())
                .spearman();
    }
}
