package firth.notebook;

import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.space.Match;
import firth.sparse.SparseSpace;
import firth.text.Corpus;
import firth.text.Document;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import tech.tablesaw.api.Table;

/**
 * Two documents next to each other, with the words that link them marked. As a table, it lists those words.
 *
 * <pre>{@code
 * SideBySide.of(corpus, Terms.of(corpus).pairs().tfIdf(), "1", "2")
 * }</pre>
 */
public final class SideBySide implements Tabular {
    private static final int MARKED_TERMS = 20;

    private final Corpus corpus;
    private final SparseSpace space;
    private final List<Document> documents;
    private final List<Match> links;

    private SideBySide(Corpus corpus, SparseSpace space, List<Document> documents, List<Match> links) {
        this.corpus = corpus;
        this.space = space;
        this.documents = documents;
        this.links = links;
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
        return new SideBySide(corpus, words, List.of(corpus.document(first), corpus.document(second)), links);
    }

    /** The linking terms, with what each adds to the similarity and how many documents have it. */
    @Override
    public Table toTable() {
        return TableBuilder.of(
                        "Linking " + documents.getFirst().title() + " and "
                                + documents.getLast().title(),
                        links)
                .text("Term", Match::key)
                .number("Adds to similarity", Match::score)
                .whole("Documents", term -> space.keysWith(term.key()))
                .build();
    }

    String html() {
        String columns = documents.stream().map(this::column).collect(Collectors.joining());
        return Html.literal("<p><b>Linking words:</b> " + Html.escape(linking()) + "</p>" + columns);
    }

    private String linking() {
        return links.isEmpty() ? "none" : links.stream().map(Match::key).collect(Collectors.joining(", "));
    }

    /** On a narrow screen the second column moves under the first. */
    private String column(Document document) {
        String link = document.get("link").matches("https?://\\S+")
                ? " (<a style=\"color:inherit;text-decoration:underline\" href=\"" + Html.escape(document.get("link"))
                        + "\">source</a>)"
                : "";
        String text = document.text();
        BitSet marked = Occurrences.of(links.stream().map(Match::key).toList(), document, corpus.tokenizer(), space);
        StringBuilder html = new StringBuilder();
        int end = 0;
        for (int start = marked.nextSetBit(0); start >= 0; start = marked.nextSetBit(end)) {
            html.append(Html.escape(text.substring(end, start)));
            end = marked.nextClearBit(start);
            html.append("<mark style=\"background-color:#f0e442;color:#000\">" + Html.escape(text.substring(start, end))
                    + "</mark>");
        }
        return "<div style=\"display:inline-block;vertical-align:top;width:47%;min-width:280px;margin-right:2%;word-wrap:break-word\"><p><b>"
                + Html.escape(document.title()) + "</b>" + link
                + "</p><div dir=\"auto\" style=\"max-height:26em;overflow:auto;white-space:pre-wrap\">"
                + html + Html.escape(text.substring(end)) + "</div></div>";
    }

    @Override
    public String toString() {
        return documents.getFirst() + "\n\n" + documents.getLast() + "\n\nLinking words: " + linking();
    }
}
