package firth.sparse;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Documents' tokens in one array, and where in it each word occurs. */
final class WordIndex {
    /** The word that fills the gaps around the documents. Its id follows the vocabulary's. */
    final int gap;

    final int[] text;

    /** The positions of word w, in order, are the {@code places} from {@code starts[w]} up to {@code starts[w + 1]}. */
    final int[] starts;

    final int[] places;

    /** The documents have {@code tokens} tokens in all, whose ids are below {@code words}. */
    WordIndex(int documents, IntFunction<int[]> document, long tokens, int words, int gapLength) {
        gap = words;
        text = new int[Math.toIntExact(tokens + (documents + 1L) * gapLength)];
        Arrays.fill(text, gap);
        for (int d = 0, at = gapLength; d < documents; d++) {
            int[] ids = document.apply(d);
            System.arraycopy(ids, 0, text, at, ids.length);
            at += ids.length + gapLength;
        }
        starts = starts(text, words + 1);
        places = places(text, starts.clone());
    }

    private static int[] starts(int[] text, int words) {
        int[] starts = new int[words + 1];
        for (int word : text) {
            starts[word + 1]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        return starts;
    }

    private static int[] places(int[] text, int[] next) {
        int[] places = new int[text.length];
        for (int at = 0; at < text.length; at++) {
            places[next[text[at]]++] = at;
        }
        return places;
    }
}
