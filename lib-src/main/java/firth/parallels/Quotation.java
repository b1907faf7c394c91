package firth.parallels;

import firth.eval.MarkedQuotation;

/**
 * A passage that one document shares with another. The offsets are for {@code Document.text().substring}.
 *
 * @param document the id of the document that quotes
 * @param start where the passage starts in its text
 * @param end where it ends
 * @param source the id of the document that is quoted
 * @param sourceStart where the passage starts in the source's text
 * @param sourceEnd where it ends
 * @param score the evidence: a rare shared word adds about 8, a common one about 3, and each change costs a little
 */
public record Quotation(
        String document, int start, int end, String source, int sourceStart, int sourceEnd, double score) {
    /**
     * Whether this overlaps a marked quotation, and names the source that its editor names.
     *
     * @param mark such as one of {@code Dataset.quotationsOf}
     */
    public boolean finds(MarkedQuotation mark) {
        return document.equals(mark.document())
                && source.equals(mark.source())
                && start < mark.end()
                && mark.start() < end;
    }
}
