package firth.text;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * Numbers distinct tokens in order of first sight, and counts them. Unlike a map of Strings it finds a token from a
 * buffer, and keeps all spellings in one array, which is what makes encoding fast.
 */
final class Lexicon {
    private char[] spellings = new char[1 << 8];
    private final IntArrayList ends = IntArrayList.of(0);
    private int[] counts = new int[1 << 5];
    /** Open addressing. A used slot holds the token's hash in its high half and its number + 1 in its low half. */
    private long[] slots = new long[1 << 6];

    int size() {
        return ends.size() - 1;
    }

    int count(int id) {
        return counts[id];
    }

    String word(int id) {
        return new String(spellings, ends.getInt(id), ends.getInt(id + 1) - ends.getInt(id));
    }

    /** Counts one occurrence of a token, and returns its number. */
    int add(char[] token, int length) {
        return add(token, 0, length, 1);
    }

    /** Adds another lexicon's counts, and returns the number here of each of its tokens. */
    int[] addAll(Lexicon other) {
        int[] ids = new int[other.size()];
        Arrays.setAll(
                ids, id -> add(other.spellings, other.ends.getInt(id), other.ends.getInt(id + 1), other.counts[id]));
        return ids;
    }

    /** A token's number, or -1. */
    int find(String token) {
        char[] text = token.toCharArray();
        return (int) slots[slot(text, 0, text.length, hash(text, 0, text.length))] - 1;
    }

    private static int hash(char[] text, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 92_821 * hash + text[i];
        }
        return HashCommon.mix(hash);
    }

    /** The slot that holds a token, or else the free one where it belongs. */
    private int slot(char[] text, int from, int to, int hash) {
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int id = (int) slots[slot] - 1;
            if ((int) (slots[slot] >> 32) == hash
                    && Arrays.equals(spellings, ends.getInt(id), ends.getInt(id + 1), text, from, to)) {
                break;
            }
        }
        return slot;
    }

    private int add(char[] text, int from, int to, int occurrences) {
        int hash = hash(text, from, to);
        int slot = slot(text, from, to, hash);
        if (slots[slot] != 0) {
            int known = (int) slots[slot] - 1;
            counts[known] += occurrences;
            return known;
        }
        int id = size();
        int start = ends.getInt(id);
        spellings = CharArrays.grow(spellings, start + to - from);
        System.arraycopy(text, from, spellings, start, to - from);
        ends.add(start + to - from);
        counts = IntArrays.grow(counts, id + 1);
        counts[id] = occurrences;
        slots[slot] = (long) hash << 32 | (id + 1);
        if (2 * size() > slots.length) {
            rehash();
        }
        return id;
    }

    private void rehash() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >> 32) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
