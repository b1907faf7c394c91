package firth.eval;

/**
 * A judgement that one document should be found from another.
 *
 * @param source the id of the document to search with
 * @param target the id of the document that the search should find
 */
public record Parallel(String source, String target) {}
