package firth.sparse;

import firth.internal.runtime.Workers;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Numbers the distinct phrases of one length. A phrase is a word and then a shorter phrase, so a walk through one word's
 * places numbers all phrases that start with it. That needs no hash table, and cores can share out the words.
 */
final class Phrases {
    /** The number of the phrase that starts at each position. */
    final int[] ids;

    final int count;

    private final WordIndex index;
    private final int length;

    private Phrases(WordIndex index, int length, int[] ids, int count) {
        this.index = index;
        this.length = length;
        this.ids = ids;
        this.count = count;
    }

    static Phrases of(WordIndex index, int length) {
        Phrases phrases = new Phrases(index, 1, index.text, index.gap + 1);
        while (phrases.length < length) {
            phrases = phrases.longer();
        }
        return phrases;
    }

    private Phrases longer() {
        int[] longer = new int[ids.length];
        int[] before = new int[index.gap + 2];
        int shares = Math.min(Workers.cores(), 4);
        Workers.forEach(shares, share -> {
            int[] numbers = new int[count];
            for (int word = share, used = 0; word <= index.gap; word += shares) {
                before[word + 1] = number(word, numbers, used, longer);
                used += before[word + 1];
            }
        });
        Arrays.parallelPrefix(before, Integer::sum);
        for (int at = 0; at < longer.length; at++) {
            longer[at] += before[index.text[at]];
        }
        return new Phrases(index, length + 1, longer, before[index.gap + 1]);
    }

    /**
     * Numbers the phrases that start with a word from 0, and returns how many there are. {@code numbers} is indexed by the
     * rest of the phrase; its entries up to {@code used} are left over from earlier words.
     */
    private int number(int word, int[] numbers, int used, int[] longer) {
        int last = used;
        for (int i = index.starts[word]; i < index.starts[word + 1]; i++) {
            int at = index.places[i];
            int rest = ids[Math.min(at + 1, ids.length - 1)];
            if (numbers[rest] <= used) {
                numbers[rest] = ++last;
            }
            longer[at] = numbers[rest] - used - 1;
        }
        return last - used;
    }

    /** Spells each phrase from a place where it occurs. */
    IntFunction<String> names(IntFunction<String> wordName) {
        int[] examples = new int[count];
        for (int at = 0; at + length <= ids.length; at++) {
            examples[ids[at]] = at;
        }
        // Copies of the fields, so that the names keep no other array from being freed.
        int[] text = index.text;
        int gap = index.gap;
        int words = length;
        return phrase -> Arrays.stream(text, examples[phrase], examples[phrase] + words)
                .filter(word -> word != gap)
                .mapToObj(wordName)
                .collect(Collectors.joining(" "));
    }
}
