package firth.eval;

/** A judgement that the document {@code target} should be found from the document {@code source}. */
public record Parallel(String source, String target) {}
