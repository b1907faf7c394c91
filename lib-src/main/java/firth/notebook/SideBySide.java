package firth.notebook;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.parallels.Quotation;
import firth.parallels.QuotationList;
import firth.space.Match;
import firth.sparse.SparseSpace;
import firth.text.Corpus;
import firth.text.Document;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import tech.tablesaw.api.Table;

/**
 * Two texts next to each other, with the words that link them marked. As a table, it lists those words.
 *
 * <pre>{@code
 * SideBySide.of(corpus, Terms.of(corpus).pairs().tfIdf(), "1", "2");
 * SideBySide.of(quotations, quotations.get(0))
 * }</pre>
 */
public final class SideBySide implements Tabular {
    private static final int MARKED_TERMS = 20;

    private final Supplier<Table> table;
    private final Supplier<String> html;
    private final String text;

    private SideBySide(Supplier<Table> table, Supplier<String> html, String text) {
        this.table = table;
        this.html = html;
        this.text = text;
    }

    /**
     * Marks the 20 terms that add most to two documents' similarity. A term is passed over if more than ten documents,
     * and more than half of them, have it.
     *
     * @param corpus the documents
     * @param words their TF-IDF, of words, stems, letter runs or pairs
     * @param first a document's id
     * @param second another's
     * @throws FirthException if the corpus or the Space lacks an id
     */
    public static SideBySide of(Corpus corpus, SparseSpace words, String first, String second) {
        List<Match> links = words.sharedContexts(first, second, words.contextIds(first).length + 1).stream()
                .filter(term ->
                        words.keysWith(term.key()) <= Math.max(10, words.keys().size() / 2))
                .limit(MARKED_TERMS)
                .toList();
        Document a = corpus.document(first);
        Document b = corpus.document(second);
        List<String> terms = links.stream().map(Match::key).toList();
        String linking = terms.isEmpty() ? "none" : String.join(", ", terms);
        Function<Document, String> column = document -> {
            BitSet marked = Occurrences.of(terms, document, corpus.tokenizer(), words);
            MarkedText shown = new MarkedText(document, 0);
            for (int start = marked.nextSetBit(0), end; start >= 0; start = marked.nextSetBit(end)) {
                end = marked.nextClearBit(start);
                shown.mark(start, end, MarkedText.HIGHLIGHT);
            }
            return shown.upTo(document.text().length());
        };
        return new SideBySide(
                () -> TableBuilder.of("Linking " + a.title() + " and " + b.title(), links)
                        .text("Term", Match::key)
                        .number("Adds to similarity", Match::score)
                        .whole("Documents", term -> words.keysWith(term.key()))
                        .build(),
                () -> "<p><b>Linking words:</b> " + Html.escape(linking) + "</p>" + column.apply(a) + column.apply(b),
                a + "\n\n" + b + "\n\nLinking words: " + linking);
    }

    /**
     * A quotation beside its source, with what was kept, changed, moved, added and dropped.
     *
     * @param found what {@code Quotations} found
     * @param quotation one of that list, such as {@code found.get(0)}
     * @throws FirthException if it is not in the list
     */
    public static SideBySide of(QuotationList found, Quotation quotation) {
        QuotationView view = new QuotationView(
                quotation, found.document(quotation), found.source(quotation), found.changes(quotation));
        return new SideBySide(view::table, view::html, view.text());
    }

    /** The linking terms with what each adds to the similarity, or what became of each word of a quotation. */
    @Override
    public Table toTable() {
        return table.get();
    }

    String html() {
        return Html.literal(html.get());
    }

    @Override
    public String toString() {
        return text;
    }
}
