package firth.text;

import java.util.List;

/**
 * Cuts a text into tokens. Any lambda will do, if several threads may call it at once.
 *
 * <pre>{@code
 * Tokenizer.words().tokenize("Who's there?")      // [who's, there]
 * Tokenizer lines = text -> text.lines().toList();
 * }</pre>
 */
@FunctionalInterface
public interface Tokenizer {
    /**
     * The text's tokens, in order.
     *
     * @param text any text
     */
    List<String> tokenize(String text);

    /** Lower-cased runs between white space, for text that is already tokenised. */
    static Tokenizer whitespace() {
        return BuiltInTokenizer.WHITESPACE;
    }

    /**
     * Words and numbers in any script, with case folded and no punctuation. "Who's" is one token and "l'homme" two.
     * Chinese, Japanese and Thai are split by dictionary.
     */
    static Tokenizer words() {
        return BuiltInTokenizer.WORDS;
    }

    /**
     * Words in one Latin spelling: lower case, no accents, e for ae and oe, u for v, i for j and y. An editor's brackets
     * do not part a word, so "Caes(ar)" is cesar.
     */
    static Tokenizer latin() {
        return BuiltInTokenizer.LATIN;
    }
}
