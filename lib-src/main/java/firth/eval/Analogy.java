package firth.eval;

/**
 * "a is to b as c is to d", from a test set.
 *
 * @param section the kind of analogy, such as "family"
 * @param a such as "man"
 * @param b such as "woman"
 * @param c such as "king"
 * @param d the right answer, such as "queen"
 */
public record Analogy(String section, String a, String b, String c, String d) {}
