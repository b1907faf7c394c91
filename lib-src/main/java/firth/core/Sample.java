package firth.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random samples that are the same on every run. */
public final class Sample {
    private Sample() {}

    /**
     * Draws items without putting them back: {@code Sample.of(pairs, 1000, 1)}.
     *
     * @param items what to draw from
     * @param count how many to draw; if there are fewer items, all of them are shuffled
     * @param seed any number; the same one gives the same sample
     * @return the items drawn, in random order
     */
    public static <T> List<T> of(List<T> items, int count, long seed) {
        FirthException.atLeast(0, "The sample size", count);
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, new Random(seed));
        return List.copyOf(shuffled.subList(0, Math.min(count, items.size())));
    }
}
