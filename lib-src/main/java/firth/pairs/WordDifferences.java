package firth.pairs;

import firth.core.ModelFile;
import firth.core.Workers;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns which words matter. "Best" for "good" is harmless, and "Python" for "Java" is not, yet both are close as
 * vectors. This is a small neural network whose inputs are clues such as "only one question has 'best'".
 */
public final class WordDifferences {
    private static final int FOLDS = 5;
    private static final int EPOCHS = Integer.getInteger("we", 2);
    private static final int HIDDEN = Integer.getInteger("wh", 16);
    private static final float RATE = Integer.getInteger("wr", 50) / 1000f;
    private static final float DROP = Integer.getInteger("wd", 20) / 100f;
    /** A row holds a clue's direct weight, its weight to each hidden unit, and two sums of squared gradients. */
    private static final int ROW = HIDDEN + 3;

    /** Clues share rows by their hash, which spares a dictionary. */
    private final float[] weights;

    private WordDifferences(float[] weights) {
        this.weights = weights;
    }

    /** A trained network, and its verdicts on its own training pairs as a network that had not seen them gives them. */
    record Fitted(WordDifferences network, Map<Pair, float[]> unseen) {
        Features features() {
            Features fresh = network.features();
            return new Features(fresh.names(), pair -> Objects.requireNonNullElseGet(unseen.get(pair), () -> fresh.values().apply(pair)));
        }
    }

    /**
     * The verdict as a feature. A network is too sure of the pairs that it trained on, and trees would learn to trust
     * it too much. So a training pair is judged by another network, which saw no question connected to it.
     */
    public static Features features(List<Pair> training) {
        return fit(training).features();
    }

    static Fitted fit(List<Pair> training) {
        List<Pair> pairs = Questions.sample(training, training.size(), 1);
        int[] groups = Questions.groups(pairs);
        IntUnaryOperator fold = i -> groups[i] % FOLDS;
        List<int[]> clues = Workers.map(pairs.size(), i -> clues(pairs.get(i)));
        int rows = Integer.highestOneBit(Math.min(Integer.getInteger("wn", 1 << 19), 64 * pairs.size()));
        float[][] verdicts = new float[pairs.size()][];
        AtomicReference<WordDifferences> whole = new AtomicReference<>(new WordDifferences(new float[0]));
        try (Workers workers = new Workers(Math.min(2, Workers.cores()))) { // each network in training takes 40 MB
            workers.run(FOLDS + 1, heldOut -> {
                WordDifferences network = new WordDifferences(new float[rows * ROW]);
                SplittableRandom random = new SplittableRandom(heldOut);
                for (int step = 0; step < EPOCHS * pairs.size(); step++) {
                    Workers.stopIfInterrupted();
                    int i = step % pairs.size();
                    if (fold.applyAsInt(i) != heldOut) {
                        network.learn(clues.get(i), pairs.get(i).duplicate(), random);
                    }
                }
                IntStream.range(0, pairs.size()).filter(i -> fold.applyAsInt(i) == heldOut).forEach(i -> verdicts[i] = network.verdict(clues.get(i)));
                if (heldOut == FOLDS) {
                    whole.set(network);
                }
            });
        }
        Map<Pair, float[]> unseen = new IdentityHashMap<>();
        IntStream.range(0, pairs.size()).forEach(i -> unseen.put(pairs.get(i), verdicts[i]));
        return new Fitted(whole.get(), unseen);
    }

    Features features() {
        return new Features(Collections.nCopies(2, "which words differ"), pair -> verdict(clues(pair)));
    }

