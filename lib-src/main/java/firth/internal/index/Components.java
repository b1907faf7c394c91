package firth.internal.index;

import java.util.stream.IntStream;

/** Numbered items that are joined into groups, two at a time. */
public final class Components {
    private final int[] leader;

    public Components(int items) {
        leader = IntStream.range(0, items).toArray();
    }

    public void join(int first, int second) {
        leader[groupOf(first)] = groupOf(second);
    }

    /** One item of the group, which stands for it. */
    public int groupOf(int item) {
        int at = item;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }
}
