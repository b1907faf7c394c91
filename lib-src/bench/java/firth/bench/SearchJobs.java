package firth.bench;

import firth.core.Sample;
import firth.data.Dataset;
import firth.data.Datasets;
import firth.data.Texts;
import firth.eval.MarkedQuotation;
import firth.internal.runtime.Workers;
import firth.parallels.QuotationList;
import firth.parallels.Quotations;
import firth.space.Match;
import firth.space.Ranking;
import firth.space.Space;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The jobs behind docs/search.md and docs/quotations.md. The peer's side of searching is in peers/search.py. */
final class SearchJobs {
    private static final int QUERIES = 5000;
    private static final int HITS = 10;

    private SearchJobs() {}

    /** Each query is some words from one document, after its first 40. */
    static void search(Path file, int words) {
        List<Document> texts = Texts.read(file);
        List<String> queries = texts.stream()
                .map(text -> List.of(text.text().split(" ", 41 + words)))
                .filter(tokens -> tokens.size() >= 40 + words)
                .map(tokens -> String.join(" ", tokens.subList(40, 40 + words)))
                .limit(QUERIES)
                .toList();
        long start = System.nanoTime();
        Space index = Terms.of(Corpus.of(texts, Tokenizer.whitespace())).bm25();
        report("indexing", start);
        start = System.nanoTime();
        List<Ranking> found = Workers.map(queries.size(), i -> index.search(queries.get(i), HITS));
        report("seconds", start);
        start = System.nanoTime();
        Workers.forEach(queries.size(), i -> index.search(queries.get(i), HITS));
        report("again", start);
        double sum =
                found.stream().flatMap(List::stream).mapToDouble(Match::score).sum();
        System.out.println("check " + sum / (HITS * queries.size()));
    }

    private static void report(String name, long start) {
        System.out.println(name + " " + (System.nanoTime() - start) / 1e9);
    }

    /** All 69 works against Augustine and Lombard. */
    static void traceAll(boolean exact) {
        Corpus sources = latin(Stream.of("augustinedetrinitate", "augustinedecivitatedei", "lombardsententia")
                .flatMap(work -> Datasets.work(work).documents().stream())
                .toList());
        Corpus all = latin(Datasets.scta().documents());
        long start = System.nanoTime();
        int matches = (exact ? Quotations.of(sources).exactly(5) : Quotations.of(sources))
                .in(all)
                .size();
        report("seconds", start);
        System.out.println("matches " + matches);
    }

    /** Prints the tables of docs/quotations.md. */
    static void quotations(Side firth) throws IOException, InterruptedException {
        System.out.println("\n| Quoting work, source | Marks | Exact 5-grams | Quotations, as many | Quotations, all"
                + " | Shuffled |\n|---|--:|--:|--:|--:|--:|");
        score("lombardsententia", "augustinedetrinitate");
        score("aquinasscriptum", "lombardsententia");
        score("bonaventurecommentary", "augustinedetrinitate");
        score("bonaventurecommentary", "lombardsententia");
        System.out.println("\n| 69 works | Seconds | MB | Matches |\n|---|--:|--:|--:|");
        for (String method : List.of("aligned", "exact")) {
            Map<String, Double> run = firth.run(List.of("trace", method));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %.0f | %.0f |%n",
                    method,
                    run.get("seconds"),
                    run.get("megabytes"),
                    run.get("matches"));
        }
    }

    private static void score(String quoting, String source) {
        Dataset work = Datasets.work(quoting);
        Corpus sources = latin(Datasets.work(source).documents());
        Corpus corpus = latin(work.documents());
        List<MarkedQuotation> marks = work.quotationsOf(sources.documents());
        QuotationList exact = Quotations.of(sources).exactly(5).in(corpus);
        QuotationList found = Quotations.of(sources).in(corpus);
        Corpus shuffled =
                latin(corpus.documents().stream().map(SearchJobs::shuffled).toList());
        System.out.printf(
                Locale.ROOT,
                "| %s, %s | %d | %s | %s | %s | %d |%n",
                quoting,
                source,
                marks.size(),
                recall(exact, marks),
                recall(found.best(exact.size()), marks),
                recall(found, marks),
                Quotations.of(sources).in(shuffled).size());
    }

    private static String recall(QuotationList found, List<MarkedQuotation> marks) {
        return String.format(Locale.ROOT, "%.3f (%,d)", found.recall(marks).value("recall"), found.size());
    }

    private static Document shuffled(Document document) {
        List<String> words = Tokenizer.latin().tokenize(document.text());
        return new Document(document.id(), "", String.join(" ", Sample.of(words, words.size(), 1)));
    }

    private static Corpus latin(List<Document> documents) {
        return Corpus.of(documents, Tokenizer.latin());
    }
}
