package firth.eval;

/**
 * A quotation that an editor marked.
 *
 * @param document the id of the document that quotes
 * @param start where the quotation starts in that document's text
 * @param end where it ends
 * @param source the id of the document that the editor cites
 */
public record MarkedQuotation(String document, int start, int end, String source) {}
