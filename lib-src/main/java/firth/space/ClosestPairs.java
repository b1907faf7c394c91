package firth.space;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.util.AbstractList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** The most similar pairs of a Space, the best first. Only the best so far are ever held. */
final class ClosestPairs extends AbstractList<ScoredPair> implements Tabular {
    private record Cell(int row, int column, double score) {
        /** The same for both directions. */
        long pair() {
            return (long) Math.min(row, column) << 32 | Math.max(row, column);
        }
    }

    /** No two cells tie, so the order in which threads bring them does not matter. */
    private static final Comparator<Cell> BEST_FIRST = Comparator.comparingDouble(Cell::score)
            .reversed()
            .thenComparingLong(Cell::pair)
            .thenComparingInt(Cell::row);

    private final Space space;
    private final List<ScoredPair> pairs;

    ClosestPairs(Space space, int count, Predicate<String> first, Predicate<String> second) {
        this.space = space;
        List<String> keys = space.keys();
        int[] columns = IntStream.range(0, keys.size())
                .filter(i -> second.test(keys.get(i)))
                .toArray();
        PriorityQueue<Cell> kept = new PriorityQueue<>(BEST_FIRST.reversed());
        long room = 2L * count; // a pair may come once in each direction
        Scan.rows(space, count == 0 ? _ -> false : first, "Comparing all pairs", (scores, row) -> {
            for (int column : columns) {
                double bar =
                        kept.size() < room ? -Double.MAX_VALUE : kept.element().score();
                if (column != row && scores[column] >= bar) {
                    kept.add(new Cell(row, column, scores[column] + 0.0)); // + 0.0 mends -0.0
                    if (kept.size() > room) {
                        kept.remove();
                    }
                }
            }
        });
        Set<Long> seen = new HashSet<>();
        pairs = kept.stream()
                .sorted(BEST_FIRST)
                .filter(cell -> seen.add(cell.pair()))
                .limit(count)
                .map(cell -> new ScoredPair(keys.get(cell.row()), keys.get(cell.column()), cell.score()))
                .toList();
    }

    @Override
    public ScoredPair get(int index) {
        return pairs.get(index);
    }

    @Override
    public int size() {
        return pairs.size();
    }

    @Override
    public Table toTable() {
        TableBuilder<ScoredPair> table = TableBuilder.of("The closest pairs", pairs)
                .text("First", pair -> space.label(pair.first()))
                .text("Second", pair -> space.label(pair.second()))
                .number("Score", ScoredPair::score);
        if (!space.keys().stream().allMatch(key -> key.equals(space.label(key)))) {
            table.text("First id", ScoredPair::first).text("Second id", ScoredPair::second);
        }
        return table.build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
