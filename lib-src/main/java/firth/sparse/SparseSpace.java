package firth.sparse;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.index.Keys;
import firth.internal.index.SparseMatrix;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.space.Ranking;
import firth.space.Space;
import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2DoubleMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * Keys with long, mostly empty vectors, compared by their cosine. Each dimension is a context with a name, so a
 * similarity can be explained.
 *
 * <pre>{@code
 * SparseSpace words = Contexts.bag(5).count(corpus, 10_000).ppmi();
 * words.sharedContexts("actor", "actress", 10)
 * }</pre>
 */
public final class SparseSpace implements Space, Tabular {
    private final Keys keys;
    private final SparseMatrix matrix;
    private final IntFunction<String> contextName;
    private final String method;
    private final @Nullable TermSearch search;
    private final double[] inverseLengths;
    private @Nullable SparseMatrix byContext;
    private @Nullable Object2IntMap<String> keysWith;

    SparseSpace(Keys keys, SparseMatrix matrix, IntFunction<String> contextName, String method) {
        this(keys, matrix, contextName, method, null);
    }

    SparseSpace(
            Keys keys,
            SparseMatrix matrix,
            IntFunction<String> contextName,
            String method,
            @Nullable TermSearch search) {
        this.search = search;
        this.keys = keys;
        this.matrix = matrix;
        this.contextName = contextName;
        this.method = method;
        inverseLengths = Arrays.stream(matrix.rowSums(value -> value * value))
                .map(squares -> squares == 0 ? 0 : 1 / Math.sqrt(squares))
                .toArray();
    }

    @Override
    public List<String> keys() {
        return keys.names();
    }

    @Override
    public int indexOf(String key) {
        return keys.indexOf(key);
    }

    @Override
    public String label(String key) {
        return keys.label(key);
    }

