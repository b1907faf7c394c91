package firth.parallels;

import firth.internal.index.TokenSpans;
import firth.text.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Gathers alignments from any thread, and turns their words' positions into characters'. */
final class Locator {
    private final Sources sources;
    private final Map<Integer, TokenSpans> sourceSpans = new ConcurrentHashMap<>();
    private final Map<Integer, List<Located>> byDocument = new ConcurrentSkipListMap<>();

    Locator(Sources sources) {
        this.sources = sources;
    }

    void add(int number, Document document, List<Alignment> alignments) {
        if (!alignments.isEmpty()) {
            TokenSpans spans = spans(document);
            byDocument.put(
                    number,
                    alignments.stream()
                            .map(found -> locate(found, document, spans))
                            .toList());
        }
    }

    private TokenSpans spans(Document document) {
        return TokenSpans.of(document.text(), sources.corpus.tokenizer());
    }

    private Located locate(Alignment alignment, Document document, TokenSpans spans) {
        Document source = sources.corpus.documents().get(alignment.source());
        TokenSpans original = sourceSpans.computeIfAbsent(alignment.source(), _ -> spans(source));
        int shift = sources.start(alignment.source());
        Quotation quotation = new Quotation(
                document.id(),
                spans.start(alignment.first()),
                spans.end(alignment.last()),
                source.id(),
                original.start(alignment.firstPlace() - shift),
                original.end(alignment.lastPlace() - shift),
                alignment.score());
        return new Located(quotation, document, source, alignment, shift);
    }

    /** Equal scores stay in the order of the corpus. */
    List<Located> bestFirst() {
        return byDocument.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingDouble(found -> -found.quotation().score()))
                .toList();
    }
}