    private static int[] clues(Pair pair) {
        List<Question> both = Question.inOrder(pair);
        Question a = both.getFirst();
        Question b = both.getLast();
        IntSet clues = new IntLinkedOpenHashSet();
        for (int length = 1; length <= 2; length++) {
            List<String> first = a.phrases(length);
            List<String> second = b.phrases(length);
            first.forEach(phrase -> clues.add(Objects.hash(phrase, second.contains(phrase) ? "both" : "one")));
            second.forEach(phrase -> clues.add(Objects.hash(phrase, first.contains(phrase) ? "both" : "one")));
        }
        List<String> onlyA = a.stems().stream().filter(stem -> !b.stems().contains(stem)).distinct().toList();
        List<String> onlyB = b.stems().stream().filter(stem -> !a.stems().contains(stem)).distinct().toList();
        if (onlyA.size() * onlyB.size() <= Integer.getInteger("wx", 30)) {
            onlyA.forEach(x -> onlyB.forEach(y -> clues.add(Objects.hash(HashCommon.mix(x.hashCode()) + HashCommon.mix(y.hashCode()) + x.hashCode() * y.hashCode(), "swapped"))));
        }
        List<String> contentA = a.contentStems();
        List<String> contentB = b.contentStems();
        long leftA = contentA.stream().filter(onlyA::contains).count();
        long leftB = contentB.stream().filter(onlyB::contains).count();
        String size = leftA + leftB <= 2 ? "few" : "many";
        Stream.concat(onlyA.stream(), onlyB.stream()).forEach(stem -> clues.add(Objects.hash(stem, size)));
        clues.add(Objects.hash(Math.min(5, leftA), Math.min(5, leftB), "left"));
        clues.add(Objects.hash(Math.min(6, contentA.size() - leftA), Math.min(6, leftA + leftB), "shared"));
        clues.add(Objects.hash(10 * (onlyA.size() + onlyB.size()) / (1 + a.words().size() + b.words().size()), "overlap"));
        clues.add(Objects.hash(a.words().stream().findFirst().orElse(""), b.words().stream().findFirst().orElse(""), "openers"));
        return clues.intStream().map(HashCommon::murmurHash3).toArray();
    }

    private int row(int clue) {
        return (clue & (weights.length / ROW - 1)) * ROW;
    }

    /** The sum of the clues' rows: the direct score, and then each hidden unit's input. */
    private float[] sums(int[] clues) {
        float[] sums = new float[HIDDEN + 1];
        for (int clue : clues) {
            for (int unit = 0, row = row(clue); unit < sums.length; unit++) {
                sums[unit] += weights[row + unit];
            }
        }
        return sums;
    }

    /** Odd hidden units vote for "duplicate" and even ones against, once their input is above zero. */
    private static float logOdds(float[] sums) {
        float score = sums[0];
        for (int unit = 1; unit < sums.length; unit++) {
            score += vote(unit) * Math.max(0, sums[unit]);
        }
        return score;
    }

    private static float vote(int unit) {
        return (unit % 2 == 1 ? 1f : -1f) * VOTE;
    }
    private static final float VOTE = Integer.getInteger("wv", 50) / 100f;

    private float[] verdict(int[] clues) {
        float[] sums = sums(clues);
        return new float[] {logOdds(sums), sums[0]};
    }

    /** One step of AdaGrad. Dropping some clues and adding noise keeps the units apart, and stops rote learning. */
    private void learn(int[] all, boolean duplicate, SplittableRandom random) {
        int[] clues = Arrays.stream(all).filter(_ -> random.nextFloat() >= DROP).toArray();
        float[] sums = sums(clues);
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] = sums[unit] / (1 - DROP) + (unit == 0 ? 0 : 0.3f * (random.nextFloat() - 0.5f));
        }
        float error = (float) (1 / (1 + StrictMath.exp(-logOdds(sums)))) - (duplicate ? 1 : 0);
        float[] gradient = new float[sums.length];
        for (int unit = 0; unit < sums.length; unit++) {
            gradient[unit] = error * (unit == 0 ? 1 : sums[unit] > 0 ? vote(unit) : 0);
        }
        for (int clue : clues) {
            int row = row(clue);
            weights[row + HIDDEN + 1] += error * error;
            float step = RATE / (float) Math.sqrt(1 + weights[row + HIDDEN + 1]);
            for (int unit = 0; unit < gradient.length; unit++) {
                weights[row + unit] -= step * gradient[unit];
            }
        }
    }

    void save(ModelFile.Out out) {
        out.floats("differences.f32", weights);
    }

    static WordDifferences load(ModelFile.In in) {
        return new WordDifferences(in.floats("differences.f32"));
    }
}
