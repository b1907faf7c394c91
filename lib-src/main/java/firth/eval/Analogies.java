package firth.eval;

import firth.core.Progress;
import firth.internal.runtime.Workers;
import firth.internal.tables.TableBuilder;
import firth.space.Ranking;
import firth.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * How often a Space completes "a is to b as c is to ?", over the analogies whose four words it has. Its metric is
 * "accuracy".
 *
 * <pre>{@code
 * Analogies result = Analogies.of(words, Datasets.analogies().analogies());
 * result.bySection()
 * }</pre>
 */
public final class Analogies extends Evaluation {
    private final List<Analogy> analogies;
    private final List<Optional<Boolean>> right;

    /** Many analogies repeat one pair of words, so those with the same answer are resampled together. */
    private Analogies(List<Analogy> analogies, List<Optional<Boolean>> right) {
        super(analogies, i -> analogies.get(i).d(), i -> right.get(i).isPresent());
        this.analogies = List.copyOf(analogies);
        this.right = right;
    }

    /**
     * Tests a Space on analogies. Its answer is the key, other than a, b and c, with the highest sim(b) - sim(a) +
     * sim(c).
     *
     * @param space the words to test
     * @param analogies the questions; one with a word that the Space lacks is counted, but not scored
     * @throws FirthException if none can be scored
     */
    public static Analogies of(Space space, List<Analogy> analogies) {
        // The same few hundred words come up again and again.
        Map<String, double[]> recent = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, double[]> eldest) {
                return size() > 3 + 20_000_000 / space.keys().size();
            }
        };
        List<Optional<Boolean>> right = new ArrayList<>();
        try (Progress progress = new Progress("Analogies", analogies.size())) {
            for (Analogy analogy : analogies) {
                Workers.stopIfInterrupted();
                boolean known = asked(analogy).allMatch(space::contains) && space.indexOf(analogy.d()) >= 0;
                right.add(known ? Optional.of(solves(space, analogy, recent)) : Optional.empty());
                progress.advance(1);
            }
        }
        return new Analogies(analogies, right);
    }

    /** These three are queries, which need not be candidates. The answer is a candidate, and need not be a query. */
    private static Stream<String> asked(Analogy analogy) {
        return Stream.of(analogy.a(), analogy.b(), analogy.c());
    }

    private static boolean solves(Space space, Analogy analogy, Map<String, double[]> recent) {
        double[] a = recent.computeIfAbsent(analogy.a(), space::similarities);
        double[] b = recent.computeIfAbsent(analogy.b(), space::similarities);
        double[] c = recent.computeIfAbsent(analogy.c(), space::similarities);
        double[] scores = new double[a.length];
        Arrays.setAll(scores, i -> b[i] - a[i] + c[i]);
        asked(analogy).mapToInt(space::indexOf).filter(i -> i >= 0).forEach(i -> scores[i] = Double.NaN);
        List<String> answer =
                Ranking.top("", scores, 1, space.keys()::get, key -> key).keys();
        return answer.contains(space.keys().get(space.indexOf(analogy.d())));
    }

    @Override
    SequencedMap<String, Metric> metrics() {
        return new LinkedHashMap<>(Map.of("accuracy", share(i -> right.get(i).orElse(false))));
    }

    /** The accuracy for each kind of analogy. */
    public Table bySection() {
        Map<String, DoubleSummaryStatistics> sections = new LinkedHashMap<>();
        for (int i = 0; i < analogies.size(); i++) {
            String section = analogies.get(i).section();
            right.get(i)
                    .ifPresent(yes -> sections.computeIfAbsent(section, _ -> new DoubleSummaryStatistics())
                            .accept(yes ? 1 : 0));
        }
        return TableBuilder.of("Analogies by kind", sections.entrySet())
                .text("Kind", Map.Entry::getKey)
                .whole("Scored", kind -> (int) kind.getValue().getCount())
                .number("Accuracy", kind -> kind.getValue().getAverage())
                .build();
    }
}
