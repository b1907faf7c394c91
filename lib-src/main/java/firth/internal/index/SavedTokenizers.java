package firth.internal.index;

import com.google.common.collect.BiMap;
import com.google.common.collect.ImmutableBiMap;
import firth.core.FirthException;
import firth.text.Tokenizer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The names under which models save their tokenizers. New rules get a new name: the method's, and a number. */
final class SavedTokenizers {
    private static final String CUSTOM = "custom";
    private static final BiMap<String, Tokenizer> BY_NAME = ImmutableBiMap.<String, Tokenizer>builder()
            .put("whitespace", FirstTokenizer.WHITESPACE)
            .put("words", FirstTokenizer.WORDS)
            .put("latin", FirstTokenizer.LATIN)
            .put("whitespace 2", Tokenizer.whitespace())
            .put("words 2", Tokenizer.words())
            .put("latin 2", Tokenizer.latin())
            .buildOrThrow();

    private SavedTokenizers() {}

    /** Code cannot be saved, so a lambda is "custom". */
    static String nameOf(Tokenizer tokenizer) {
        return BY_NAME.inverse().getOrDefault(tokenizer, CUSTOM);
    }

    /** The method of {@link Tokenizer} that gives this one, or later rules for it; or "custom". */
    private static String kindOf(Tokenizer tokenizer) {
        return StringUtils.substringBefore(nameOf(tokenizer), ' ');
    }

    /** The built-in tokenizer that a model names, or else the one that the user gave again. */
    static Tokenizer restore(String name, @Nullable Tokenizer given) {
        Tokenizer tokenizer = BY_NAME.getOrDefault(name, given);
        if (tokenizer == null) {
            throw new FirthException("This model was made with a tokenizer of your own, which a file cannot hold."
                    + " Give it again: load(path, tokenizer).");
        }
        if (given != null && !kindOf(given).equals(kindOf(tokenizer))) {
            throw new FirthException(
                    "This model was made with Tokenizer." + kindOf(tokenizer) + "(). Load it without a tokenizer.");
        }
        return tokenizer;
    }
}
