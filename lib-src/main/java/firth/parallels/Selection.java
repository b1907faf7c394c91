package firth.parallels;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Turns one document's overlapping alignments into quotations that do not overlap. */
final class Selection {
    // The longest gaps within one quotation, in words, and what such a gap costs.
    private static final int MOST_ADDED = 25;
    private static final int MOST_DROPPED = 80;
    private static final double JOIN = 10;

    /** Three rare words meet by chance in any two texts on one subject. */
    private static final int FEWEST_WORDS = 4;

    private Selection() {}

    static List<Alignment> of(List<Alignment> alignments, double threshold) {
        List<Alignment> best = best(alignments);
        List<Alignment> quotations = new ArrayList<>();
        for (int start = 0, end = 1; start < best.size(); start = end++) {
            while (end < best.size() && continues(best.get(end - 1), best.get(end))) {
                end++;
            }
            quotations.add(joined(best.subList(start, end)));
        }
        quotations.removeIf(quotation ->
                quotation.positions().length < FEWEST_WORDS || (quotation.score() < threshold && !quotation.hasRun()));
        return quotations;
    }

    /** Each word goes to the best alignment that wants it. The result is in the order of the text. */
    private static List<Alignment> best(List<Alignment> alignments) {
        BitSet taken = new BitSet();
        List<Alignment> kept = new ArrayList<>();
        for (Alignment alignment : alignments.stream()
                .sorted(Comparator.comparingDouble(Alignment::score).reversed())
                .toList()) {
            int[] positions = alignment.positions();
            int from = 0;
            while (from < positions.length && taken.get(positions[from])) {
                from++;
            }
            int to = from;
            while (to < positions.length && isFree(taken, positions[Math.max(from, to - 1)], positions[to])) {
                to++;
            }
            if (2 * (to - from) > positions.length) {
                kept.add(alignment.part(from, to));
                taken.set(positions[from], positions[to - 1] + 1);
            }
        }
        kept.sort(Comparator.comparingInt(Alignment::first));
        return kept;
    }

    private static boolean isFree(BitSet taken, int first, int last) {
        return taken.get(first, last + 1).isEmpty();
    }

    /** Authors interrupt a quotation, and leave sentences out. */
    private static boolean continues(Alignment before, Alignment next) {
        int dropped = next.firstPlace() - before.lastPlace();
        return before.source() == next.source()
                && next.first() - before.last() <= MOST_ADDED
                && dropped > 0
                && dropped <= MOST_DROPPED;
    }

    private static Alignment joined(List<Alignment> parts) {
        double score = JOIN;
        for (Alignment part : parts) {
            score += part.score() - JOIN;
        }
        return Alignment.of(
                parts.getFirst().source(),
                Ints.concat(parts.stream().map(Alignment::positions).toArray(int[][]::new)),
                Ints.concat(parts.stream().map(Alignment::places).toArray(int[][]::new)),
                Math.max(
                        score,
                        parts.stream().mapToDouble(Alignment::score).max().orElseThrow()));
    }
}
