package firth.pairs;

import firth.core.FirthException;
import firth.core.Progress;
import firth.core.Sample;
import firth.encoder.Encoder;
import firth.encoder.TokenVectors;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.internal.store.ModelFile;
import firth.text.Document;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The features that a sentence encoder adds: the summaries of a {@link Meaning}, and the networks' verdict on it. */
record Meanings(Encoder encoder, MeaningNetworks networks) {
    static final String PART = "encoder.json";
    static final List<String> NAMES = Stream.concat(
                    Meaning.NAMES.stream(), Stream.of("encoder: which differences matter"))
            .toList();

    /** Encoding takes most of the training's time, so only about 40,000 pairs of questions are encoded. */
    static final int MOST_CHARACTERS = 4_800_000;
    /** Token vectors are kept for this much text at a time. */
    static final int CHARACTERS_PER_BLOCK = 120_000;

    /** A loaded classifier checks by this text's vector that it has the model it was trained with. */
    private static final String PROBE = "How do I know that this is the same model?";

    private static final String PROBE_PART = "encoder-probe.f32";

    private record Saved(String model, String prefix, boolean exact) {}

    /** The networks, and the features of the pairs that they learned from. */
    record Fitted(Meanings meanings, Features features) {}

    /** All the pairs, or a sample with about so many characters. */
    static List<Pair> affordable(List<Pair> pairs, long characters) {
        long all = pairs.stream().mapToLong(Meanings::length).sum();
        return all <= characters ? pairs : Sample.of(pairs, (int) Math.max(10, pairs.size() * characters / all), 1);
    }

    private static int length(Pair pair) {
        return pair.first().length() + pair.second().length();
    }

    /** Advances the progress by one for each pair. */
    static Fitted fit(List<Pair> pairs, Encoder encoder, Progress progress) {
        Heap.require(8L * encoder.dimensions() * pairs.size(), "Encoding these pairs", "Use a sample of the pairs");
        Meaning[] all = new Meaning[pairs.size()];
        read(pairs, encoder, progress, (i, meaning) -> all[i] = meaning);
        MeaningNetworks networks = MeaningNetworks.train(pairs, i -> all[i].values());
        int[] folds = MeaningNetworks.folds(pairs);
        float[][] rows = new float[all.length][];
        Workers.forEach(all.length, i -> rows[i] = row(all[i], networks.logOdds(all[i].values(), folds[i])));
        return new Fitted(new Meanings(encoder, networks), lookUp(pairs, rows));
    }

    /** Features that know these pairs only, which are encoded now. */
    Features features(List<Pair> pairs) {
        float[][] rows = new float[pairs.size()][];
        try (Progress progress = new Progress("Encoding", pairs.size())) {
            read(pairs, encoder, progress, (i, meaning) -> rows[i] = row(meaning, networks.logOdds(meaning.values())));
        }
        return lookUp(pairs, rows);
    }

    private static float[] row(Meaning meaning, float verdict) {
        float[] row = Arrays.copyOf(meaning.values(), NAMES.size());
        row[row.length - 1] = verdict;
        return row;
    }

    private static Features lookUp(List<Pair> pairs, float[][] rows) {
        Map<Pair, float[]> known = new HashMap<>();
        IntStream.range(0, rows.length).forEach(i -> known.put(pairs.get(i), rows[i]));
        return new Features(NAMES, pair -> Objects.requireNonNull(known.get(pair)));
    }

    /** The pairs' positions, a block at a time. Connected pairs come together, so that few questions are read twice. */
    static List<List<Integer>> blocks(List<Pair> pairs, int characters) {
        int[] groups = Questions.groups(pairs);
        List<List<Integer>> blocks = new ArrayList<>();
        int room = 0;
        for (int i : IntStream.range(0, groups.length)
                .boxed()
                .sorted(Comparator.comparingInt(pair -> groups[pair]))
                .toList()) {
            if (room <= 0) {
                blocks.add(new ArrayList<>());
                room = characters;
            }
            blocks.getLast().add(i);
            room -= length(pairs.get(i));
        }
        return blocks;
    }

    private static void read(List<Pair> pairs, Encoder encoder, Progress progress, BiConsumer<Integer, Meaning> out) {
        for (List<Integer> block : blocks(pairs, CHARACTERS_PER_BLOCK)) {
            List<String> texts = Questions.distinct(
                            block.stream().map(pairs::get).toList())
                    .stream()
                    .map(Document::text)
                    .toList();
            List<TokenVectors> read = encoder.tokens(texts);
            Map<String, Integer> positions = new HashMap<>();
            texts.forEach(text -> positions.put(text, positions.size()));
            Workers.forEach(block.size(), i -> {
                Pair pair = pairs.get(block.get(i));
                List<Meaning.Text> both = Stream.of(pair.first(), pair.second())
                        .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                        .map(text -> Meaning.Text.of(read.get(Objects.requireNonNull(positions.get(text)))))
                        .toList();
                out.accept(block.get(i), new Meaning(both.getFirst(), both.getLast()));
            });
            progress.advance(block.size());
        }
    }

    void save(ModelFile.Out out) {
        out.json(PART, new Saved(encoder.name(), encoder.prefix(), encoder.isExact()));
        out.floats(PROBE_PART, encoder.embed(PROBE));
        networks.save(out);
    }

    /** With the given encoder, or else the one that the file names. */
    static Meanings load(ModelFile.In in, @Nullable Encoder given) {
        Saved saved = in.json(PART, Saved.class);
        Encoder found = given == null ? open(saved.model()) : given;
        Encoder encoder = (saved.exact() ? found.exact() : found).withPrefixes(saved.prefix(), saved.prefix());
        float[] then = in.floats(PROBE_PART);
        float[] now = encoder.embed(PROBE);
        if (now.length != then.length
                || IntStream.range(0, now.length)
                                .mapToDouble(i -> now[i] * then[i])
                                .sum()
                        < 0.99) {
            throw new FirthException("This classifier was trained with the encoder " + saved.model() + ", and "
                    + encoder.name() + " now gives other vectors. Load it with that model, or train it again.");
        }
        return new Meanings(encoder, MeaningNetworks.load(in));
    }

    private static Encoder open(String model) {
        try {
            return Encoder.load(model);
        } catch (FirthException e) {
            throw new FirthException(
                    "This classifier needs its encoder. " + e.getMessage()
                            + " If the model is elsewhere, use PairClassifier.load(file, encoder).",
                    e);
        }
    }
}
