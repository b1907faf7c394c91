package firth.pairs;

/** Two questions, and whether they ask the same thing. */
public record Pair(String first, String second, boolean duplicate) {}
