package firth.text;

import java.util.regex.Pattern;

/** Light stemmers, which cut common endings off. Use one as in {@code Terms.of(corpus).stems(Stems::latin)}. */
public final class Stems {
    private static final Pattern LATIN_ENDING = Pattern.compile(
            "(?<=...)(?:ibus|orum|arum|ntur|tur|mus|ius|nt|am|as|em|es|ia|is|os|um|us|ur|it|at|et|a|e|i|o|u)$");
    private static final Pattern ENGLISH_ENDING =
            Pattern.compile("(?<=\\p{L}{3})(?:'s|ations?|ings?|ied|ies|ers?|ed|es|ly|(?<!s)s|e|y)$");

    private Stems() {}

    /**
     * Cuts off the longest Latin ending that leaves three letters: angelus and angelorum give angel.
     *
     * @param word a token of {@code Tokenizer.latin()}
     */
    public static String latin(String word) {
        return LATIN_ENDING.matcher(word).replaceFirst("");
    }

    /**
     * Cuts off the longest English ending that leaves three letters: studies and study give stud.
     *
     * @param word a token of {@code Tokenizer.words()}
     */
    public static String english(String word) {
        return word.length() < 4 ? word : ENGLISH_ENDING.matcher(word).replaceFirst("");
    }
}