    @Override
    public List<String> leftOut() {
        return keys.leftOut();
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    /** The tokenizer that made the keys, if they are words. */
    public Optional<Tokenizer> tokenizer() {
        return keys.tokenizer();
    }

    /** How the vectors were made, such as "bag contexts, window 5, PPMI". */
    public String method() {
        return method;
    }

    /** The transposed matrix: for each context, the keys that have it. It is built when first needed. */
    private synchronized SparseMatrix byContext() {
        if (byContext == null) {
            byContext = matrix.transpose();
        }
        return byContext;
    }

    /**
     * A copy of the key's counts or weights, before they are normalised.
     *
     * @param key a word or an id
     * @throws FirthException if it is not in this Space
     */
    public Object2DoubleMap<String> vector(String key) {
        int row = require(key);
        Object2DoubleMap<String> vector = new Object2DoubleLinkedOpenHashMap<>();
        for (int cell = matrix.start(row); cell < matrix.start(row + 1); cell++) {
            vector.put(contextName.apply(matrix.column(cell)), matrix.value(cell));
        }
        return vector;
    }

    /**
     * The key's contexts by number, in ascending order. With {@link #weights} it is a quicker form of {@link #vector}.
     *
     * @param key a word or an id
     */
    public int[] contextIds(String key) {
        return matrix.columns(require(key));
    }

    /**
     * The key's count or weight for each of its {@link #contextIds}.
     *
     * @param key a word or an id
     */
    public float[] weights(String key) {
        return matrix.values(require(key));
    }

    /**
     * What a Space of documents would count in some tokens: the words themselves, or their stems, letter runs or pairs.
     *
     * @param tokens neighbouring tokens, as the corpus's tokenizer gives them
     */
    public List<String> termsOf(List<String> tokens) {
        return search == null ? List.copyOf(tokens) : search.termsOf().apply(tokens);
    }

    /**
     * How many keys have a context. In a Space of documents, that is a term's document frequency.
     *
     * @param context one that {@link #contexts} or {@link #sharedContexts} lists; any other gives 0
     */
    public synchronized int keysWith(String context) {
        if (keysWith == null) {
            int[] having = matrix.rowsHaving();
            keysWith = new Object2IntOpenHashMap<>();
            for (int id = 0; id < having.length; id++) {
                if (having[id] > 0) {
                    keysWith.put(contextName.apply(id), having[id]);
                }
            }
        }
        return keysWith.getInt(context);
    }

    /**
     * The key's heaviest contexts.
     *
     * @param key a word or an id
     * @param count how many to list
     * @throws FirthException if it is not in this Space
     */
    public Ranking contexts(String key, int count) {
        return Ranking.top("Contexts of " + label(key), vector(key), count);
    }

    /**
     * The contexts that add most to a similarity. The scores of all shared contexts add up to it.
     *
     * @param first a word or an id
     * @param second another
     * @param count how many contexts to list
     * @throws FirthException if either is not in this Space
     */
    public Ranking sharedContexts(String first, String second, int count) {
        IntArrayList contexts = new IntArrayList();
        double[] terms = terms(require(first), require(second), contexts);
        String caption = "Shared by " + label(first) + " and " + label(second);
        return Ranking.top(caption, terms, count, i -> contextName.apply(contexts.getInt(i)), name -> name);
    }

    @Override
    public double similarity(String first, String second) {
        return Math.min(
                1,
                Arrays.stream(terms(require(first), require(second), new IntArrayList()))
                        .sum());
    }

    /** The non-zero terms of a cosine, found by walking along both rows. Their contexts are added to the list. */
    private double[] terms(int a, int b, IntArrayList contexts) {
        DoubleArrayList terms = new DoubleArrayList();
        double scale = inverseLengths[a] * inverseLengths[b];
        for (int i = matrix.start(a), j = matrix.start(b); i < matrix.start(a + 1) && j < matrix.start(b + 1); ) {
            int order = Integer.compare(matrix.column(i), matrix.column(j));
            if (order == 0) {
                contexts.add(matrix.column(i));
                terms.add((double) matrix.value(i) * matrix.value(j) * scale);
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return terms.toDoubleArray();
    }

    @Override
    public double[] similarities(String query) {
        int row = require(query);
        return cosines(matrix.times(row, byContext()), inverseLengths[row]);
    }

    /** The text is weighed by TF-IDF, also if this Space's own weights have been changed since. */
    @Override
    public double[] textSimilarities(String text) {
        if (search == null) {
            return Space.super.textSimilarities(text);
        }
        Int2DoubleMap weights = search.counts(text);
        double squares = 0;
        for (Int2DoubleMap.Entry term : weights.int2DoubleEntrySet()) {
            term.setValue(TfIdf.tf(term.getDoubleValue()) * idf(term.getIntKey()));
            squares += term.getDoubleValue() * term.getDoubleValue();
        }
        return TermSearch.withoutZeros(cosines(byContext().sumOfRows(weights), 1 / Math.sqrt(squares)));
    }

    private double idf(int term) {
        return TfIdf.idf(byContext().rowLength(term), keys.size());
    }

    @Override
    public String passage(String key, String text) {
        return search == null ? "" : search.passage(key, text, this::idf);
    }

    /** Turns dot products into cosines, in place. {@code scale} is 1 over the query's length. */
    private double[] cosines(double[] scores, double scale) {
        for (int other = 0; other < scores.length; other++) {
            scores[other] = Math.min(1, scores[other] * (scale * inverseLengths[other])); // rounding can pass 1
        }
        return scores;
    }

    /** Positive pointwise mutual information, with context counts raised to the power 0.75. */
    public SparseSpace ppmi() {
        return ppmi(0.75);
    }

    /**
     * Replaces each count by the log of how much it exceeds chance, or by 0. An exponent below 1 makes rare contexts
     * seem a little commoner, so that one meeting with one of them counts for less.
     *
     * @param contextExponent the power to which contexts' totals are raised; 1 is plain PPMI
     * @throws FirthException if it is not above 0 and at most 1
     */
    public SparseSpace ppmi(double contextExponent) {
        if (!(contextExponent > 0 && contextExponent <= 1)) {
            throw new FirthException(
                    "The context exponent must be above 0 and at most 1, but is " + contextExponent + ".");
        }
        double[] keyTotals = matrix.rowSums(count -> count);
        double[] contextTotals = Arrays.stream(matrix.columnSums())
                .map(total -> StrictMath.pow(total, contextExponent))
                .toArray();
        double total = Arrays.stream(contextTotals).sum();
        SparseMatrix weights = matrix.weigh((key, context, count) -> {
            double overChance = count * total / (keyTotals[key] * contextTotals[context]);
            return overChance > 1 ? StrictMath.log(overChance) : 0;
        });
        return new SparseSpace(keys, weights, contextName, method + ", PPMI", search);
    }

    /**
     * A new Space with every count or weight changed by one rule, such as {@code reweighted(Math::sqrt)}.
     *
     * @param rule what a value becomes; it is not asked about zeros, which stay
     * @throws FirthException if it gives a value that is negative, infinite or NaN
     */
    public SparseSpace reweighted(DoubleUnaryOperator rule) {
        SparseMatrix weights = matrix.weigh((_, _, value) -> {
            double weight = rule.applyAsDouble(value);
            if (!(weight >= 0 && weight <= Float.MAX_VALUE)) {
                throw new FirthException(
                        "A weight must be 0 or more, but the rule turns " + value + " into " + weight + ".");
            }
            return weight;
        });
        return new SparseSpace(keys, weights, contextName, method + ", reweighted", search);
    }

    @Override
    public Table toTable() {
        Map<String, Object> facts = keys.facts();
        facts.put("method", method);
        facts.put(
                "contexts",
                Arrays.stream(matrix.rowsHaving()).filter(having -> having > 0).count());
        facts.put("cells that are not zero", matrix.start(matrix.rowCount()));
        return TableBuilder.facts("Sparse vectors", facts);
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
