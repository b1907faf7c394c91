package firth.internal.index;

import firth.core.FirthException;
import firth.text.Tokenizer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names under which models save their tokenizers. */
public final class SavedTokenizers {
    private static final Map<String, Tokenizer> BY_NAME =
            Map.of("whitespace", Tokenizer.whitespace(), "words", Tokenizer.words(), "latin", Tokenizer.latin());

    private SavedTokenizers() {}

    /** Code cannot be saved, so a lambda is "custom". */
    public static String nameOf(Tokenizer tokenizer) {
        return BY_NAME.entrySet().stream()
                .filter(entry -> entry.getValue().equals(tokenizer))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("custom");
    }

    /** The built-in tokenizer that a model names, or else the one that the user gave again. */
    static Tokenizer restore(String name, @Nullable Tokenizer given) {
        Tokenizer tokenizer = BY_NAME.getOrDefault(name, given);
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
