package firth.text;

import firth.core.FirthException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** The name under which a model saves this tokenizer. Code cannot be saved, so a lambda is "custom". */
    static String nameOf(Tokenizer tokenizer) {
        return tokenizer instanceof BuiltInTokenizer builtIn ? builtIn.name().toLowerCase(Locale.ROOT) : "custom";
    }

    /** The tokenizer of a saved model: the built-in one that it names, or else the one that the user gave again. */
    static Tokenizer restore(String name, @Nullable Tokenizer given) {
        Tokenizer tokenizer = Stream.of(whitespace(), words(), latin())
                .filter(builtIn -> nameOf(builtIn).equals(name))
                .findFirst()
                .orElse(given);
        if (tokenizer == null) {
            throw new FirthException("This model was made with a tokenizer of your own, which a file cannot hold."
                    + " Give it again: load(path, tokenizer).");
        }
        if (given != null && !given.equals(tokenizer)) {
            throw new FirthException("This model was made with Tokenizer." + name + "(). Load it without a tokenizer.");
        }
        return tokenizer;
    }
}
