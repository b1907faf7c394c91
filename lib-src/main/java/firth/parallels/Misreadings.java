package firth.parallels;

import firth.text.Vocabulary;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Finds the word that an unknown one may stand for: they are alike once each has lost at most one letter. */
final class Misreadings {
    private static final int FEWEST_LETTERS = 5;
    private static final int MOST_LETTERS = 24;

    private final Object2IntMap<String> commonest = new Object2IntOpenHashMap<>();

    Misreadings(Vocabulary known) {
        for (int id = 0; id < known.size(); id++) {
            for (String shortened : shortenings(known.word(id))) {
                commonest.putIfAbsent(shortened, id);
            }
        }
    }

    /** The id of the commonest such word, or -1. */
    int original(String word) {
        return shortenings(word).stream()
                .mapToInt(shortened -> commonest.getOrDefault(shortened, -1))
                .filter(id -> id >= 0)
                .min()
                .orElse(-1);
    }

    private static List<String> shortenings(String word) {
        List<String> shortenings = new ArrayList<>();
        if (word.length() >= FEWEST_LETTERS && word.length() <= MOST_LETTERS && Forms.hasTellingSpelling(word)) {
            shortenings.add(word);
            for (int at = 0; at < word.length(); at++) {
                shortenings.add(word.substring(0, at) + word.substring(at + 1));
            }
        }
        return shortenings;
    }
}
