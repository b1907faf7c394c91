package firth.notebook;

import firth.sparse.SparseSpace;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two documents next to each other, with the words that link them marked. */
public final class SideBySide {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}'’]+");
    private static final int MARKED_WORDS = 20;

    private final List<Document> documents;
    private final Tokenizer tokenizer;
    private final List<String> links;

    private SideBySide(List<Document> documents, Tokenizer tokenizer, List<String> links) {
        this.documents = documents;
        this.tokenizer = tokenizer;
        this.links = links;
    }

    /**
     * Marks the 20 words that add most to the documents' similarity in a Space of words, such as TF-IDF. In a corpus of
     * some size, words that most documents have are passed over.
     */
    public static SideBySide of(Corpus corpus, SparseSpace words, String first, String second) {
        Set<String> everywhere = everywhere(corpus);
        List<String> links = words.sharedContexts(first, second, MARKED_WORDS + everywhere.size()).keys().stream()
                .filter(word -> !everywhere.contains(word))
                .limit(MARKED_WORDS)
                .toList();
        return new SideBySide(List.of(corpus.document(first), corpus.document(second)), corpus.tokenizer(), links);
    }

    private static Set<String> everywhere(Corpus corpus) {
        int[] having = new int[corpus.vocabulary().size()];
        for (int d = 0; d < corpus.size(); d++) {
            new IntOpenHashSet(corpus.tokenIds(d)).forEach(word -> having[word]++);
        }
        return IntStream.range(0, having.length)
                .filter(word -> having[word] > Math.max(10, corpus.size() / 2))
                .mapToObj(corpus.vocabulary()::word)
                .collect(Collectors.toSet());
    }

    String html() {
        String columns = documents.stream().map(this::column).collect(Collectors.joining());
        return Html.literal("<p><b>Linking words:</b> " + Html.escape(String.join(", ", links)) + "</p>" + columns);
    }

    private String column(Document document) {
        String link = document.get("link").matches("https?://\\S+")
                ? " (<a href=\"" + Html.escape(document.get("link")) + "\">source</a>)"
                : "";
        StringBuilder text = new StringBuilder();
        for (String part : WORD.splitWithDelimiters(document.text(), -1)) {
            boolean marked = !Collections.disjoint(tokenizer.tokenize(part), links);
            text.append(
                    marked
                            ? "<mark style=\"background-color:#f0e442;color:#000\">" + Html.escape(part) + "</mark>"
                            : Html.escape(part));
        }
        return "<div style=\"display:inline-block;vertical-align:top;width:47%;margin-right:2%\"><p><b>"
                + Html.escape(document.title()) + "</b>" + link + "</p><div style=\"max-height:26em;overflow:auto\">"
                + text + "</div></div>";
    }

    @Override
    public String toString() {
        return documents.getFirst() + "\n\n" + documents.getLast() + "\n\nLinking words: " + String.join(", ", links);
    }
}
