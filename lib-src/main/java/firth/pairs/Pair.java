package firth.pairs;

/**
 * Two questions, and whether they ask the same thing.
 *
 * @param first one question
 * @param second the other
 * @param duplicate the label: true if they ask the same thing
 */
public record Pair(String first, String second, boolean duplicate) {}
