package firth.internal.index;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a mistyped key was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Says that a key is missing, and which keys are spelled nearly like it. */
    public static String advice(String key, List<String> keys) {
        List<String> close = close(key, keys);
        String advice = close.isEmpty()
                ? "A word may be too rare to have been kept; keys() lists what is here."
                : "Close spellings: " + String.join(", ", close) + ".";
        return String.format(Locale.ROOT, "\"%s\" is not among the %,d keys here. %s", key, keys.size(), advice);
    }

    /** The same for a text none of whose tokens is known. */
    public static String adviceOnText(List<String> tokens, List<String> words) {
        return tokens.isEmpty() ? "It has no words at all." : advice(tokens.getFirst(), words);
    }

    /** Up to five of the names that are an edit or two away from this one, the closest first. */
    public static List<String> close(String name, Collection<String> names) {
        String wanted = name.toLowerCase(Locale.ROOT);
        LevenshteinDistance distance = new LevenshteinDistance(wanted.length() < 4 ? 1 : 2);
        ToIntFunction<String> edits = other -> distance.apply(wanted, other.toLowerCase(Locale.ROOT));
        return names.stream()
                .filter(other -> edits.applyAsInt(other) >= 0) // -1 is too far
                .sorted(Comparator.comparingInt(edits))
                .limit(5)
                .toList();
    }
}
