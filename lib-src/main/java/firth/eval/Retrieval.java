package firth.eval;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.space.Space;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A test of whether each parallel's source finds its target. Ranks start at 1, the source is no candidate, and a tie
 * counts against the system: the target ranks after every candidate with the same score.
 *
 * <pre>{@code
 * Retrieval test = Retrieval.of(parallels).among(corpus.where("work", "Scriptum"));
 * test.evaluate(Terms.of(corpus).bm25())
 * }</pre>
 */
public final class Retrieval {
    private final List<Parallel> parallels;
    private final Predicate<String> candidates;
    private final boolean othersAside;

    private Retrieval(List<Parallel> parallels, Predicate<String> candidates, boolean othersAside) {
        this.parallels = List.copyOf(parallels);
        this.candidates = candidates;
        this.othersAside = othersAside;
    }

    /**
     * A test in which every key of a Space is a candidate.
     *
     * @param parallels the pairs of documents that are known to belong together
     */
    public static Retrieval of(List<Parallel> parallels) {
        return new Retrieval(parallels, _ -> true, false);
    }

    /**
     * The test with fewer candidates. Call it twice, and a candidate must pass both filters.
     *
     * @param keys which to keep, such as {@code corpus.where("work", "Scriptum")}
     */
    public Retrieval among(Predicate<String> keys) {
        return new Retrieval(parallels, candidates.and(keys), othersAside);
    }

    /**
     * The test with only the parallels of some sources.
     *
     * @param sources which to keep, such as {@code corpus.where("part", "ST I")}
     */
    public Retrieval from(Predicate<String> sources) {
        return new Retrieval(
                parallels.stream().filter(p -> sources.test(p.source())).toList(), candidates, othersAside);
    }

    /** The test in which a source's other known parallels do not push a target down. */
    public Retrieval otherParallelsAside() {
        return new Retrieval(parallels, candidates, true);
    }

    /**
     * Ranks every parallel. One whose source the Space cannot search with, or whose target is no candidate, is
     * unresolved.
     *
     * @param space the system to test
     * @throws FirthException if no parallel is resolved
     */
    public Ranks evaluate(Space space) {
        List<String> keys = space.keys();
        int[] allowed = IntStream.range(0, keys.size())
                .filter(i -> candidates.test(keys.get(i)))
                .toArray();
        int[] ranks = new int[parallels.size()];
        double[] similarities = new double[parallels.size()];
        List<List<Integer>> bySource = List.copyOf(IntStream.range(0, parallels.size())
                .filter(i -> space.contains(parallels.get(i).source())
                        && space.indexOf(parallels.get(i).target()) >= 0)
                .boxed()
                .collect(Collectors.groupingBy(i -> parallels.get(i).source()))
                .values());
        // A student's own Space may not be ready for several threads.
        try (Workers workers = new Workers(space.isThreadSafe() ? Workers.cores() : 1);
                Progress progress = new Progress("Ranking", bySource.size())) {
            workers.run(bySource.size(), s -> {
                List<Integer> own = bySource.get(s);
                String source = parallels.get(own.getFirst()).source();
                double[] scores = space.similarities(source);
                Set<Integer> aside = new HashSet<>(Set.of(space.indexOf(source)));
                if (othersAside) {
                    own.forEach(i -> aside.add(space.indexOf(parallels.get(i).target())));
                }
                for (int i : own) {
                    int target = space.indexOf(parallels.get(i).target());
                    similarities[i] = scores[target];
                    if (candidates.test(keys.get(target)) && target != space.indexOf(source)) {
                        ranks[i] = 1
                                + (int) Arrays.stream(allowed)
                                        .filter(k -> k != target
                                                && (scores[k] >= scores[target] || Double.isNaN(scores[target])))
                                        .filter(k -> !aside.contains(k))
                                        .count();
                    }
                }
                progress.advance(1);
            });
        }
        return new Ranks(parallels, ranks, similarities, space::label);
    }
}
