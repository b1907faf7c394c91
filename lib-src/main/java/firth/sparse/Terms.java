package firth.sparse;

import com.google.common.base.Suppliers;
import firth.core.FirthException;
import firth.internal.index.Excerpts;
import firth.internal.index.Keys;
import firth.internal.index.SparseMatrix;
import firth.internal.runtime.Heap;
import firth.space.Space;
import firth.text.Corpus;
import firth.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Documents as sequences of terms, which may be words, stems or word pairs, and the classic ways to weigh them.
 *
 * <pre>{@code
 * SparseSpace tfIdf = Terms.of(corpus).tfIdf();
 * Space bm25 = Terms.of(corpus).stems(Stems::latin).bm25();
 * }</pre>
 */
public final class Terms {
    private final Keys keys;
    private final int termCount;
    private final IntFunction<String> names;
    private final IntFunction<int[]> sequences;
    private final String method;
    private final TermSearch search;

    private Terms(
            Keys keys,
            int termCount,
            IntFunction<String> names,
            IntFunction<int[]> sequences,
            String method,
            TermSearch search) {
        this.search = search;
        this.keys = keys;
        this.termCount = termCount;
        this.names = names;
        this.sequences = sequences;
        this.method = method;
    }

    /**
     * Each document's words. A document with none is left out.
     *
     * @param corpus the documents
     */
    public static Terms of(Corpus corpus) {
        IntPredicate hasWords = d -> corpus.length(d) > 0;
        int[] kept = IntStream.range(0, corpus.size()).filter(hasWords).toArray();
        Vocabulary vocabulary = corpus.vocabulary();
        return new Terms(
                Keys.ofDocuments(corpus.documents(), hasWords),
                vocabulary.size(),
                vocabulary::word,
                row -> corpus.tokenIds(kept[row]),
                "words",
                new TermSearch(
                        new Excerpts(corpus.documents(), corpus.tokenizer()),
                        List::copyOf,
                        vocabulary::id,
                        () -> vocabulary.words(vocabulary.size())));
    }

    /**
     * Merges the terms that have the same stem.
     *
     * @param stem such as {@code Stems::latin}, or a lambda from a word to its stem
     */
    public Terms stems(UnaryOperator<String> stem) {
        return replace(term -> List.of(stem.apply(term)), "stems");
    }

    /**
     * Each run of this many letters in a term, with _ for its two ends. Runs survive inflection and misreadings.
     *
     * @param length the letters in a run, such as 5
     */
    public Terms letters(int length) {
        FirthException.atLeast(1, "The number of letters", length);
        return replace(
                term -> {
                    int[] letters = ("_" + term + "_").codePoints().toArray();
                    int run = Math.min(length, letters.length);
                    return IntStream.rangeClosed(0, letters.length - run)
                            .mapToObj(at -> new String(letters, at, run))
                            .toList();
                },
                "runs of " + length + " letters");
    }

    private Terms replace(Function<String, List<String>> replacements, String newMethod) {
        Object2IntMap<String> ids = new Object2IntLinkedOpenHashMap<>();
        int[][] parts = new int[termCount][];
        Arrays.setAll(
                parts,
                term -> replacements.apply(names.apply(term)).stream()
                        .mapToInt(part -> ids.computeIfAbsent(part, _ -> ids.size()))
                        .toArray());
        IntFunction<int[]> replaced = row -> {
            IntArrayList sequence = new IntArrayList();
            for (int term : sequences.apply(row)) {
                sequence.addElements(sequence.size(), parts[term]);
            }
            return sequence.toIntArray();
        };
        List<String> newNames = List.copyOf(ids.keySet());
        UnaryOperator<List<String>> step = terms ->
                terms.stream().flatMap(replacements.andThen(List::stream)).toList();
        return new Terms(
                keys,
                ids.size(),
                newNames::get,
                replaced,
                newMethod,
                search.then(step, idsOf(newNames::get, ids.size())));
    }

    /** Finds terms by name. Its map is built by the first search. */
    private static ToIntFunction<String> idsOf(IntFunction<String> names, int count) {
        Supplier<Object2IntMap<String>> ids = Suppliers.memoize(() -> {
            Object2IntMap<String> map = new Object2IntOpenHashMap<>(count);
            IntStream.range(0, count).forEach(id -> map.put(names.apply(id), id));
            return map;
        });
        return term -> ids.get().getOrDefault(term, -1);
    }

    /** Each two neighbouring terms as one. */
    public Terms pairs() {
        int[] lengths = IntStream.range(0, keys.size())
                .map(row -> sequences.apply(row).length)
                .toArray();
        long tokens = Arrays.stream(lengths).asLongStream().sum();
        Heap.requireFloats(tokens + keys.size(), 5, "Listing word pairs", "Use less text");
        Phrases phrases = Phrases.of(new WordIndex(keys.size(), sequences, tokens, termCount, 1), 2);
        int[][] pairs = new int[keys.size()][];
        for (int row = 0, at = 1; row < pairs.length; at += lengths[row++] + 1) {
            pairs[row] = Arrays.copyOfRange(phrases.ids, at, at + Math.max(0, lengths[row] - 1));
        }
        IntFunction<String> pairNames = phrases.names(names);
        return new Terms(
                keys,
                phrases.count,
                pairNames,
                row -> pairs[row],
                "pairs of " + method,
                search.then(Terms::pairsOf, idsOf(pairNames, phrases.count)));
    }

    private static List<String> pairsOf(List<String> terms) {
        return IntStream.range(1, terms.size())
                .mapToObj(i -> terms.get(i - 1) + " " + terms.get(i))
                .toList();
    }

    private SparseMatrix counts() {
        return SparseMatrix.count(keys.size(), termCount, (row, terms) -> terms.addElements(0, sequences.apply(row)));
    }

    /** Weighs a term by (1 + log count) times (1 + log((1 + documents) / (1 + documents with it))). */
    public SparseSpace tfIdf() {
        SparseMatrix counts = counts();
        double[] idf = Arrays.stream(counts.rowsHaving())
                .mapToDouble(having -> TfIdf.idf(having, keys.size()))
                .toArray();
        SparseMatrix weights = counts.weigh((_, term, count) -> TfIdf.tf(count) * idf[term]);
        return new SparseSpace(keys, weights, names, "TF-IDF of " + method, search);
    }

    /** BM25 with its usual settings. The first document is a query for the second, so similarity is not symmetric. */
    public Space bm25() {
        return bm25(1.2);
    }

    /**
     * BM25 with another k1: the count at which a term has half the weight that it can reach.
     *
     * @param saturation k1, which is usually 1.2
     * @throws FirthException if it is not from 0 to 1000
     */
    public Space bm25(double saturation) {
        if (!(saturation >= 0 && saturation <= 1000)) {
            throw new FirthException("BM25's k1 must be from 0 to 1000, but is " + saturation + ".");
        }
        return new Bm25(keys, counts(), saturation, "BM25 of " + method, search);
    }
}
