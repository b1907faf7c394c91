package firth.pairs;

import firth.core.FirthException;
import firth.core.Sample;
import firth.internal.runtime.Workers;
import firth.text.Tokenizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/**
 * Learns which words matter. "Best" for "good" is harmless, and "Python" for "Java" is not, yet both are close as
 * vectors. This is a small neural network whose inputs are clues such as "only one question has 'best'".
 *
 * <pre>{@code
 * Features differences = WordDifferences.features(training);
 * Boosting.rounds(300, 15).train(differences, training, validation)
 * }</pre>
 */
public final class WordDifferences {
    private static final int FOLDS = 5;
    /** The number of no fold: the network that leaves it out learns from every pair. */
    private static final int NO_FOLD = FOLDS;

    private static final int EPOCHS = 2;

    /** The network that learned from every pair, and features that judge no pair by a network that learned from it. */
    record Fitted(ClueNetwork network, Features features) {}

    private final List<Pair> pairs;
    private final List<int[]> clues;
    private final int[] groups;

    private WordDifferences(List<Pair> training, Tokenizer tokenizer) {
        pairs = Sample.of(training, training.size(), 1);
        clues = Workers.map(pairs.size(), i -> Clues.of(pairs.get(i), tokenizer));
        groups = Questions.groups(pairs);
    }

    /**
     * Trains the network, and gives its verdict as features. A network is too sure of the pairs that it trained on, and
     * trees would learn to trust it too much. So a training pair is judged by another network, which saw no question
     * connected to it.
     *
     * @param training the labelled pairs to learn from; keep test pairs out
     * @throws FirthException if there are none
     */
    public static Features features(List<Pair> training) {
        FirthException.atLeast(1, "The number of training pairs", training.size());
        return fit(training, Tokenizer.words()).features();
    }

    /** One network's verdict on any pair. */
    static Features features(ClueNetwork network, Tokenizer tokenizer) {
        return new Features(ClueNetwork.VERDICT_NAMES, pair -> network.verdict(Clues.of(pair, tokenizer)));
    }

    static Fitted fit(List<Pair> training, Tokenizer tokenizer) {
        WordDifferences folds = new WordDifferences(training, tokenizer);
        float[][] verdicts = new float[training.size()][];
        AtomicReference<ClueNetwork> whole = new AtomicReference<>(ClueNetwork.sizedFor(1));
        try (Workers workers = new Workers(Math.min(2, Workers.cores()))) { // each network in training takes 40 MB
            workers.run(FOLDS + 1, fold -> {
                ClueNetwork network = folds.trainWithout(fold);
                folds.members(fold).forEach(i -> verdicts[i] = network.verdict(folds.clues.get(i)));
                if (fold == NO_FOLD) {
                    whole.set(network);
                }
            });
        }
        return new Fitted(whole.get(), folds.outOfFold(verdicts, features(whole.get(), tokenizer)));
    }

    /** Connected pairs are in one fold. */
    private int foldOf(int pair) {
        return groups[pair] % FOLDS;
    }

    private IntStream members(int fold) {
        return IntStream.range(0, pairs.size()).filter(i -> foldOf(i) == fold);
    }

    private ClueNetwork trainWithout(int fold) {
        ClueNetwork network = ClueNetwork.sizedFor(pairs.size());
        SplittableRandom random = new SplittableRandom(fold);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            for (int i = 0; i < pairs.size(); i++) {
                Workers.stopIfInterrupted();
                if (foldOf(i) != fold) {
                    network.learn(clues.get(i), pairs.get(i).duplicate(), random);
                }
            }
        }
        return network;
    }

    /** A training pair is known by its wording, so no copy of it is judged by the network that learned its label. */
    private Features outOfFold(float[][] verdicts, Features ofNewPairs) {
        Map<List<String>, float[]> known = HashMap.newHashMap(pairs.size());
        IntStream.range(0, pairs.size()).forEach(i -> known.put(Wording.of(pairs.get(i)), verdicts[i]));
        return new Features(ofNewPairs.names(), pair -> {
            float[] verdict = known.get(Wording.of(pair));
            return verdict == null ? ofNewPairs.values().apply(pair) : verdict.clone();
        });
    }
}
