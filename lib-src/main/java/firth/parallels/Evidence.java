package firth.parallels;

import firth.internal.runtime.Workers;
import firth.text.Corpus;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** What it is worth when two texts share a word: the log of how unlikely that is by chance. */
final class Evidence {
    // What a word loses for another ending, for a near spelling, and for each edit in that.
    private static final double OTHER_ENDING = 1;
    private static final double MISREAD = 1;
    private static final double EDIT = 1.5;

    /** No one word makes a quotation, however rare. */
    private static final double MOST = 10;

    /** A famous saying may be quoted this often, and still be no set phrase. */
    private static final int FREE_USES = 30;

    /** What the sources themselves repeat is a formula or a third text, so one use there counts as this many. */
    private static final int SOURCE_USE = 50;

    /** A corpus of fewer words than this says little about which are rare, and leans on the other. */
    private static final double PRIOR_WORDS = 1000;

    /** Or no word of two short texts would count as rare. */
    private static final double UNSEEN_WORDS = 200;

    final Sources sources;
    final int[] sourceStems;

    private final Forms quoted;
    private final Forms quoting;
    /** For each word of the quoting corpus, its id among the sources' words, or -1. */
    private final int[] sameWord;

    private final Reading source;
    /** How much rarer each word of the sources is than its stem. */
    private final float[] ofForm;

    private final float[] ofStem;
    private final float[] expected;

    Evidence(Sources sources, Corpus corpus, Workers workers) {
        this.sources = sources;
        Map<String, Integer> numbers = new ConcurrentHashMap<>();
        AtomicInteger next = new AtomicInteger(); // a stem's number only names it, so any order will do
        quoted = new Forms(
                sources.corpus, workers, stem -> numbers.computeIfAbsent(stem, _ -> next.getAndIncrement()), _ -> -1);
        Misreadings misreadings = new Misreadings(quoted.vocabulary);
        quoting = new Forms(corpus, workers, stem -> numbers.getOrDefault(stem, -1), word -> {
            int original = misreadings.original(word);
            return original < 0 ? -1 : quoted.stems[original];
        });
        sourceStems =
                Arrays.stream(sources.words).map(word -> quoted.stems[word]).toArray();

        long[] inSources = stemCounts(quoted, numbers.size());
        long[] inCorpus = stemCounts(quoting, numbers.size());
        ofStem = new float[numbers.size()];
        for (int stem = 0; stem < ofStem.length; stem++) {
            ofStem[stem] = rarity(inSources[stem], inCorpus[stem]);
        }
        sameWord = sources.idsOf(quoting.vocabulary);
        ofForm = new float[quoted.stems.length];
        for (int word = 0; word < sameWord.length; word++) {
            int twin = sameWord[word];
            if (twin >= 0) {
                ofForm[twin] = rarity(quoted.vocabulary.count(twin), quoting.vocabulary.count(word))
                        - ofStem[quoted.stems[twin]];
            }
        }
        source = new Reading(sources.words, sourceStems, stem -> ofStem[stem]);
        expected = setPhrases(corpus, workers, inSources, inCorpus);
    }

    private static long[] stemCounts(Forms forms, int stems) {
        long[] counts = new long[stems];
        for (int word = 0; word < forms.stems.length; word++) {
            if (forms.stems[word] >= 0) {
                counts[forms.stems[word]] += forms.vocabulary.count(word);
            }
        }
        return counts;
    }

    /** The mean of the two corpora's verdicts, so that neither author's pet words count for much. */
    private float rarity(long inSources, long inCorpus) {
        double prior = PRIOR_WORDS * (inSources + inCorpus) / (quoted.tokenCount + quoting.tokenCount + UNSEEN_WORDS);
        double first = (inSources + prior) / (quoted.tokenCount + PRIOR_WORDS);
        double second = (inCorpus + prior) / (quoting.tokenCount + PRIOR_WORDS);
        return (float) Math.min(MOST, -StrictMath.log(first * second) / 2);
    }

