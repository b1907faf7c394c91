package firth.bench;

import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.encoder.Encoder;
import firth.eval.Evaluation;
import firth.internal.store.AtomicFile;
import firth.internal.transformer.Hub;
import firth.pairs.Questions;
import firth.text.Document;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times the English encoder beside sentence-transformers, in peers/encoders.py. The time is that of the first call after
 * loading. The quality is the lowest cosine between a text's vector and the one that PyTorch gave it.
 */
public final class EncoderJobs {
    private static final int QUESTIONS = 3000, ARTICLES = 60, WORDS = 360, DIMENSIONS = 384;
    /** The peer drops what is beyond 512 tokens, four of which are marks and prefix. Both sides must do the same work. */
    private static final int TOKENS = 508;

    private static final String FIRTH = "Firth", REFERENCE = "PyTorch";

    private EncoderJobs() {}

    /** Firth's side: encodes the lines of one file, and writes the vectors to another. */
    public static void main(String[] files) throws IOException {
        List<Document> texts = Document.numbered(Files.readAllLines(Path.of(files[0])));
        Encoder encoder = Encoder.english();
        long start = System.nanoTime();
        DenseSpace space = encoder.embed(texts);
        System.out.println("seconds " + (System.nanoTime() - start) / 1e9);
        ByteBuffer bytes = ByteBuffer.allocate(4 * DIMENSIONS * texts.size());
        FloatBuffer floats = bytes.asFloatBuffer();
        space.keys().forEach(key -> floats.put(space.vector(key)));
        Files.write(Path.of(files[1]), bytes.array());
    }

    static void compare(Path project, int runs) throws IOException, InterruptedException {
        Path folder = project.resolve(".firth/bench/encoder");
        String model = Hub.fetch(Hub.ENGLISH).toString();
        String exported = folder.resolve("exported").toString();
        peer(project, "export", model, exported).run(List.of());
        List<String> java = new ArrayList<>(Side.firth().command());
        java.set(java.size() - 1, EncoderJobs.class.getName());
        Map<String, Side> sides = new LinkedHashMap<>(Map.of(FIRTH, new Side(java)));
        sides.put(REFERENCE, peer(project, "encode", "torch", model));
        sides.put("ONNX", peer(project, "encode", "onnx", exported));
        sides.put("ONNX in 8 bits", peer(project, "encode", "int8", exported));
        race("questions", questions(), sides, folder, runs);
        race("long articles", articles(), sides, folder, runs);
    }

    private static Side peer(Path project, String... job) {
        Stream<String> script = Stream.of(".firth/encoder-peers/bin/python", "lib-src/bench/peers/encoders.py")
                .map(file -> project.resolve(file).toString());
        return new Side(Stream.concat(script, Stream.of(job)).toList());
    }

    private static List<String> questions() {
        return Questions.distinct(Datasets.quora().pairs()).stream()
                .map(question -> question.text().replaceAll("\\s+", " "))
                .limit(QUESTIONS)
                .toList();
    }

    private static List<String> articles() {
        Encoder encoder = Encoder.english();
        return Datasets.wikipedia().documents().stream()
                .map(article -> List.of(article.text().split("\\s+", -1)))
                .filter(words -> words.size() >= WORDS)
                .map(words -> words.stream().limit(WORDS).collect(Collectors.joining(" ")))
                .filter(text -> encoder.tokens(text).tokens().size() <= TOKENS)
                .limit(ARTICLES)
                .toList();
    }

    private static void race(String kind, List<String> texts, Map<String, Side> sides, Path folder, int runs)
            throws IOException, InterruptedException {
        Path file = AtomicFile.writeText(folder.resolve("texts.txt"), String.join("\n", texts));
        Map<String, List<Map<String, Double>>> figures = new LinkedHashMap<>();
        for (int run = 0; run < runs; run++) {
            for (Map.Entry<String, Side> side : sides.entrySet()) {
                List<String> job =
                        List.of(file.toString(), folder.resolve(side.getKey()).toString());
                figures.computeIfAbsent(side.getKey(), _ -> new ArrayList<>())
                        .add(side.getValue().run(job));
            }
        }
        List<Map<String, Double>> ours = figures.getOrDefault(FIRTH, List.of());
        figures.remove(FIRTH);
        for (Map.Entry<String, List<Map<String, Double>>> peer : figures.entrySet()) {
            System.out.printf(
                    Locale.ROOT,
                    "| Encoding %,d %s, against %s | %.2f | %.2f | %.1f | %.3f | %.3f | %.0f | %.0f |%n",
                    texts.size(),
                    kind,
                    peer.getKey(),
                    median(ours, "seconds"),
                    median(peer.getValue(), "seconds"),
                    median(peer.getValue(), "seconds") / median(ours, "seconds"),
                    lowestCosine(folder.resolve(FIRTH), folder.resolve(REFERENCE)),
                    lowestCosine(folder.resolve(peer.getKey()), folder.resolve(REFERENCE)),
                    median(ours, "megabytes"),
                    median(peer.getValue(), "megabytes"));
        }
    }

    private static double median(List<Map<String, Double>> runs, String name) {
        return Evaluation.percentile(
                runs.stream()
                        .mapToDouble(run -> run.getOrDefault(name, Double.NaN))
                        .toArray(),
                50);
    }

    private static double lowestCosine(Path first, Path second) throws IOException {
        ByteBuffer a = ByteBuffer.wrap(Files.readAllBytes(first));
        ByteBuffer b = ByteBuffer.wrap(Files.readAllBytes(second));
        double lowest = 1;
        while (a.hasRemaining()) {
            double cosine = 0;
            for (int i = 0; i < DIMENSIONS; i++) {
                cosine += a.getFloat() * b.getFloat();
            }
            lowest = Math.min(lowest, cosine);
        }
        return lowest;
    }
}
