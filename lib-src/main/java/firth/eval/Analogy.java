package firth.eval;

/** "a is to b as c is to d", from a named section of a test set. */
public record Analogy(String section, String a, String b, String c, String d) {}
