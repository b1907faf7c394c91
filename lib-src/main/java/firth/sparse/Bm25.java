package firth.sparse;

import firth.core.Tabular;
import firth.internal.index.Keys;
import firth.internal.index.SparseMatrix;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.space.Ranking;
import firth.space.Space;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tech.tablesaw.api.Table;

/** Documents scored by BM25: each of the query's terms adds its weight in the other document. */
final class Bm25 implements Space, Tabular {
    private static final double LENGTH_PENALTY = 0.75;

    private final Keys keys;
    private final SparseMatrix counts;
    private final SparseMatrix weightsByTerm;
    private final double mostPerIdf;
    private final String method;
    private final TermSearch search;

    Bm25(Keys keys, SparseMatrix counts, double saturation, String method, TermSearch search) {
        this.search = search;
        this.keys = keys;
        this.counts = counts;
        this.method = method;
        mostPerIdf = (saturation + 1) * 1.000001; // a weight is rounded to a float
        double[] idf = Arrays.stream(counts.rowsHaving()).mapToDouble(this::idf).toArray();
        double[] lengths = counts.rowSums(count -> count);
        double meanLength = Arrays.stream(lengths).average().orElse(1);
        weightsByTerm = counts.weigh((row, term, count) -> {
                    double half = saturation * (1 - LENGTH_PENALTY + LENGTH_PENALTY * lengths[row] / meanLength);
                    return idf[term] * count * (saturation + 1) / (count + half);
                })
                .transpose();
    }

    private double idf(int having) {
        return StrictMath.log1p((keys.size() - having + 0.5) / (having + 0.5));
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

    @Override
    public double similarity(String first, String second) {
        return similarities(first)[require(second)];
    }

    @Override
    public double[] similarities(String query) {
        return counts.times(require(query), weightsByTerm);
    }

    @Override
    public double[] textSimilarities(String text) {
        return TermSearch.withoutZeros(weightsByTerm.sumOfRows(search.counts(text)));
    }

    @Override
    public Ranking search(String text, int count) {
        List<Shortlist.Term> terms = new ArrayList<>();
        for (Int2DoubleMap.Entry term : search.counts(text).int2DoubleEntrySet()) {
            double most = idf(weightsByTerm.rowLength(term.getIntKey())) * mostPerIdf;
            terms.add(new Shortlist.Term(term.getIntKey(), term.getDoubleValue(), term.getDoubleValue() * most));
        }
        Shortlist best = new Shortlist(weightsByTerm, terms, count);
        return Ranking.found(this, text, best.scores(), count, i -> keys().get(best.document(i)));
    }

    @Override
    public String passage(String key, String text) {
        return search.passage(key, text, term -> idf(weightsByTerm.rowLength(term)));
    }

    @Override
    public Table toTable() {
        return TableBuilder.facts(method, keys.facts());
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
