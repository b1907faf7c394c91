package firth.parallels;

/**
 * Gathers seeds that lie near one diagonal: whose places in the source and in the text differ by about the same amount.
 * Chance scatters seeds, and a quotation lines them up.
 */
final class Diagonals {
    private static final int BAND_BITS = 3;
    /** Only the last few words' seeds matter, so the bands can share a small table. */
    private static final int SLOTS = 1 << 11;

    private static final int REMEMBERED_WORDS = 16;

    private final int[] bands = new int[SLOTS];
    private final long[] times = new long[SLOTS];
    private final int[] recentWords = new int[SLOTS];
    private long now;

    /** Moves on to the text's next word. */
    void step() {
        now++;
    }

    /** Forgets all seeds, before another document. */
    void clear() {
        now += REMEMBERED_WORDS;
    }

    /** Adds a seed that ends at the current word. Returns the words of all the recent seeds near it, as bits. */
    int add(int diagonal, int words) {
        // Each seed enters two bands, so that two near a border meet in one.
        return addToBand(diagonal >> BAND_BITS, words) | addToBand((diagonal >> BAND_BITS) + 1, words);
    }

    private int addToBand(int band, int words) {
        int slot = band & (SLOTS - 1);
        long age = now - times[slot];
        int before = bands[slot] == band && age < REMEMBERED_WORDS ? recentWords[slot] << age : 0;
        bands[slot] = band;
        times[slot] = now;
        recentWords[slot] = (before | words) & ((1 << REMEMBERED_WORDS) - 1);
        return recentWords[slot];
    }
}
