package firth.bench;

import firth.data.Datasets;
import firth.dense.DenseSpace;
import firth.eval.Evaluation;
import firth.internal.fetch.Catalogue;
import firth.pairs.Questions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.Main;

/** Runs each job three times on each side, taking turns, and prints a row of docs/performance.md for it. */
public final class Bench {
    private static final int RUNS = Integer.parseInt(System.getenv().getOrDefault("FIRTH_BENCH_RUNS", "3"));
    private static final int TRIAL_SECONDS = 10;
    private static final List<String> GROUPS = List.of(
            "pv-dm",
            "pv-dbow",
            "scta",
            "words",
            "race",
            "shapes",
            "counting",
            "neighbours",
            "images",
            "tfidf",
            "search",
            "quotations",
            "svd",
            "tei",
            "heap",
            "scaling",
            "encoder",
            "kernels");

    /** A figure that is computed from the vectors that a job wrote. */
    private interface Quality extends Function<Path, Map<String, Double>> {}

    /** One side's figures from all its runs. */
    private record Runs(List<Map<String, Double>> figures) {
        double[] all(String name) {
            return figures.stream()
                    .mapToDouble(run -> run.getOrDefault(name, Double.NaN))
                    .toArray();
        }

        double median(String name) {
            return Evaluation.percentile(all(name), 50);
        }

        /** A reciprocal rank is followed by that of the parallels which no choice has touched. */
        String quality(String name) {
            String held = mean("held " + name);
            return mean(name) + (held.equals("-") ? "" : " (" + held + ")");
        }

        private String mean(String name) {
            double mean = Arrays.stream(all(name)).average().orElseThrow();
            return Double.isNaN(mean) ? "-" : String.format(Locale.ROOT, "%.3f", mean);
        }
    }

    private record Results(Runs firth, Runs peer) {
        void print(String label, String time, String quality) {
            double ours = firth.median(time);
            double theirs = peer.median(time);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f | %.1f | %s | %s | %.0f | %.0f |%n",
                    label,
                    ours,
                    theirs,
                    theirs / ours,
                    firth.quality(quality),
                    peer.quality(quality),
                    firth.median("megabytes"),
                    peer.median("megabytes"));
        }

