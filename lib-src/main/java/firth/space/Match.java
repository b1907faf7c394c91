package firth.space;

/** One entry of a {@link Ranking}. */
public record Match(String key, double score) {}
