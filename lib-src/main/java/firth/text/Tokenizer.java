package firth.text;

import java.util.List;

/** Cuts a text into tokens. Any lambda will do, if several threads may call it at once. */
@FunctionalInterface
public interface Tokenizer {
    List<String> tokenize(String text);

    /** Lower-cased runs between white space, for text that is already tokenised. */
    static Tokenizer whitespace() {
        return BuiltInTokenizer.WHITESPACE;
    }

    /** Lower-cased runs of letters and digits, in any script that separates its words. "Who's" is one token. */
    static Tokenizer words() {
        return BuiltInTokenizer.WORDS;
    }

    /** Lower-cased runs of letters in one Latin spelling: no accents, e for ae and oe, u for v, i for j and y. */
    static Tokenizer latin() {
        return BuiltInTokenizer.LATIN;
    }
}