        void print(String label) {
            print(label, "seconds", "check");
        }
    }

    private final Side firth = Side.firth();
    private final Map<String, String> fasterModes = new HashMap<>();
    private final Side peers;
    private final Inputs inputs;
    private final Path out;

    private Bench(Path project) {
        peers = Side.peers(project);
        inputs = new Inputs(project.resolve(".firth/bench"));
        out = project.resolve(".firth/bench/out.bin");
    }

    public static void main(String[] chosen) throws Exception {
        if (!GROUPS.containsAll(List.of(chosen))) {
            System.err.println("firth: choose from the jobs " + String.join(" ", GROUPS));
            System.exit(2);
        }
        Bench bench = new Bench(Path.of(System.getProperty("firth.project", "")));
        System.out.println(
                "| Job | Firth, s | Peer, s | Times faster | Firth's quality | Peer's quality | Firth, MB | Peer, MB |\n|---|--:|--:|--:|--:|--:|--:|--:|");
        for (String group : chosen.length == 0 ? GROUPS : List.of(chosen)) {
            bench.run(group);
        }
    }

    private void run(String group) throws Exception {
        Quality none = _ -> Map.of();
        Quality wordSim = file -> Map.of("check", Inputs.wordSim(file));
        switch (group) {
            case "pv-dm" -> {
                Results card =
                        train(inputs.texts("aquinas"), "PV-DM", 200, 100, this::withInference, inputs.texts("sources"));
                card.print("PV-DM, Aquinas, 100 epochs");
                card.print("Inferring the parallels' sources", "inference", "inferred");
            }
            case "pv-dbow" ->
                train(inputs.texts("aquinas"), "PV-DBOW", 200, 20, ranks("aquinas"))
                        .print("PV-DBOW, Aquinas, 20 epochs");
            case "scta" -> {
                for (String method : List.of("PV-DM", "PV-DBOW")) {
                    train(inputs.texts("scta"), method, 200, 2, ranks("scta")).print(method + ", 69 works, 2 epochs");
                }
            }
            case "words" -> {
                for (String method : List.of("CBOW", "skip-gram")) {
                    train(inputs.wikipedia(), method, 100, 5, wordSim).print(method + ", Wikipedia, 5 epochs");
                }
            }
            case "race" -> race(inputs.texts("scta"));
            case "shapes" -> {
                for (int dimensions : List.of(50, 300)) {
                    train(inputs.texts("aquinas"), "PV-DM", dimensions, 10, ranks("aquinas"))
                            .print("PV-DM, Aquinas, " + dimensions + " dimensions, 10 epochs");
                }
                train(inputs.texts("ten-words"), "PV-DM", 200, 5, none)
                        .print("PV-DM, Aquinas in ten-word documents, 5 epochs");
                // From memory, gensim would read only the first 10,000 tokens.
                String whole = inputs.texts("one-document");
                IntFunction<List<String>> job = seed -> training(whole, "CBOW", 100, 5, seed, "file");
                compare(job, none, job, none).print("CBOW, Aquinas as one document, 5 epochs");
            }
            case "counting" -> {
                coldAndWarm("File to sparse vectors, Wikipedia", "counting", inputs.wikipedia());
                compare(none, "counting", inputs.texts("scta")).print("File to sparse vectors, 69 works");
            }
            case "neighbours" -> {
                compare(none, "sparse_neighbours", inputs.wikipedia()).print("Ten sparse neighbours of 5,000 words");
                coldAndWarm(
                        "Ten dense neighbours of 5,000 words",
                        "dense_neighbours",
                        inputs.vectors(Datasets.wikipedia().documents()));
            }
            case "images" ->
                coldAndWarm(
                        "Similarity images of all pairs",
                        "images",
                        inputs.pairs(),
                        inputs.vectors(Questions.distinct(Datasets.quora().pairs())));
            case "tfidf" -> compare(none, "tf_idf", inputs.texts("scta")).print("TF-IDF, 69 works");
            case "search" -> {
                for (String words : List.of("4", "40")) {
                    Results searches = compare(none, "search", inputs.texts("scta"), words);
                    searches.print("BM25 index, 69 works", "indexing", "");
                    searches.print("5,000 searches of " + words + " words");
                    searches.print("The same, called again", "again", "check");
                }
            }
            case "quotations" -> SearchJobs.quotations(firth);
            case "svd" ->
                compare(wordSim, "svd", inputs.wikipedia(), out.toString()).print("SVD of the PPMI matrix");
            case "tei" -> {
                Datasets.scta();
                Stream<String> files = Catalogue.sources("scta").stream()
                        .map(s -> Datasets.folder().resolve(s.file()).toString());
                compare(none, Stream.concat(Stream.of("archives"), files).toArray(String[]::new))
                        .print("TEI to an encoded corpus, 69 works");
            }
            case "heap" -> Footprints.print(inputs.texts("scta"), out);
            case "scaling" -> Lanes.print(inputs);
            case "encoder" -> EncoderJobs.compare(Path.of(System.getProperty("firth.project", "")), RUNS);
            default -> Main.main(new String[] {"Kernels"});
        }
    }

    /** The first call of a short job is mostly the JIT's time, so the second call in a process gets a row too. */
    private void coldAndWarm(String label, String... job) throws IOException, InterruptedException {
        Quality none = _ -> Map.of();
        compare(none, job).print(label);
        compare(none, Stream.concat(Stream.of("twice"), Stream.of(job)).toArray(String[]::new))
                .print("The same, called again");
    }

    private Quality ranks(String texts) {
        return file -> inputs.reciprocalRanks("check", texts, inputs.byId(texts, file));
    }

    private Map<String, Double> withInference(Path file) {
        DenseSpace documents = inputs.byId("aquinas", file);
        DenseSpace queries = inputs.byId("sources", Path.of(file + ".inferred"));
        Map<String, Double> figures = new HashMap<>(inputs.reciprocalRanks("check", "aquinas", documents));
        figures.putAll(inputs.reciprocalRanks("inferred", "aquinas", documents.queriedWith(queries)));
        return figures;
    }

    /** A short training that reaches the card's quality, with settings chosen on Summa I. Both sides get them. */
    private void race(String file) throws IOException, InterruptedException {
        String mode = fasterMode(file, "PV-DBOW", 128);
        IntFunction<List<String>> job = seed -> List.of("race", file, Integer.toString(seed), out.toString(), mode);
        compare(job, ranks("scta"), job, ranks("scta")).print("Quick PV-DBOW, 69 works");
    }

    private List<String> training(
            String file, String method, int dimensions, int epochs, int seed, String mode, String... more) {
        return Stream.concat(Stream.of("train", file, method, dimensions, epochs, seed, mode, out), Stream.of(more))
                .map(String::valueOf)
                .toList();
    }

    private String fasterMode(String file, String method, int dimensions) throws IOException, InterruptedException {
        String key = file + method + dimensions;
        if (!fasterModes.containsKey(key)) {
            // A single short trial can pick the slower mode, so each mode's best of several counts.
            Map<String, Double> best = new HashMap<>();
            String opening = inputs.opening(file);
            double spent = 0;
            while (spent < TRIAL_SECONDS) {
                for (String mode : List.of("file", "memory")) {
                    Runs trial = new Runs(List.of(peers.run(training(opening, method, dimensions, 1, 1, mode))));
                    best.merge(mode, trial.median("seconds"), Math::min);
                    spent += trial.median("seconds");
                }
            }
            fasterModes.put(
                    key,
                    Collections.min(best.entrySet(), Map.Entry.comparingByValue())
                            .getKey());
        }
        return fasterModes.get(key);
    }

    private Results train(String file, String method, int dimensions, int epochs, Quality quality, String... more)
            throws IOException, InterruptedException {
        String mode = fasterMode(file, method, dimensions);
        IntFunction<List<String>> job = seed -> training(file, method, dimensions, epochs, seed, mode, more);
        return compare(job, quality, job, quality);
    }

    private Results compare(Quality quality, String... job) throws IOException, InterruptedException {
        return compare(_ -> List.of(job), quality, _ -> List.of(job), quality);
    }

    private Results compare(
            IntFunction<List<String>> ours, Quality ourQuality, IntFunction<List<String>> theirs, Quality theirQuality)
            throws IOException, InterruptedException {
        Results results = new Results(new Runs(new ArrayList<>()), new Runs(new ArrayList<>()));
        for (int seed = 1; seed <= RUNS; seed++) {
            results.firth().figures().add(measure(firth, ours.apply(seed), ourQuality));
            results.peer().figures().add(measure(peers, theirs.apply(seed), theirQuality));
        }
        return results;
    }

    private Map<String, Double> measure(Side side, List<String> job, Quality quality)
            throws IOException, InterruptedException {
        Map<String, Double> figures = side.run(job);
        figures.putAll(quality.apply(out));
        return figures;
    }
}
