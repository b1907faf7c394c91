package firth.parallels;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import firth.internal.runtime.Workers;
import firth.text.Vocabulary;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The baseline: runs of words that a text and a source have exactly alike, each as long as it goes. */
final class SharedRuns {
    /** A formula's further places are not listed, or its matches would grow with the square of the text. */
    private static final int MOST_PLACES = 32;

    private final Sources sources;
    private final int length;
    private final int[] sameWord;
    private final ListMultimap<Long, Integer> places = ArrayListMultimap.create();

    SharedRuns(Sources sources, Vocabulary quoting, int length) {
        this.sources = sources;
        this.length = length;
        sameWord = sources.idsOf(quoting);
        for (int at = 0; at <= sources.words.length - length; at++) {
            List<Integer> listed = places.get(hash(sources.words, at));
            if (listed.size() < MOST_PLACES) {
                listed.add(at);
            }
            Workers.stopIfInterrupted();
        }
    }

    private long hash(int[] words, int start) {
        long hash = 0;
        for (int at = start; at < start + length; at++) {
            hash = HashCommon.mix(hash + words[at] + 1);
        }
        return hash;
    }

    List<Alignment> in(int[] text, int limit) {
        int[] words = Arrays.stream(text).map(word -> sameWord[word]).toArray();
        List<Alignment> runs = new ArrayList<>();
        List<Alignment> current = new ArrayList<>();
        for (int position = 0; position <= words.length - length; position++) {
            int at = position;
            current.removeIf(run -> run.last() < at + length - 1);
            for (int place : places.get(hash(words, at))) {
                if (place < limit && current.stream().noneMatch(run -> run.covers(at, place))) {
                    int source = sources.documentAt(place);
                    int differs = Arrays.mismatch(words, at, words.length, sources.words, place, sources.end(source));
                    int shared = differs < 0 ? words.length - at : differs;
                    if (shared >= length) {
                        current.add(Alignment.of(source, range(at, shared), range(place, shared), shared));
                    }
                }
            }
            // A run that lies inside another is no further match.
            current.stream()
                    .max(Comparator.comparingInt(Alignment::last))
                    .filter(run -> runs.isEmpty() || run.last() > runs.getLast().last())
                    .ifPresent(runs::add);
            Workers.stopIfInterrupted();
        }
        return runs;
    }

    private static int[] range(int start, int count) {
        return IntStream.range(start, start + count).toArray();
    }
}
