package firth.internal.train;

import firth.core.FirthException;
import firth.internal.index.Keys;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Makes the network that a training starts from. It has all of an earlier network, which is empty unless a training is
 * continued, and new rows for the corpus's other words and documents.
 */
public final class Start {
    private Start() {}

    public static Network from(Network earlier, Corpus corpus, Settings asked) {
        if (earlier.wordKeys().size() > 0 && asked.dimensions != earlier.settings().dimensions) {
            throw new FirthException("The vectors to be continued have " + earlier.settings().dimensions
                    + " dimensions, and cannot get " + asked.dimensions + ".");
        }
        Settings settings = Defaults.fill(asked, corpus);
        Object2IntMap<String> counts = counts(earlier, corpus.vocabulary(), settings.minCount);
        List<String> words = counts.keySet().stream()
                .sorted(Comparator.comparingInt(word -> -counts.getInt(word)))
                .toList();
        Keys wordKeys = Keys.ofWords(words, corpus.tokenizer());
        int[] wordOf = Material.wordsOf(corpus.vocabulary(), wordKeys);
        if (Arrays.stream(wordOf).allMatch(word -> word == Material.UNKNOWN)) {
            throw new FirthException("No word reaches the minimum count of " + settings.minCount
                    + ": the highest count is " + corpus.vocabulary().count(0) + ". Lower minCount, or add text.");
        }
        Network network = new Network(
                settings,
                IntArrayList.toList(words.stream().mapToInt(counts::getInt)),
                wordKeys,
                settings.mode.learnsDocuments() ? documents(earlier.documentKeys(), corpus, wordOf) : Keys.NONE,
                earlier.losses());
        fill(network, earlier);
        return network;
    }

    /** The earlier words, however rare they are now, and the new ones that are common enough. */
    private static Object2IntMap<String> counts(Network earlier, Vocabulary vocabulary, int minCount) {
        Object2IntMap<String> counts = new Object2IntLinkedOpenHashMap<>();
        for (String word : earlier.wordKeys().names()) {
            int id = vocabulary.id(word);
            long count = (long) earlier.counts().get(counts.size()) + (id < 0 ? 0 : vocabulary.count(id));
            counts.put(word, (int) Math.min(count, Integer.MAX_VALUE));
        }
        for (int id = 0, common = vocabulary.sizeAt(minCount); id < common; id++) {
            counts.putIfAbsent(vocabulary.word(id), vocabulary.count(id));
        }
        return counts;
    }

    /** The earlier documents, and the new ones that have a known word. */
    private static Keys documents(Keys earlier, Corpus corpus, int[] wordOf) {
        List<String> ids = new ArrayList<>(earlier.names());
        List<String> titles = new ArrayList<>(ids.stream().map(earlier::label).toList());
        Set<String> leftOut = new LinkedHashSet<>(earlier.leftOut());
        for (int d = 0; d < corpus.size(); d++) {
            Document document = corpus.documents().get(d);
            if (earlier.indexOf(document.id()) >= 0) {
                continue;
            }
            if (Arrays.stream(corpus.tokenIds(d)).anyMatch(token -> wordOf[token] != Material.UNKNOWN)) {
                ids.add(document.id());
                titles.add(document.title());
                leftOut.remove(document.id());
            } else {
                leftOut.add(document.id());
            }
        }
        return new Keys(ids, titles, List.copyOf(leftOut), null);
    }

    /** New inputs and documents start as small random vectors, and new outputs at zero. */
    private static void fill(Network network, Network earlier) {
        Layout layout = network.layout();
        SplittableRandom random = new SplittableRandom(network.settings().seed);
        for (int word = 0; word < layout.words(); word++) {
            int before =
                    earlier.wordKeys().indexOfToken(network.wordKeys().names().get(word));
            for (int row = 0; before >= 0 && row < layout.rowsPerWord(); row++) {
                layout.rows()
                        .copy(
                                earlier.weights(),
                                layout.output(before) + row,
                                network.weights(),
                                layout.output(word) + row);
            }
            if (before < 0 && network.settings().mode.learnsWords()) {
                layout.randomize(network.weights(), layout.input(word), random);
            }
        }
        for (int d = 0; d < layout.documents(); d++) {
            if (d < earlier.layout().documents()) {
                layout.rows()
                        .copy(earlier.weights(), earlier.layout().document(d), network.weights(), layout.document(d));
            } else {
                layout.randomize(network.weights(), layout.document(d), random);
            }
        }
    }
}
