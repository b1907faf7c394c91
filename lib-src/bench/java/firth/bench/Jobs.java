package firth.bench;

import firth.data.Datasets;
import firth.data.Pairs;
import firth.data.Texts;
import firth.data.VectorFiles;
import firth.dense.DenseSpace;
import firth.dense.Doc2Vec;
import firth.dense.Doc2VecModel;
import firth.dense.Svd;
import firth.dense.Trainer;
import firth.dense.Word2Vec;
import firth.pairs.Features;
import firth.pairs.Pair;
import firth.pairs.SimilarityImages;
import firth.space.Space;
import firth.sparse.Contexts;
import firth.sparse.SparseSpace;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Firth's side of each job in peers/jobs.py. A job runs once in a new JVM, so its time includes the JIT's warming up. */
public final class Jobs {
    private Jobs() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("twice")) {
            String[] job = Arrays.copyOfRange(arguments, 1, arguments.length);
            main(job);
            main(job);
            return;
        }
        Path file = Path.of(arguments[1]);
        switch (arguments[0]) {
            case "train" -> train(file, List.of(arguments).subList(2, arguments.length));
            case "race" -> {
                Corpus corpus = corpus(file);
                Doc2Vec quick = Doc2Vec.bagOfWords()
                        .minCount(10)
                        .dimensions(128)
                        .epochs(4)
                        .learningRate(0.05)
                        .seed(Long.parseLong(arguments[2]));
                VectorFiles.writeBinary(
                        timed("seconds", () -> quick.train(corpus).documents().centered()), Path.of(arguments[3]));
            }
            case "counting" -> check(timed("seconds", () -> directional(file)).similarity("in", "de"));
            case "sparse_neighbours" -> neighbours(directional(file));
            case "dense_neighbours" -> neighbours(VectorFiles.read(file));
            case "images" -> images(Pairs.read(file), VectorFiles.read(Path.of(arguments[2])));
            case "tf_idf" -> {
                List<Document> texts = Texts.read(file);
                check(timed(
                                "seconds",
                                () -> Terms.of(Corpus.of(texts, Tokenizer.whitespace()))
                                        .tfIdf())
                        .similarity("1", "2"));
            }
            case "search" -> SearchJobs.search(file, Integer.parseInt(arguments[2]));
            case "trace" -> SearchJobs.traceAll(arguments[1].equals("exact"));
            case "svd" -> {
                SparseSpace ppmi = Contexts.bag(5).count(corpus(file), 10_000).ppmi();
                VectorFiles.writeBinary(timed("seconds", () -> Svd.reduce(ppmi, 200, 0.5)), Path.of(arguments[2]));
            }
            case "archives" ->
                check(timed("seconds", () -> Corpus.of(Datasets.scta().documents(), Tokenizer.latin()))
                                .tokenCount()
                        / 1e6);
            default -> throw new IllegalArgumentException(arguments[0]);
        }
    }

    private static <T> T timed(String name, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        System.out.println(name + " " + (System.nanoTime() - start) / 1e9);
        return result;
    }

    /** A figure that the peer should reach too. */
    private static void check(double value) {
        System.out.println("check " + value);
    }

    private static Corpus corpus(Path file) {
        return Corpus.of(Texts.read(file), Tokenizer.whitespace());
    }

    private static SparseSpace directional(Path file) {
        return Contexts.directional(2).count(corpus(file), 10_000);
    }

    /** The arguments are the method, dimensions, epochs, seed, gensim's input mode, the output, and texts to infer. */
    private static void train(Path file, List<String> arguments) {
        Corpus corpus = corpus(file);
        String method = arguments.getFirst();
        Path out = Path.of(arguments.get(5));
        if (!method.startsWith("PV")) {
            Word2Vec trainer = set(method.equals("CBOW") ? Word2Vec.cbow() : Word2Vec.skipGram(), arguments);
            VectorFiles.writeBinary(timed("seconds", () -> trainer.train(corpus)), out);
            return;
        }
        Doc2Vec trainer = set(method.equals("PV-DM") ? Doc2Vec.distributedMemory() : Doc2Vec.bagOfWords(), arguments);
        Doc2VecModel model = timed("seconds", () -> trainer.minCount(10).train(corpus));
        VectorFiles.writeBinary(model.documents(), out);
        if (arguments.size() > 6) {
            List<Document> sources = Texts.read(Path.of(arguments.get(6)));
            VectorFiles.writeBinary(timed("inference", () -> model.infer(sources)), Path.of(out + ".inferred"));
        }
    }

    private static <T extends Trainer<T>> T set(T trainer, List<String> arguments) {
        return trainer.dimensions(Integer.parseInt(arguments.get(1)))
                .epochs(Integer.parseInt(arguments.get(2)))
                .minCount(5)
                .seed(Long.parseLong(arguments.get(3)));
    }

    private static void neighbours(Space space) {
        check(timed(
                "seconds",
                () -> IntStream.range(0, 5000)
                        .mapToDouble(i -> space.neighbors(space.keys().get(2 * i), 10)
                                .getFirst()
                                .score())
                        .average()
                        .orElseThrow()));
    }

    private static void images(List<Pair> pairs, DenseSpace words) {
        float[] pixels = timed(
                "seconds",
                () -> Features.numbered("pixel", 100, SimilarityImages.of(words, Tokenizer.words())::pooled)
                        .table(pairs));
        check(IntStream.range(0, pixels.length)
                .mapToDouble(i -> pixels[i])
                .average()
                .orElseThrow());
    }
}
