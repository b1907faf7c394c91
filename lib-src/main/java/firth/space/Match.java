package firth.space;

/**
 * One entry of a {@link Ranking}.
 *
 * @param key a word, a document's id or a context
 * @param score its similarity to the query; higher is better
 */
public record Match(String key, double score) {}
