package firth.text;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * A corpus's distinct tokens, numbered from the most frequent; equal counts keep their order of first sight. So "the
 * 10,000 commonest words" and "the words seen five times" are both just the ids below some limit.
 */
public final class Vocabulary implements Tabular {
    private final Lexicon lexicon;
    private final int[] byFrequency;

    Vocabulary(Lexicon lexicon) {
        this.lexicon = lexicon;
        long[] order = new long[lexicon.size()];
        Arrays.setAll(order, this::sortKey);
        Arrays.sort(order);
        byFrequency = Arrays.stream(order).mapToInt(entry -> (int) entry).toArray();
    }

    private long sortKey(int number) {
        return (long) -lexicon.count(number) << 32 | number;
    }

    /** For each of the lexicon's numbers, the id in this vocabulary. */
    int[] renumbering() {
        int[] ids = new int[size()];
        for (int id = 0; id < ids.length; id++) {
            ids[byFrequency[id]] = id;
        }
        return ids;
    }

    /** The number of distinct tokens. */
    public int size() {
        return byFrequency.length;
    }

    /** The word with this id. The commonest has 0. */
    public String word(int id) {
        return lexicon.word(byFrequency[id]);
    }

    /**
     * A word's id, or -1 if the corpus lacks it.
     *
     * @param word a token, spelt as the tokenizer gives it
     */
    public int id(String word) {
        int number = lexicon.find(word);
        return number < 0
                ? -1
                : IntArrays.binarySearch(byFrequency, number, (a, b) -> Long.compare(sortKey(a), sortKey(b)));
    }

    /** How often the word with this id occurs. */
    public int count(int id) {
        return lexicon.count(byFrequency[id]);
    }

    /** The commonest words, at most {@code limit} of them. */
    public List<String> words(int limit) {
        return IntStream.range(0, Math.min(limit, size())).mapToObj(this::word).toList();
    }

    /** How many words occur at least {@code minCount} times. */
    public int sizeAt(int minCount) {
        int size = 0;
        while (size < size() && count(size) >= minCount) {
            size++;
        }
        return size;
    }

    @Override
    public Table toTable() {
        return TableBuilder.ofPositions("The words, the commonest first", size())
                .text("Word", this::word)
                .whole("Count", this::count)
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
