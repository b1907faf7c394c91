package firth.parallels;

import firth.internal.runtime.Heap;
import firth.text.Corpus;
import firth.text.Vocabulary;
import java.util.Arrays;

/** The documents that may be quoted, as one long row of word ids. */
final class Sources {
    final Corpus corpus;
    final int[] words;

    /** Document d has the positions from {@code starts[d]} up to {@code starts[d + 1]}. */
    private final int[] starts;

    Sources(Corpus corpus) {
        Heap.requireFloats(
                corpus.tokenCount(), 40, "Indexing these sources", "Search a few at a time, or swap the two corpora");
        this.corpus = corpus;
        words = new int[(int) corpus.tokenCount()];
        starts = new int[corpus.size() + 1];
        for (int d = 0; d < corpus.size(); d++) {
            System.arraycopy(corpus.tokenIds(d), 0, words, starts[d], corpus.length(d));
            starts[d + 1] = starts[d] + corpus.length(d);
        }
    }

    /** For each word of another vocabulary, its id here, or -1. */
    int[] idsOf(Vocabulary other) {
        int[] ids = new int[other.size()];
        Arrays.fill(ids, -1);
        for (int word = 0; word < corpus.vocabulary().size(); word++) {
            int twin = other.id(corpus.vocabulary().word(word));
            if (twin >= 0) {
                ids[twin] = word;
            }
        }
        return ids;
    }

    int start(int document) {
        return starts[document];
    }

    int end(int document) {
        return starts[document + 1];
    }

    int documentAt(int position) {
        int found = Arrays.binarySearch(starts, position);
        int document = found < 0 ? -found - 2 : found;
        while (end(document) == position) { // an empty one
            document++;
        }
        return document;
    }
}
