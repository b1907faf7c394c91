package firth.sparse;

import firth.core.FirthException;
import firth.core.Report;
import firth.space.KeyedSpace;
import firth.space.Keys;
import firth.space.Ranking;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2DoubleMap;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Keys with long, mostly empty vectors whose dimensions have names, compared by their cosine. */
public final class SparseSpace extends KeyedSpace {
    private final SparseMatrix matrix;
    private final IntFunction<String> contextName;
    private final String method;
    private final double[] inverseLengths;
    private @Nullable SparseMatrix byContext;

    SparseSpace(Keys keys, SparseMatrix matrix, IntFunction<String> contextName, String method) {
        super(keys);
        this.matrix = matrix;
        this.contextName = contextName;
        this.method = method;
        inverseLengths = Arrays.stream(matrix.rowSums(value -> value * value))
                .map(squares -> squares == 0 ? 0 : 1 / Math.sqrt(squares))
                .toArray();
    }

    public String method() {
        return method;
    }

    /** The transposed matrix: for each context, the keys that have it. It is built when first needed. */
    public synchronized SparseMatrix byContext() {
        if (byContext == null) {
            byContext = matrix.transpose();
        }
        return byContext;
    }

    /** A copy of the key's counts or weights, before they are normalised. */
    public Object2DoubleMap<String> vector(String key) {
        int row = require(key);
        Object2DoubleMap<String> vector = new Object2DoubleLinkedOpenHashMap<>();
        for (int cell = matrix.start(row); cell < matrix.start(row + 1); cell++) {
            vector.put(contextName.apply(matrix.column(cell)), matrix.value(cell));
        }
        return vector;
    }

    /** The key's heaviest contexts. */
    public Ranking contexts(String key, int count) {
        return Ranking.top("Contexts of " + label(key), vector(key), count);
    }

    /** The contexts that add most to a similarity. The scores of all shared contexts add up to it. */
    public Ranking sharedContexts(String first, String second, int count) {
        IntArrayList contexts = new IntArrayList();
        double[] terms = terms(require(first), require(second), contexts);
        String caption = "Shared by " + label(first) + " and " + label(second);
        return Ranking.top(caption, terms, count, i -> contextName.apply(contexts.getInt(i)), name -> name);
    }

    @Override
    public double similarity(String first, String second) {
        return Arrays.stream(terms(require(first), require(second), new IntArrayList()))
                .sum();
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
        double[] scores = matrix.times(row, byContext());
        double scale = inverseLengths[row];
        for (int other = 0; other < scores.length; other++) {
            scores[other] *= scale * inverseLengths[other];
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
     */
    public SparseSpace ppmi(double contextExponent) {
        if (!(contextExponent > 0 && contextExponent <= 1)) {
            throw new FirthException(
                    "The context exponent must be above 0 and at most 1, but is " + contextExponent + ".");
        }
        double[] keyTotals = matrix.rowSums(count -> count);
        double[] contextTotals = Arrays.stream(matrix.columnSums(count -> count))
                .map(total -> StrictMath.pow(total, contextExponent))
                .toArray();
        double total = Arrays.stream(contextTotals).sum();
        SparseMatrix weights = matrix.weigh((key, context, count) -> {
            double overChance = count * total / (keyTotals[key] * contextTotals[context]);
            return overChance > 1 ? StrictMath.log(overChance) : 0;
        });
        return new SparseSpace(index(), weights, contextName, method + ", PPMI");
    }

    @Override
    public Report report() {
        return describe("Sparse vectors")
                .row("method", method)
                .row("contexts", (int) Arrays.stream(matrix.columnSums(_ -> 1))
                        .filter(keys -> keys > 0)
                        .count())
                .row("cells that are not zero", matrix.start(matrix.rowCount()));
    }
}
