package firth.space;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests what a mistyped key was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Says that a key is missing, and which keys are spelled nearly like it. */
    public static String advice(String key, List<String> keys) {
        String wanted = key.toLowerCase(Locale.ROOT);
        int allowed = wanted.length() < 4 ? 1 : 2;
        List<String> close = keys.stream()
                .filter(other -> Math.abs(other.length() - wanted.length()) <= allowed)
                .map(other -> new Match(other, edits(wanted, other.toLowerCase(Locale.ROOT))))
                .filter(match -> match.score() <= allowed)
                .sorted(Comparator.comparingDouble(Match::score))
                .limit(5)
                .map(Match::key)
                .toList();
        String advice = close.isEmpty()
                ? "A word may be too rare to have been kept; keys() lists what is here."
                : "Close spellings: " + String.join(", ", close) + ".";
        return String.format(Locale.ROOT, "\"%s\" is not among the %,d keys here. %s", key, keys.size(), advice);
    }

    /** Levenshtein distance, keeping one row of the table. */
    private static int edits(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, 1 + Math.min(row[j], row[j + 1]));
            }
        }
        return row[b.length()];
    }
}
