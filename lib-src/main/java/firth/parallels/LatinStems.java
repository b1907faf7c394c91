package firth.parallels;

import java.util.regex.Pattern;

/** A light stemmer for the spelling of {@code Tokenizer.latin()}. */
public final class LatinStems {
    private static final Pattern ENDING = Pattern.compile(
            "(?<=...)(?:ibus|orum|arum|ntur|tur|mus|ius|nt|am|as|em|es|ia|is|os|um|us|ur|it|at|et|a|e|i|o|u)$");

    private LatinStems() {}

    /** The word without its longest common ending, keeping at least three letters: angelus and angelorum give angel. */
    public static String stem(String word) {
        return ENDING.matcher(word).replaceFirst("");
    }
}
