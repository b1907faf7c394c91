package firth.space;

/**
 * Two keys that are alike.
 *
 * @param first a word or a document's id
 * @param second another
 * @param score {@code similarity(first, second)}
 */
public record ScoredPair(String first, String second, double score) {}
