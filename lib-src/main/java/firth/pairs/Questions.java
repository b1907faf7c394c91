package firth.pairs;

import firth.core.FirthException;
import firth.core.Sample;
import firth.eval.Classification;
import firth.text.Document;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Groups and splits lists of pairs. A question is known by its text, whatever its case. */
public final class Questions {
    /** Two lists of pairs that have no question in common. */
    public record Split(List<Pair> kept, List<Pair> heldOut) {}

    private Questions() {}

    /** Each question once, in order of first sight. */
    public static List<Document> distinct(List<Pair> pairs) {
        return Document.numbered(pairs.stream()
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .toList());
    }

    /** A number for each pair. Two pairs get the same one if a chain of shared questions connects them. */
    public static int[] groups(List<Pair> pairs) {
        int[] leader = IntStream.range(0, pairs.size()).toArray();
        Object2IntMap<String> firstPair = new Object2IntOpenHashMap<>(2 * pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            int pair = i;
            for (String question : List.of(pairs.get(i).first(), pairs.get(i).second())) {
                int earlier = firstPair.computeIfAbsent(question.strip().toLowerCase(Locale.ROOT), _ -> pair);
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

    /** Holds out about this share of the pairs, in whole groups of connected questions. */
    public static Split split(List<Pair> pairs, double share, long seed) {
        if (!(share > 0 && share < 1)) {
            throw new FirthException("The share to hold out must be between 0 and 1, but is " + share + ".");
        }
        int[] groups = groups(pairs);
        int[] sizes = new int[pairs.size()];
        Arrays.stream(groups).forEach(group -> sizes[group]++);
        BitSet held = new BitSet();
        long room = Math.round(share * pairs.size());
        for (int group : Sample.of(Arrays.stream(groups).distinct().boxed().toList(), pairs.size(), seed)) {
            if (sizes[group] <= room) {
                held.set(group);
                room -= sizes[group];
            }
        }
        Map<Boolean, List<Pair>> parts = IntStream.range(0, pairs.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> held.get(groups[i]), Collectors.mapping(pairs::get, Collectors.toUnmodifiableList())));
        if (parts.size() < 2) {
            throw new FirthException(
                    "These " + pairs.size() + " pairs are too few, or too connected by shared questions,"
                            + " to hold any out. Add pairs with new questions.");
        }
        return new Split(parts.getOrDefault(false, List.of()), parts.getOrDefault(true, List.of()));
    }

    /** Scores one probability for each pair. The intervals resample groups of connected questions. */
    public static Classification score(List<Pair> pairs, double[] probabilities) {
        boolean[] labels = new boolean[pairs.size()];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = pairs.get(i).duplicate();
        }
        return Classification.of(labels, probabilities, groups(pairs));
    }
}
