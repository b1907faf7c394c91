package firth.dense;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.space.Space;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/** The keys of one Space, searched with the vectors of another. */
record Queried(DenseSpace candidates, DenseSpace queries) implements Space, Tabular {
    @Override
    public List<String> keys() {
        return candidates.keys();
    }

    @Override
    public int indexOf(String key) {
        return candidates.indexOf(key);
    }

    @Override
    public String label(String key) {
        return (candidates.contains(key) ? candidates : queries).label(key);
    }

    @Override
    public List<String> leftOut() {
        return candidates.leftOut();
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public boolean contains(String key) {
        return queries.contains(key);
    }

    @Override
    public double similarity(String first, String second) {
        return similarities(first)[require(second)];
    }

    @Override
    public double[] similarities(String query) {
        return candidates.similarities(queries.vector(query));
    }

    @Override
    public double[] textSimilarities(String text) {
        return candidates.textSimilarities(text);
    }

    @Override
    public String passage(String key, String text) {
        return candidates.passage(key, text);
    }

    @Override
    public Table toTable() {
        Map<String, Object> facts = candidates.facts();
        facts.put("queries", queries.keys().size());
        return TableBuilder.facts("Dense vectors, with queries from elsewhere", facts);
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
