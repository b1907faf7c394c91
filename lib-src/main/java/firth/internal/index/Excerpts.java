package firth.internal.index;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Picks the few lines of a document that show why a search found it. */
public final class Excerpts {
    private static final int WORDS = 24;

    private final Supplier<Map<String, Document>> documents;
    private final Tokenizer tokenizer;

    public Excerpts(List<Document> documents, Tokenizer tokenizer) {
        List<Document> copy = List.copyOf(documents);
        this.documents = Suppliers.memoize(() -> Maps.uniqueIndex(copy, Document::id));
        this.tokenizer = tokenizer;
    }

    public Tokenizer tokenizer() {
        return tokenizer;
    }

    /** For a Space that has no weights for words. A longer word tends to be a rarer one. */
    public String of(String id, String query) {
        return of(id, query, tokens -> tokens, String::length);
    }

    /** The stretch whose distinct terms of the query weigh most, or "" if there is no such document. */
    public String of(String id, String query, UnaryOperator<List<String>> termsOf, ToDoubleFunction<String> weight) {
        Document document = documents.get().get(id);
        TokenSpans words = TokenSpans.of(document == null ? "" : document.text(), tokenizer);
        if (document == null || words.size() == 0) {
            return "";
        }
        Set<String> wanted = Set.copyOf(termsOf.apply(tokenizer.tokenize(query)));
        List<List<String>> hits = IntStream.range(0, words.size())
                .mapToObj(at -> termsOf.apply(words.termAt(at, termsOf)).stream()
                        .filter(wanted::contains)
                        .toList())
                .toList();
        int last = heaviestEnd(hits, weight);
        int first = Math.max(0, last + 1 - WORDS);
        while (first < last && hits.get(first).isEmpty()) {
            first++;
        }
        int from = Math.clamp((first + last + 1 - WORDS) / 2, 0, Math.max(0, words.size() - WORDS));
        int to = Math.min(words.size(), from + WORDS);
        String text = oneLine(document.text().substring(words.start(from), words.end(to - 1)));
        return (from > 0 ? "… " : "") + text + (to < words.size() ? " …" : "");
    }

    /** The last word of the first window that weighs most. */
    private static int heaviestEnd(List<List<String>> hits, ToDoubleFunction<String> weight) {
        Multiset<String> inWindow = HashMultiset.create();
        double sum = 0;
        double best = 0;
        int end = 0;
        for (int at = 0; at < hits.size(); at++) {
            for (String term : at < WORDS ? List.<String>of() : hits.get(at - WORDS)) {
                sum -= inWindow.remove(term, 1) == 1 ? weight.applyAsDouble(term) : 0;
            }
            for (String term : hits.get(at)) {
                sum += inWindow.add(term, 1) == 0 ? weight.applyAsDouble(term) : 0;
            }
            if (sum > best + 1e-9) {
                best = sum;
                end = at;
            }
        }
        return end;
    }

    /** For a table's cell. */
    public static String oneLine(String text) {
        return CharMatcher.whitespace().collapseFrom(text, ' ');
    }
}
