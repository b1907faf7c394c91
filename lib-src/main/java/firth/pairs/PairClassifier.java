package firth.pairs;

import firth.core.FirthException;
import firth.core.Progress;
import firth.core.Tabular;
import firth.dense.DenseSpace;
import firth.dense.Word2Vec;
import firth.encoder.Encoder;
import firth.eval.Classification;
import firth.internal.runtime.Workers;
import firth.internal.store.ModelFile;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.text.Corpus;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * Firth's best judge of whether two English questions ask the same thing: boosted trees over {@link Alignment} and
 * {@link WordDifferences}. It sees only the two texts, and their order makes no difference. It is better
 * still with an {@link Encoder}.
 *
 * <pre>{@code
 * PairClassifier classifier = PairClassifier.train(pairs);
 * classifier.probability("How do I learn Java?", "How can I study Java?")
 * }</pre>
 */
public final class PairClassifier implements Tabular {
    private static final String KIND = "PairClassifier";
    /** Forests with different seeds and validation pairs, whose probabilities are averaged. */
    private static final int FORESTS = 2;
    /** The least chance for a question and its own repetition. Few training sets have such pairs to learn from. */
    private static final double REPEATED = 0.99;

    private static final Boosting BOOSTING = Boosting.rounds(500, 30)
            .with("eta", 0.06)
            .with("max_depth", 7)
            .with("max_bin", 64)
            .with("subsample", 0.8)
            .with("colsample_bytree", 0.4)
            .with("lambda", 20);

    private final Alignment alignment;
    private final ClueNetwork differences;
    private final @Nullable Meanings meanings;
    private final List<BoostedTrees> forests;

    private PairClassifier(
            Alignment alignment, ClueNetwork differences, @Nullable Meanings meanings, List<BoostedTrees> forests) {
        this.alignment = alignment;
        this.differences = differences;
        this.meanings = meanings;
        this.forests = forests;
    }

    /**
     * Trains on labelled pairs, learning word vectors from their questions. The result is the same on every run.
     *
     * @param pairs the pairs to learn from; keep test pairs out
     * @throws FirthException if there are fewer than 10 pairs, or all have one label
     */
    public static PairClassifier train(List<Pair> pairs) {
        requireBothLabels(pairs);
        try (Progress progress = new Progress("Training the pair classifier", 10)) {
            return train(pairs, wordVectors(pairs, progress), pairs, null, progress);
        }
    }

    /**
     * Trains with what a sentence encoder sees too, which is more accurate and takes a few times as long. If there are
     * more than about 40,000 pairs of short questions, all teach it about words, and a sample is encoded.
     *
     * @param pairs the pairs to learn from; keep test pairs out
     * @param encoder such as {@code Encoder.english()}; it is not changed
     * @throws FirthException if there are fewer than 10 pairs, or all have one label
     */
    public static PairClassifier train(List<Pair> pairs, Encoder encoder) {
        requireBothLabels(pairs);
        List<Pair> sample = Meanings.affordable(pairs, Meanings.MOST_CHARACTERS);
        requireBothLabels(sample);
        try (Progress progress = new Progress("Training the pair classifier", 4L * sample.size() / 3)) {
            DenseSpace words = wordVectors(pairs, progress);
            progress.note("encoding");
            return train(pairs, words, sample, Meanings.fit(sample, encoder, progress), progress);
        }
    }

    private static DenseSpace wordVectors(List<Pair> pairs, Progress progress) {
        progress.note("word vectors");
        Corpus questions = Corpus.of(Questions.distinct(pairs), Tokenizer.words());
        int minCount =
                Math.min(pairs.size() < 2000 ? 1 : 4, questions.vocabulary().count(0));
        Word2Vec trainer = Word2Vec.skipGram()
                .dimensions(64)
                .window(8)
                .minCount(minCount)
                .epochs(10)
                .lanes(2);
        return trainer.sample(pairs.size() < 2000 ? 0 : 1e-3).train(questions).centered();
    }

    /**
     * Trains with word vectors from elsewhere, such as pretrained ones.
     *
     * @param pairs the pairs to learn from; keep test pairs out
     * @param words vectors whose keys are in lower case
     * @throws FirthException if there are fewer than 10 pairs, or all have one label
     */
    public static PairClassifier train(List<Pair> pairs, DenseSpace words) {
        requireBothLabels(pairs);
        try (Progress progress = new Progress("Training the pair classifier", 10)) {
            return train(pairs, words, pairs, null, progress);
        }
    }

    private static void requireBothLabels(List<Pair> pairs) {
        long duplicates = pairs.stream().filter(Pair::duplicate).count();
        if (pairs.size() < 10 || duplicates == 0 || duplicates == pairs.size()) {
            throw new FirthException("Training needs at least 10 pairs, with both labels among them. Here are "
                    + pairs.size() + ", of which " + duplicates + " are duplicates.");
        }
    }

    /** The trees learn from the sample, and the rest from all the pairs. */
    private static PairClassifier train(
            List<Pair> pairs,
            DenseSpace words,
            List<Pair> sample,
            Meanings.@Nullable Fitted fitted,
            Progress progress) {
        int step = fitted == null ? 2 : sample.size() / 15;
        progress.note("which words differ");
        progress.advance(step);
        Alignment alignment = Alignment.of(words, pairs);
        WordDifferences.Fitted differences = WordDifferences.fit(pairs, alignment.tokenizer());
        progress.note("features");
        progress.advance(step);
        Features wording = alignment.features().plus(differences.features());
        Features features = (fitted == null ? wording : wording.plus(fitted.features())).remembered(sample);
        progress.note("trees");
        progress.advance(step);
        Meanings meanings = fitted == null ? null : fitted.meanings();
        Features fresh = features(alignment, differences.network(), meanings, List.of());
        List<BoostedTrees> forests = Workers.map(FORESTS, seed -> {
            Questions.Split split = Questions.splitForStopping(sample, 0.1, seed);
            return BOOSTING.with("seed", seed)
                    .train(features, split.kept(), split.heldOut())
                    .with(fresh);
        });
        progress.finish();
        return new PairClassifier(alignment, differences.network(), meanings, forests);
    }

