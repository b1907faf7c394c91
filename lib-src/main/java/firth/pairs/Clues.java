package firth.pairs;

import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lists small facts about a pair, such as "only one question has 'best'". A clue is the hash of its text, with its kind
 * in the top bits. Saved weights are found by these hashes, so no clue's text and no kind's position may change.
 */
final class Clues {
    enum Kind {
        SHARED_WORD(0, "which words are shared"),
        DIFFERENT_WORD(1, "which words differ"),
        SHARED_PHRASE(2, "which phrases are shared"),
        DIFFERENT_PHRASE(3, "which phrases differ"),
        SWAP(4, "which words are swapped"),
        OVERLAP(5, "amount of overlap");

        final int number;
        final String label;

        Kind(int number, String label) {
            this.number = number;
            this.label = label;
        }
    }

    private static final int KIND_BITS = 3;
    private static final int HASH_BITS = Integer.SIZE - KIND_BITS;
    /** With more possible swaps than this, none of them says much. */
    private static final int MOST_SWAPS = 30;

    private final Question shorter;
    private final Question longer;
    private final List<String> onlyInShorter;
    private final List<String> onlyInLonger;
    private final IntSet found = new IntLinkedOpenHashSet();

    private Clues(Question shorter, Question longer) {
        this.shorter = shorter;
        this.longer = longer;
        onlyInShorter = leftovers(shorter, longer);
        onlyInLonger = leftovers(longer, shorter);
    }

    /** A pair's clues, each once. */
    static int[] of(Pair pair, Tokenizer tokenizer) {
        List<Question> both = Question.inOrder(pair, tokenizer);
        Clues clues = new Clues(both.getFirst(), both.getLast());
        clues.addPhrases(1, Kind.SHARED_WORD, Kind.DIFFERENT_WORD);
        clues.addPhrases(2, Kind.SHARED_PHRASE, Kind.DIFFERENT_PHRASE);
        clues.addSwaps();
        clues.addAmounts();
        clues.add(Kind.SWAP, "openers " + opener(both.getFirst()) + opener(both.getLast()));
        return clues.found.toIntArray();
    }

    /** The number of a clue's kind. */
    static int kindOf(int clue) {
        return clue >>> HASH_BITS;
    }

    private static List<String> leftovers(Question mine, Question theirs) {
        return mine.stems().stream()
                .filter(stem -> !theirs.stems().contains(stem))
                .distinct()
                .toList();
    }

    private static List<String> opener(Question question) {
        return question.words().stream().limit(1).toList();
    }

    private void addPhrases(int length, Kind shared, Kind different) {
        List<String> first = shorter.phrases(length);
        List<String> second = longer.phrases(length);
        first.forEach(phrase -> add(second.contains(phrase) ? shared : different, phrase));
        second.forEach(phrase -> add(first.contains(phrase) ? shared : different, phrase));
    }

    /** Any leftover of one question may stand in for any leftover of the other. */
    private void addSwaps() {
        if (onlyInShorter.size() * onlyInLonger.size() > MOST_SWAPS) {
            return;
        }
        for (String one : onlyInShorter) {
            for (String other : onlyInLonger) {
                add(Kind.SWAP, one.compareTo(other) < 0 ? one + " " + other : other + " " + one);
            }
        }
    }

    /** How much is left over. Counts are capped, so that each clue is met often enough to be learned. */
    private void addAmounts() {
        List<String> content = shorter.contentStems();
        long leftInShorter = content.stream().filter(onlyInShorter::contains).count();
        long leftInLonger =
                longer.contentStems().stream().filter(onlyInLonger::contains).count();
        long left = leftInShorter + leftInLonger;
        long shared = content.size() - leftInShorter;

        // A word matters more when it is nearly the only difference.
        String company = left <= 2 ? " among few" : " among many";
        Stream.concat(onlyInShorter.stream(), onlyInLonger.stream())
                .forEach(stem -> add(Kind.DIFFERENT_WORD, stem + company));

        add(Kind.OVERLAP, "left " + Math.min(5, leftInShorter) + " " + Math.min(5, leftInLonger));
        add(Kind.OVERLAP, "shared " + Math.min(6, shared) + " " + Math.min(6, left));
        int differing = onlyInShorter.size() + onlyInLonger.size();
        int words = shorter.words().size() + longer.words().size();
        add(Kind.OVERLAP, "tenths " + 10 * differing / (1 + words));
    }

    private void add(Kind kind, String text) {
        int hash = HashCommon.murmurHash3(8 * kind.number + 1_000_003 * text.hashCode());
        found.add(kind.number << HASH_BITS | hash >>> KIND_BITS);
    }
}
