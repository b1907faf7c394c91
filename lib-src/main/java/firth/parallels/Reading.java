package firth.parallels;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A row of words, with all that an alignment asks of each laid out in the order of the text. */
final class Reading {
    private static final int AROUND = 200;

    /** A page about angels says "angel" often, and so proves little by it. The most rarity, by other uses around. */
    private static final double[] LIMITS = IntStream.rangeClosed(0, 2 * AROUND)
            .mapToDouble(others -> StrictMath.log(2.0 * AROUND / others))
            .toArray();

    final int[] words;
    /** -1 where the sources lack the stem. */
    final int[] stems;
    /** The log of how unlikely each word's stem is at its place. */
    final float[] rarity;

    Reading(int[] words, int[] stems, IntToDoubleFunction rarityOfStem) {
        this.words = words;
        this.stems = stems;
        rarity = new float[words.length];
        Int2IntOpenHashMap near = new Int2IntOpenHashMap();
        for (int at = -AROUND; at < stems.length; at++) {
            if (at + AROUND < stems.length) {
                near.addTo(stems[at + AROUND], 1);
            }
            if (at > AROUND) {
                near.addTo(stems[at - AROUND - 1], -1);
            }
            if (at >= 0 && stems[at] >= 0) {
                rarity[at] = (float) Math.min(rarityOfStem.applyAsDouble(stems[at]), LIMITS[near.get(stems[at]) - 1]);
            }
        }
    }
}