    /** An encoder is quick only on many texts at once, so it must be told which pairs will be asked about. */
    private static Features features(
            Alignment alignment, ClueNetwork differences, @Nullable Meanings meanings, List<Pair> pairs) {
        Features wording = alignment.features().plus(WordDifferences.features(differences, alignment.tokenizer()));
        return meanings == null ? wording : wording.plus(meanings.features(pairs));
    }

    private Features features(List<Pair> pairs) {
        return features(alignment, differences, meanings, pairs);
    }

    /**
     * The chance that two questions ask the same thing. It is at least 0.99 if they differ only in case, spacing or
     * final punctuation.
     *
     * @param first one question
     * @param second the other
     */
    public double probability(String first, String second) {
        return probabilities(List.of(new Pair(first, second, false)))[0];
    }

    /**
     * Each pair's chance of being a duplicate. This is quicker than asking for one at a time.
     *
     * @param pairs the pairs to judge; their labels are not looked at
     */
    public double[] probabilities(List<Pair> pairs) {
        double[] chances = meanOfForests(pairs, features(pairs));
        Arrays.setAll(chances, i -> Wording.isRepeated(pairs.get(i)) ? Math.max(REPEATED, chances[i]) : chances[i]);
        return chances;
    }

    private double[] meanOfForests(List<Pair> pairs, Features features) {
        double[] mean = new double[pairs.size()];
        for (BoostedTrees forest : forests) {
            double[] own = forest.probabilities(pairs, features);
            Arrays.setAll(mean, i -> mean[i] + own[i] / forests.size());
        }
        return mean;
    }

    /**
     * Scores the classifier's predictions against the pairs' labels.
     *
     * @param pairs test pairs, which training did not see
     * @throws FirthException if there are none
     */
    public Classification evaluate(List<Pair> pairs) {
        return Questions.score(pairs, probabilities(pairs));
    }

    /**
     * The chance that two questions ask the same thing, and the kinds of evidence that moved it most.
     *
     * @param first one question
     * @param second the other
     */
    public Table explain(String first, String second) {
        Pair pair = new Pair(first, second, false);
        Features features = features(List.of(pair));
        Map<String, Double> effects = new TreeMap<>();
        for (BoostedTrees forest : forests) {
            forest.contributions(pair, features)
                    .forEach((name, effect) -> effects.merge(name, effect / forests.size(), Double::sum));
        }
        double learned = meanOfForests(List.of(pair), features)[0];
        double chance = probability(first, second);
        if (chance > learned) {
            effects.put("the same question twice", logOdds(chance) - logOdds(learned));
        }
        List<Map.Entry<String, Double>> largest = effects.entrySet().stream()
                .sorted(Comparator.comparingDouble(e -> -Math.abs(e.getValue())))
                .limit(8)
                .toList();
        String caption = String.format(Locale.ROOT, "Chance of a duplicate: %.2f", chance);
        return TableBuilder.of(caption, largest)
                .text("Evidence", Map.Entry::getKey)
                .text("Points to", e -> e.getValue() > 0 ? "duplicate" : "different")
                .number("Change in log odds", Map.Entry::getValue)
                .build();
    }

    private static double logOdds(double chance) {
        return Math.log(chance / (1 - chance));
    }

    /**
     * Saves the classifier, with its word vectors. Of an encoder it saves the name, and not the weights.
     *
     * @param file where to; a file that is there is replaced
     * @return that file
     * @throws FirthException if it cannot be written
     */
    public Path save(Path file) {
        return ModelFile.write(file, KIND, out -> {
            alignment.save(out);
            differences.save(out);
            if (meanings != null) {
                meanings.save(out);
            }
            IntStream.range(0, FORESTS).forEach(i -> forests.get(i).save(out, "forest" + i));
        });
    }

    /**
     * Opens a saved classifier, and the encoder that it names, if it was trained with one.
     *
     * @param file one that {@link #save} wrote
     * @throws FirthException if it is missing, damaged or of another kind, or its encoder cannot be loaded
     */
    public static PairClassifier load(Path file) {
        return load(file, null);
    }

    /**
     * Opens a saved classifier whose encoder is loaded already, or has moved to another folder.
     *
     * @param file one that {@link #save} wrote
     * @param encoder the model that it was trained with
     * @throws FirthException if the file is missing, damaged or of another kind, or this is another model
     */
    public static PairClassifier load(Path file, @Nullable Encoder encoder) {
        return ModelFile.read(file, KIND, in -> {
            Alignment alignment = Alignment.load(in);
            ClueNetwork differences = ClueNetwork.load(in);
            Meanings meanings = in.has(Meanings.PART) ? Meanings.load(in, encoder) : null;
            Features features = features(alignment, differences, meanings, List.of());
            return new PairClassifier(
                    alignment,
                    differences,
                    meanings,
                    IntStream.range(0, FORESTS)
                            .mapToObj(i -> BoostedTrees.load(in, "forest" + i, features))
                            .toList());
        });
    }

    @Override
    public Table toTable() {
        String with = meanings == null ? "" : " with " + meanings.encoder().name();
        return BoostedTrees.describe("Pair classifier" + with + ": the mean of these forests", forests);
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