    /** After "spiritus", "sanctus" is no surprise. For each place in the sources, what its word loses by that. */
    private float[] setPhrases(Corpus corpus, Workers workers, long[] inSources, long[] inCorpus) {
        Long2IntMap pairs = new Long2IntOpenHashMap(sourceStems.length);
        pairs.defaultReturnValue(-1);
        for (int at = 1; at < sourceStems.length; at++) {
            pairs.putIfAbsent(pair(sourceStems, at), pairs.size());
        }
        AtomicIntegerArray counts = new AtomicIntegerArray(pairs.size());
        workers.run(corpus.size() + 1, d -> {
            int[] stems = d < corpus.size() ? stems(corpus.tokenIds(d)) : sourceStems;
            for (int at = 1; at < stems.length; at++) {
                int pair = pairs.get(pair(stems, at));
                if (pair >= 0) {
                    counts.addAndGet(pair, d < corpus.size() ? 1 : SOURCE_USE);
                }
            }
        });
        float[] losses = new float[sourceStems.length];
        for (int at = 1; at < losses.length; at++) {
            int before = sourceStems[at - 1];
            int stem = sourceStems[at];
            double chance = (double) (SOURCE_USE * inSources[before] + inCorpus[before])
                    * (SOURCE_USE * inSources[stem] + inCorpus[stem])
                    / (SOURCE_USE * quoted.tokenCount + quoting.tokenCount);
            double overChance = (counts.get(pairs.get(pair(sourceStems, at))) - SOURCE_USE - FREE_USES) / (chance + 1);
            double most = Math.min(ofStem[before], ofStem[stem]);
            losses[at] = overChance > 1 ? (float) Math.min(most, StrictMath.log(overChance)) : 0;
        }
        return losses;
    }

    private static long pair(int[] stems, int second) {
        return (long) stems[second - 1] << 32 | Integer.toUnsignedLong(stems[second]);
    }

    private int[] stems(int[] words) {
        int[] stems = new int[words.length];
        Arrays.setAll(stems, at -> quoting.stems[words[at]]);
        return stems;
    }

    /** Prepares a document of the quoting corpus. */
    Reading read(int[] words) {
        int[] stems = stems(words);
        // A scan breaks words in two. Where that leaves an unknown word, the first half stands for the whole.
        for (int at = 1; at < words.length; at++) {
            if (quoting.unknown[words[at - 1]] || quoting.unknown[words[at]]) {
                int whole = quoted.vocabulary.id(
                        quoting.vocabulary.word(words[at - 1]) + quoting.vocabulary.word(words[at]));
                if (whole >= 0) {
                    stems[at - 1] = quoted.stems[whole];
                    stems[at++] = -1;
                }
            }
        }
        return new Reading(words, stems, this::ofStem);
    }

    /** The evidence that chance gives about once in all the sources. */
    double rareInSources() {
        return StrictMath.log(sourceStems.length + UNSEEN_WORDS);
    }

    double ofStem(int stem) {
        return ofStem[stem];
    }

    /** What a word is worth as a match for a place in the sources that has its stem. */
    double ofSameStem(Reading text, int position, int place) {
        int word = sources.words[place];
        double form = sameWord[text.words[position]] == word ? ofForm[word] : -OTHER_ENDING;
        return Math.max(0.1, (text.rarity[position] + source.rarity[place]) / 2 + form);
    }

    /** What it is worth for a place with another stem: nothing, unless it is spelt nearly alike. */
    double ofNearSpelling(Reading text, int position, int place) {
        int edits = quoting.edits(text.words[position], quoted, sources.words[place]);
        return edits < 0 ? 0 : source.rarity[place] - MISREAD - EDIT * edits;
    }

    /** What the word at a place loses if the word before it was matched too. */
    double expected(int place) {
        return expected[place];
    }
}
