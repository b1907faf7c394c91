package firth.pairs;

import firth.core.FirthException;
import firth.core.Sample;
import firth.eval.Classification;
import firth.text.Document;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Groups and splits lists of pairs, so that a model is not tested on questions that it learned from. Texts that differ
 * only in case, spacing or final punctuation count as one question.
 *
 * <pre>{@code
 * Questions.Split split = Questions.split(pairs, 0.2, 1);
 * PairClassifier.train(split.kept()).evaluate(split.heldOut())
 * }</pre>
 */
public final class Questions {
    /**
     * Two lists of pairs that have no question in common.
     *
     * @param kept the pairs to train on
     * @param heldOut the pairs to test on
     */
    public record Split(List<Pair> kept, List<Pair> heldOut) {}

    private Questions() {}

    /**
     * Each different text once, exactly as it is written, in order of first sight: the documents for a corpus.
     *
     * @param pairs the pairs whose questions to list
     */
    public static List<Document> distinct(List<Pair> pairs) {
        return Document.numbered(pairs.stream()
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .toList());
    }

    /**
     * A number for each pair. Two pairs get the same one if a chain of shared questions connects them.
     *
     * @param pairs the pairs to group
     */
    public static int[] groups(List<Pair> pairs) {
        int[] leader = IntStream.range(0, pairs.size()).toArray();
        Object2IntMap<String> firstPair = new Object2IntOpenHashMap<>(2 * pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            int pair = i;
            for (String question : List.of(pairs.get(i).first(), pairs.get(i).second())) {
                int earlier = firstPair.computeIfAbsent(Wording.of(question), _ -> pair);
                leader[root(leader, i)] = root(leader, earlier);
            }
        }
        return IntStream.range(0, leader.length).map(i -> root(leader, i)).toArray();
    }

    private static int root(int[] leader, int pair) {
        int at = pair;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }

    /**
     * The pairs that no chain of shared questions joins to the others: those that are safe to train on, if the others
     * are the test. A chain may run through either list.
     *
     * @param pairs the pairs to choose from, whose order is kept
     * @param others the pairs to keep away from
     */
    public static List<Pair> unconnected(List<Pair> pairs, List<Pair> others) {
        int[] groups = groups(Stream.concat(pairs.stream(), others.stream()).toList());
        BitSet joined = new BitSet();
        Arrays.stream(groups, pairs.size(), groups.length).forEach(joined::set);
        return select(pairs, i -> !joined.get(groups[i]));
    }

    /**
     * Holds out some of the pairs, in whole groups of connected questions. Both lists keep the pairs' order.
     *
     * @param pairs the pairs to split
     * @param share about how much to hold out, such as 0.2
     * @param seed any number; the same one gives the same split
     * @throws FirthException if the share is not between 0 and 1, or if the groups are so large that the smaller list
     *     would miss its size by more than a quarter
     */
    public static Split split(List<Pair> pairs, double share, long seed) {
        if (!(share > 0 && share < 1)) {
            throw new FirthException("The share to hold out must be between 0 and 1, but is " + share + ".");
        }
        int[] groups = groups(pairs);
        return holdOut(pairs, groups, share, seed)
                .orElseThrow(() -> new FirthException("Cannot hold out about " + Math.round(share * pairs.size())
                        + " of these " + pairs.size() + " pairs: they are too few, or too connected by shared questions"
                        + " (the largest group has "
                        + Arrays.stream(sizes(groups)).max().orElse(0)
                        + "). Choose another share, or add pairs with new questions."));
    }

    /** A split that only decides when training stops. There, a shared question does less harm than a refusal. */
    static Split splitForStopping(List<Pair> pairs, double share, long seed) {
        int[] eachAlone = IntStream.range(0, pairs.size()).toArray();
        return holdOut(pairs, groups(pairs), share, seed)
                .or(() -> holdOut(pairs, eachAlone, share, seed))
                .orElseThrow();
    }

    /** Takes groups in random order while they fit. If that falls short, the largest go first, and may overshoot. */
    private static Optional<Split> holdOut(List<Pair> pairs, int[] groups, double share, long seed) {
        int[] sizes = sizes(groups);
        long wanted = Math.round(share * pairs.size());
        long slack = Math.max(1, Math.min(wanted, pairs.size() - wanted) / 4);
        List<Integer> shuffled =
                Sample.of(Arrays.stream(groups).distinct().boxed().toList(), pairs.size(), seed);
        List<Integer> largestFirst = shuffled.stream()
                .sorted(Comparator.comparingInt(group -> -sizes[group]))
                .toList();
        return Stream.of(fill(shuffled, sizes, wanted, 0), fill(largestFirst, sizes, wanted, slack))
                .map(held ->
                        new Split(select(pairs, i -> !held.get(groups[i])), select(pairs, i -> held.get(groups[i]))))
                .filter(split -> !split.kept().isEmpty() && split.heldOut().size() >= Math.max(1, wanted - slack))
                .findFirst();
    }

    private static BitSet fill(List<Integer> order, int[] sizes, long wanted, long overshoot) {
        BitSet held = new BitSet();
        long room = wanted;
        for (int group : order) {
            if (room > 0 && sizes[group] <= room + overshoot) {
                held.set(group);
                room -= sizes[group];
            }
        }
        return held;
    }

    private static int[] sizes(int[] groups) {
        int[] sizes = new int[groups.length];
        Arrays.stream(groups).forEach(group -> sizes[group]++);
        return sizes;
    }

    private static List<Pair> select(List<Pair> pairs, IntPredicate chosen) {
        return IntStream.range(0, pairs.size())
                .filter(chosen)
                .mapToObj(pairs::get)
                .toList();
    }

    /**
     * Scores predictions of your own. The intervals resample groups of connected questions.
     *
     * @param pairs the labelled pairs
     * @param probabilities each pair's predicted chance of being a duplicate
     * @throws FirthException if the lengths differ, there is no item, or a probability is not from 0 to 1
     */
    public static Classification score(List<Pair> pairs, double[] probabilities) {
        boolean[] labels = new boolean[pairs.size()];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = pairs.get(i).duplicate();
        }
        return Classification.of(labels, probabilities, groups(pairs));
    }
}
