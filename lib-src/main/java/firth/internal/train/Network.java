package firth.internal.train;

import firth.core.FirthException;
import firth.internal.index.Keys;
import firth.internal.runtime.Heap;
import firth.internal.store.ModelFile;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import firth.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's weights, with all that is needed to read them. */
public final class Network {
    /** {@code usable} lists the documents that have a known word; {@code losses} has one entry for each epoch done. */
    private record Facts(
            Settings settings, List<Integer> counts, int documents, List<Integer> usable, List<Double> losses) {}

    private final Facts facts;
    private final Keys wordKeys;
    private final Keys documentKeys;
    private final Layout layout;
    private final float[] weights;

    private Network(Facts facts, Keys wordKeys, Keys documentKeys, float[] weights) {
        this.facts = facts;
        this.wordKeys = wordKeys;
        this.documentKeys = documentKeys;
        this.weights = weights;
        layout = Layout.of(facts.settings(), wordKeys.size(), facts.documents());
    }

    public static Network untrained(Corpus corpus, Settings asked) {
        Settings settings = Defaults.fill(asked, corpus);
        Vocabulary vocabulary = corpus.vocabulary();
        int words = vocabulary.sizeAt(settings.minCount);
        if (words == 0) {
            throw new FirthException("No word reaches the minimum count of " + settings.minCount
                    + ": the highest count is " + vocabulary.count(0) + ". Lower minCount, or add text.");
        }
        List<Document> documents = settings.mode.learnsDocuments() ? corpus.documents() : List.of();
        Layout layout = Layout.of(settings, words, documents.size());
        String advice = "Use fewer dimensions or lanes, a higher minCount";
        long shared = layout.rows().floats(layout.size());
        long copy = layout.rows().floats(Replicas.rowsOfCopy(layout));
        Heap.require(Float.BYTES * (shared + settings.lanes * copy), "This training", advice);
        Heap.requireFloats(Math.max(shared, copy), 1, "This training", advice);
        float[] weights = layout.rows().allocate(layout.size());
        SplittableRandom random = new SplittableRandom(settings.seed);
        for (int word = 0; word < words && settings.mode.learnsWords(); word++) {
            layout.randomize(weights, layout.input(word), random);
        }
        BitSet usable = new BitSet();
        for (int d = 0; d < documents.size(); d++) {
            layout.randomize(weights, layout.document(d), random);
            usable.set(d, Arrays.stream(corpus.tokenIds(d)).anyMatch(word -> word < words));
        }
        List<Integer> counts = IntArrayList.toList(IntStream.range(0, words).map(vocabulary::count));
        return new Network(
                new Facts(settings, counts, documents.size(), IntArrayList.toList(usable.stream()), new ArrayList<>()),
                Keys.ofWords(vocabulary.words(words), corpus.tokenizer()),
                Keys.ofDocuments(documents, usable::get),
                weights);
    }

    public Settings settings() {
        return facts.settings();
    }

    public List<Double> losses() {
        return facts.losses();
    }

    public Keys wordKeys() {
        return wordKeys;
    }

    Layout layout() {
        return layout;
    }

    float[] weights() {
        return weights;
    }

    Sampler sampler() {
        return new Sampler(facts.counts().stream().mapToInt(count -> count).toArray(), settings().sample);
    }

    public Keys documentKeys() {
        return documentKeys;
    }

    public float[] wordVector(int word) {
        return layout.rows().get(weights, layout.input(word));
    }

    /** The vector of the document at this position among the keys. */
    public float[] documentVector(int key) {
        return layout.rows().get(weights, layout.document(facts.usable().get(key)));
    }

    /** Refuses to pass off the random starting vectors, or overflowed ones, as a result. */
    void requireLearned() {
        if (losses().stream().allMatch(loss -> loss == 0)) {
            throw new FirthException(
                    "There was nothing to learn from: after rare and very common words were skipped, no"
                            + " word had a context. Add text, lower minCount, or use sample(0).");
        }
        for (float weight : weights) {
            if (!(Math.abs(weight) < 1e6f)) {
                throw new FirthException(
                        "The training diverged. Use a learningRate below " + settings().learningRate + ".");
            }
        }
    }

    public void save(ModelFile.Out out) {
        out.json("network.json", facts);
        wordKeys.save(out, "words.json");
        documentKeys.save(out, "documents.json");
        out.floats("weights.f32", weights);
    }

    public static Network load(ModelFile.In in, @Nullable Tokenizer tokenizer) {
        return new Network(
                in.json("network.json", Facts.class),
                Keys.load(in, "words.json", tokenizer),
                Keys.load(in, "documents.json", null),
                in.floats("weights.f32"));
    }
}
