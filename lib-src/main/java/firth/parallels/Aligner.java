package firth.parallels;

import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows a local alignment from one linked word. It is Smith and Waterman's idea with two changes: only the cells near
 * the best path are filled, and a path may step back in the source, so that words can change places.
 */
final class Aligner {
    /** A word linked to a place, with the best path that leads to it. */
    private record Link(
            int position,
            int place,
            double own,
            double score,
            @Nullable Link before) {
        boolean followsGap() {
            return before != null && Math.abs(position - before.position) + Math.abs(place - before.place) > 2;
        }
    }

    // Costs, in the units of Evidence: for each link, for a gap, for each word of it, and for a step back.
    private static final double NEXT = 0.8;
    private static final double GAP = 2;
    private static final double SKIPPED = 0.7;
    private static final double BACK = 1.5;

    /** Some word near a passage often matches by chance, so a last word after a gap must add this much. */
    private static final double STRAY = 2;

    /** A path is given up when it falls this far below the best. */
    private static final double DROP = 12;

    // The longest steps from one link to the next, in words.
    private static final int FARTHEST = 9;
    private static final int FARTHEST_BACK = 5;

    private final Evidence evidence;
    private final Reading text;
    private final boolean bySpelling;

    /** Comparing the words' spellings as well as their stems takes several times as long. */
    Aligner(Evidence evidence, Reading text, boolean bySpelling) {
        this.evidence = evidence;
        this.text = text;
        this.bySpelling = bySpelling;
    }

    private double worth(int position, int place) {
        if (text.stems[position] == evidence.sourceStems[place]) {
            return evidence.ofSameStem(text, position, place);
        }
        return bySpelling ? evidence.ofNearSpelling(text, position, place) : 0;
    }

    /** Finds the passage's end, and then aligns all of it backwards from there. */
    Alignment through(int position, int place) {
        int source = evidence.sources.documentAt(place);
        Link end = grow(position, place, 1, source);
        Link start = grow(end.position, end.place, -1, source);
        // The path is cut where it does best, since its first links may have been chance.
        IntArrayList positions = new IntArrayList();
        IntArrayList places = new IntArrayList();
        double best = Double.NEGATIVE_INFINITY;
        int length = 0;
        for (Link link = start; link != null; link = link.before) {
            positions.add(link.position);
            places.add(link.place);
            if (start.score - link.score + link.own > best) {
                best = start.score - link.score + link.own;
                length = positions.size();
            }
        }
        positions.size(length);
        places.size(length);
        // Set phrases lower the score only now, or the path would step round their words.
        for (int i = 1; i < length; i++) {
            int at = places.getInt(i);
            if (at == places.getInt(i - 1) + 1) {
                best -= Math.clamp(worth(positions.getInt(i), at) - NEXT, 0, evidence.expected(at));
            }
        }
        return Alignment.of(source, positions.toIntArray(), places.toIntArray(), best);
    }

    /** The last link of the best path in a direction, 1 or -1. */
    private Link grow(int position, int place, int direction, int source) {
        double own = worth(position, place);
        Link best = new Link(position, place, own, own, null);
        List<Link> open = new ArrayList<>(List.of(best));
        for (int at = position + direction; at >= 0 && at < text.stems.length && !open.isEmpty(); at += direction) {
            Link link = bestLink(at, open, direction, source);
            if (link != null) {
                open.add(link);
                best = link.score > best.score + (link.followsGap() ? STRAY : 0) ? link : best;
            }
            int here = at;
            double floor = best.score - DROP;
            open.removeIf(old -> Math.abs(here - old.position) >= FARTHEST
                    || old.score - SKIPPED * Math.abs(here - old.position) < floor);
            Workers.stopIfInterrupted();
        }
        return best;
    }

    /** The best way to link one more word to a path that is still open. */
    private @Nullable Link bestLink(int position, List<Link> open, int direction, int source) {
        int low = Integer.MAX_VALUE;
        int high = 0;
        for (Link link : open) {
            low = Math.min(low, link.place - (direction > 0 ? FARTHEST_BACK : FARTHEST));
            high = Math.max(high, link.place + (direction > 0 ? FARTHEST : FARTHEST_BACK));
        }
        Link best = null;
        int end = Math.min(high + 1, evidence.sources.end(source));
        for (int place = Math.max(low, evidence.sources.start(source)); place < end; place++) {
            double own = worth(position, place);
            for (int i = 0; own > 0 && i < open.size(); i++) {
                Link before = open.get(i);
                double score = before.score + own - cost(before, position, place, direction);
                if ((best == null || score > best.score) && !uses(before, place)) {
                    best = new Link(position, place, own, score, before);
                }
            }
        }
        return best;
    }

    private double cost(Link before, int position, int place, int direction) {
        int added = (position - before.position) * direction - 1;
        int dropped = (place - before.place) * direction - 1;
        if (added == 0 && dropped == 0) {
            return NEXT;
        }
        if (dropped < 0) {
            return GAP + BACK + SKIPPED * (added - dropped - 2);
        }
        // Words replaced one for one keep to the diagonal, which chance does less often.
        return GAP + SKIPPED * (Math.max(added, dropped) + (added == dropped ? 0 : 1));
    }

    /** A word of the source can be quoted only once. */
    private static boolean uses(Link path, int place) {
        Link link = path;
        for (int steps = 0; link != null && steps < 2 * FARTHEST; steps++, link = link.before) {
            if (link.place == place) {
                return true;
            }
        }
        return false;
    }
}
