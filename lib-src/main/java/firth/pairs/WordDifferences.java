package firth.pairs;

import firth.core.Sample;
import firth.internal.runtime.Workers;
import firth.internal.store.ModelFile;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.Reference2ObjectOpenHashMap;
import java.util.Arrays;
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
    /** The kinds of clue. A clue is a hash with its kind's number in the top three bits. */
    private static final List<String> KINDS = List.of(
            "which words are shared",
            "which words differ",
            "which phrases are shared",
            "which phrases differ",
            "which words are swapped",
            "amount of overlap");

    private static final int FOLDS = 5;
    private static final int EPOCHS = 2;
    private static final int HIDDEN = 16;
    private static final float RATE = 0.04f;
    private static final float DROP = 0.2f;
    /** A row holds a clue's direct weight, its weight to each hidden unit, and the sum of its squared errors. */
    private static final int ROW = HIDDEN + 2;

    /** Clues share rows by their hash, which spares a dictionary. */
    private final float[] weights;

    private WordDifferences(float[] weights) {
        this.weights = weights;
    }

    /** A trained network, and its verdicts on its own training pairs as a network that had not seen them gives them. */
    record Fitted(WordDifferences network, Map<Pair, float[]> unseen) {
        Features features() {
            Features fresh = network.features();
            return new Features(
                    fresh.names(),
                    pair -> Objects.requireNonNullElseGet(
                            unseen.get(pair), () -> fresh.values().apply(pair)));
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
        List<Pair> pairs = Sample.of(training, training.size(), 1);
        int[] groups = Questions.groups(pairs);
        IntUnaryOperator fold = i -> groups[i] % FOLDS;
        List<int[]> clues = Workers.map(pairs.size(), i -> clues(pairs.get(i)));
        int rows = Integer.highestOneBit(Math.min(1 << 19, 64 * pairs.size()));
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
                IntStream.range(0, pairs.size())
                        .filter(i -> fold.applyAsInt(i) == heldOut)
                        .forEach(i -> verdicts[i] = network.verdict(clues.get(i)));
                if (heldOut == FOLDS) {
                    whole.set(network);
                }
            });
        }
        Map<Pair, float[]> unseen = new Reference2ObjectOpenHashMap<>();
        IntStream.range(0, pairs.size()).forEach(i -> unseen.put(pairs.get(i), verdicts[i]));
        return new Fitted(whole.get(), unseen);
    }

    Features features() {
        return new Features(
                Stream.concat(
                                Stream.of("which words differ"),
                                KINDS.stream().flatMap(kind -> Stream.of(kind, kind, kind)))
                        .toList(),
                pair -> verdict(clues(pair)));
    }

    private static int[] clues(Pair pair) {
        List<Question> both = Question.inOrder(pair);
        Question a = both.getFirst();
        Question b = both.getLast();
        IntSet clues = new IntLinkedOpenHashSet();
        for (int length = 1; length <= 2; length++) {
            List<String> first = a.phrases(length);
            List<String> second = b.phrases(length);
            int shared = 2 * (length - 1);
            first.forEach(phrase -> clues.add(clue(second.contains(phrase) ? shared : shared + 1, phrase)));
            second.forEach(phrase -> clues.add(clue(first.contains(phrase) ? shared : shared + 1, phrase)));
        }
        List<String> onlyA = a.stems().stream()
                .filter(stem -> !b.stems().contains(stem))
                .distinct()
                .toList();
        List<String> onlyB = b.stems().stream()
                .filter(stem -> !a.stems().contains(stem))
                .distinct()
                .toList();
        if (onlyA.size() * onlyB.size() <= 30) {
            onlyA.forEach(x -> onlyB.forEach(y -> clues.add(clue(4, x.compareTo(y) < 0 ? x + " " + y : y + " " + x))));
        }
        List<String> contentA = a.contentStems();
        List<String> contentB = b.contentStems();
        long leftA = contentA.stream().filter(onlyA::contains).count();
        long leftB = contentB.stream().filter(onlyB::contains).count();
        String size = leftA + leftB <= 2 ? "few" : "many";
        Stream.concat(onlyA.stream(), onlyB.stream()).forEach(stem -> clues.add(clue(1, stem + " among " + size)));
        clues.add(clue(5, "left " + Math.min(5, leftA) + " " + Math.min(5, leftB)));
        clues.add(clue(5, "shared " + Math.min(6, contentA.size() - leftA) + " " + Math.min(6, leftA + leftB)));
        clues.add(clue(
                5,
                "tenths "
                        + 10
                                * (onlyA.size() + onlyB.size())
                                / (1 + a.words().size() + b.words().size())));
        clues.add(clue(
                4,
                "openers " + a.words().stream().limit(1).toList()
                        + b.words().stream().limit(1).toList()));
        return clues.toIntArray();
    }

    private static int clue(int kind, String text) {
        return kind << 29 | HashCommon.murmurHash3(8 * kind + 1_000_003 * text.hashCode()) >>> 3;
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
        return unit % 2 == 1 ? 0.5f : -0.5f;
    }

    /** The log odds, and then for each kind of clue the sum, the lowest and the highest of the direct weights. */
    private float[] verdict(int[] clues) {
        float[] verdict = new float[1 + 3 * KINDS.size()];
        verdict[0] = logOdds(sums(clues));
        for (int clue : clues) {
            int at = 1 + 3 * (clue >>> 29);
            float weight = weights[row(clue)];
            verdict[at] += weight;
            verdict[at + 1] = Math.min(verdict[at + 1], weight);
            verdict[at + 2] = Math.max(verdict[at + 2], weight);
        }
        return verdict;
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
