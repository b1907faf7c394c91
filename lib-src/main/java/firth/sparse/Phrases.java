package firth.sparse;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntFunction;

/** Numbers sequences of words as they are met. A single word keeps its own id. */
final class Phrases {
    private final int words;
    private final IntFunction<String> wordName;
    private final Long2IntOpenHashMap ids;
    /** For each phrase, the phrase without its last word in the high half, and that word in the low half. */
    private final LongArrayList parts = new LongArrayList();

    Phrases(int words, IntFunction<String> wordName, int expected) {
        this.words = words;
        this.wordName = wordName;
        ids = new Long2IntOpenHashMap(expected);
        ids.defaultReturnValue(-1);
    }

    /** The id of the words from {@code from} up to {@code to}. */
    int of(int[] tokens, int from, int to) {
        int phrase = tokens[from];
        for (int at = from + 1; at < to; at++) {
            long key = (long) phrase << 32 | tokens[at];
            phrase = ids.putIfAbsent(key, size());
            if (phrase < 0) {
                phrase = size();
                parts.add(key);
            }
        }
        return phrase;
    }

    int size() {
        return words + parts.size();
    }

    /** Spells the phrases, and frees the table that numbered them: no more can be added. */
    IntFunction<String> names() {
        ids.clear();
        ids.trim();
        return this::name;
    }

    private String name(int phrase) {
        if (phrase < words) {
            return wordName.apply(phrase);
        }
        long key = parts.getLong(phrase - words);
        return name((int) (key >> 32)) + " " + wordName.apply((int) key);
    }
}
