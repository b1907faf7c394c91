package firth.space;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** An immutable list of matches, the best first. */
public final class Ranking extends AbstractList<Match> implements Tabular {
    private final String caption;
    private final List<Match> matches;
    private final UnaryOperator<String> label;
    private final @Nullable UnaryOperator<String> passage;

    private Ranking(
            String caption, List<Match> matches, UnaryOperator<String> label, @Nullable UnaryOperator<String> passage) {
        this.passage = passage;
        this.caption = caption;
        this.matches = matches;
        this.label = label;
    }

    /** The {@code count} highest scores. Of equal scores the earlier wins, and NaN is never ranked. */
    public static Ranking top(
            String caption, double[] scores, int count, IntFunction<String> key, UnaryOperator<String> label) {
        int[] best = new int[Math.min(FirthException.atLeast(0, "The number of matches", count), scores.length)];
        int size = best.length > 100 ? sortAll(scores, best) : keepBest(scores, best);
        List<Match> matches = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            matches.add(new Match(key.apply(best[i]), scores[best[i]]));
        }
        return new Ranking(caption, matches, label, null);
    }

    /** As {@link #top} for a Space's search. The passages are picked only if the table is asked for. */
    public static Ranking found(Space space, String text, double[] scores, int count, IntFunction<String> key) {
        Ranking top =
                top("Found for “" + StringUtils.abbreviate(text, "…", 80) + "”", scores, count, key, space::label);
        return new Ranking(top.caption, top.matches, top.label, id -> space.passage(id, text));
    }

    /**
     * The {@code count} highest entries of a map. Equal scores go in alphabetical order.
     *
     * @param caption the heading of its table
     * @param scores a score for each key
     * @param count how many to keep
     */
    public static Ranking top(String caption, Map<String, ? extends Number> scores, int count) {
        List<Map.Entry<String, Number>> entries = List.copyOf(new TreeMap<String, Number>(scores).entrySet());
        double[] values =
                entries.stream().mapToDouble(e -> e.getValue().doubleValue()).toArray();
        return top(caption, values, count, i -> entries.get(i).getKey(), key -> key);
    }

    /** Insertion into a short list: nearly every score fails the first comparison. */
    private static int keepBest(double[] scores, int[] best) {
        int size = 0;
        double bar = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < scores.length && best.length > 0; i++) {
            if (scores[i] > bar) {
                int place = size < best.length ? size++ : size - 1;
                for (; place > 0 && scores[best[place - 1]] < scores[i]; place--) {
                    best[place] = best[place - 1];
                }
                best[place] = i;
                bar = size < best.length ? bar : scores[best[size - 1]];
            }
        }
        return size;
    }

    private static int sortAll(double[] scores, int[] best) {
        int[] order = IntStream.range(0, scores.length)
                .filter(i -> scores[i] > Double.NEGATIVE_INFINITY)
                .toArray();
        IntArrays.stableSort(order, (a, b) -> Double.compare(scores[b] + 0.0, scores[a] + 0.0)); // + 0.0 mends -0.0
        int size = Math.min(best.length, order.length);
        System.arraycopy(order, 0, best, 0, size);
        return size;
    }

    @Override
    public Match get(int index) {
        return matches.get(index);
    }

    @Override
    public int size() {
        return matches.size();
    }

    /**
     * A ranking cannot be reordered. Sort its table instead: {@code Tables.of(ranking).sortAscendingOn("Match")}.
     *
     * @throws FirthException always
     */
    @Override
    public void sort(@Nullable Comparator<? super Match> order) {
        throw new FirthException("A ranking keeps its order. Sort its table, as in"
                + " Tables.of(ranking).sortAscendingOn(\"Match\"), or a copy: new ArrayList<>(ranking).");
    }

    /** The matches' keys, the best first. */
    public List<String> keys() {
        return matches.stream().map(Match::key).toList();
    }

    @Override
    public Table toTable() {
        TableBuilder<Integer> table = TableBuilder.ofPositions(caption, size())
                .whole("Rank", i -> i + 1)
                .text("Match", i -> label.apply(get(i).key()));
        if (matches.stream().anyMatch(match -> !label.apply(match.key()).equals(match.key()))) {
            table.text("Id", i -> get(i).key());
        }
        table.number("Score", i -> get(i).score());
        List<String> passages =
                passage == null ? List.of() : keys().stream().map(passage).toList();
        if (!passages.stream().allMatch(String::isEmpty)) {
            table.text("Passage", passages::get);
        }
        return table.build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
