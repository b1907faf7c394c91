package firth.internal.formats;

import firth.eval.MarkedQuotation;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the {@code <quote source="…">} of the SCTA's editors into marks. docs/quotations.md gives the rules. */
final class SctaMarks {
    private static final int FEWEST_WORDS = 5;
    /** Stripping a text's leading white space moves its quotations by a little. */
    private static final int SLACK = 16;

    private SctaMarks() {}

    /** Those of a document's quotations that cite one of the sources. */
    static Stream<MarkedQuotation> of(Document document, List<Tei.Quote> quotes, Set<String> sources) {
        return quotes.stream()
                .filter(quote -> Tokenizer.latin().tokenize(quote.text()).size() >= FEWEST_WORDS)
                .flatMap(quote -> {
                    int start = document.text().indexOf(quote.text(), quote.start() - SLACK);
                    return cited(quote.source(), sources).filter(_ -> start >= 0).stream()
                            .map(id -> new MarkedQuotation(
                                    document.id(), start, start + quote.text().length(), id));
                });
    }

    /** An address ends in an id such as adt-l5-d1e680@16-67, which begins with its item's id. */
    private static Optional<String> cited(String addresses, Set<String> sources) {
        for (String address : addresses.split("\\s+", -1)) {
            // The paragraphs of Lombard's item pl-l1d3c1 are called pll1d3c1-….
            String id = address.replaceAll(".*[/#]|@.*", "").replaceFirst("^pll", "pl-l");
            for (int end = id.length(); end > 0; end = id.lastIndexOf('-', end - 1)) {
                if (sources.contains(id.substring(0, end))) {
                    return Optional.of(id.substring(0, end));
                }
            }
        }
        return Optional.empty();
    }
}
