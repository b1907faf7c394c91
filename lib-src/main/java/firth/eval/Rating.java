package firth.eval;

/**
 * How similar two words were judged to be.
 *
 * @param first one word
 * @param second the other
 * @param score on any scale where higher is more alike
 */
public record Rating(String first, String second, double score) {}
