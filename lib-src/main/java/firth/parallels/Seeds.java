package firth.parallels;

import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * Where the sources have each seed: a few stems that are rare together. A seed is two stems near each other, in either
 * order, or else a run of commoner ones.
 */
final class Seeds {
    /** Receives a seed. Bit k of {@code words} says that it holds the word k places before its last. */
    interface Reader {
        void accept(long seed, int words);
    }

    /** The farthest that the two stems of a pair stand apart. */
    static final int REACH = 3;

    private static final int LONGEST_RUN = 12;
    /** A formula's further places are not listed, so it costs no more than any other seed. */
    private static final int MOST_PLACES = 12;

    private final Evidence evidence;
    private final double rare;

    // A linked list of places for each seed. Entry 0 ends them all.
    private final Long2IntMap latest;
    private final IntArrayList places = IntArrayList.of(0);
    private final IntArrayList earlier = IntArrayList.of(0);

    Seeds(Evidence evidence) {
        this.evidence = evidence;
        int[] stems = evidence.sourceStems;
        rare = evidence.rareInSources();
        latest = new Long2IntOpenHashMap(2 * stems.length);
        for (int at = 0; at < stems.length; at++) {
            int place = at;
            endingAt(stems, at, (seed, _) -> add(seed, place));
            Workers.stopIfInterrupted();
        }
    }

    private void add(long seed, int place) {
        int count = 0;
        for (int entry = first(seed); entry != 0; entry = next(entry)) {
            count++;
        }
        if (count < MOST_PLACES) {
            earlier.add(latest.put(seed, places.size()));
            places.add(place);
        }
    }

    /** Lists the seeds whose last word is at this position. */
    void endingAt(int[] stems, int last, Reader reader) {
        if (stems[last] < 0) {
            return;
        }
        double own = evidence.ofStem(stems[last]);
        for (int back = 1; back <= Math.min(REACH, last); back++) {
            int other = stems[last - back];
            if (other >= 0 && own + evidence.ofStem(other) >= rare) {
                reader.accept((long) Math.min(other, stems[last]) << 32 | Math.max(other, stems[last]), 1 | 1 << back);
            }
        }
        long run = stems[last];
        double sum = own;
        for (int back = 1; back < LONGEST_RUN && back <= last && stems[last - back] >= 0; back++) {
            run = HashCommon.murmurHash3(run + 1) + stems[last - back];
            sum += evidence.ofStem(stems[last - back]);
            if (sum >= rare) {
                if (back > 1) {
                    reader.accept(run, (2 << back) - 1);
                }
                return;
            }
        }
    }

    /** The first entry of a seed's list, or 0. */
    int first(long seed) {
        return latest.get(seed);
    }

    int next(int entry) {
        return earlier.getInt(entry);
    }

    int place(int entry) {
        return places.getInt(entry);
    }
}
