package firth.eval;

/** How similar two words were judged to be. */
public record Rating(String first, String second, double score) {}
