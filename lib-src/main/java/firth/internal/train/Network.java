package firth.internal.train;

import firth.core.FirthException;
import firth.internal.index.Keys;
import firth.internal.runtime.Heap;
import firth.internal.simd.VectorTable;
import firth.internal.store.ModelFile;
import firth.text.Corpus;
import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's weights, with all that is needed to read them. */
public final class Network {
    /** How it is saved. Of so many {@code documents}' rows, {@code usable} lists those that have a key. */
    private record Facts(
            Settings settings, List<Integer> counts, int documents, List<Integer> usable, List<Double> losses) {}

    private final Settings settings;
    private final List<Integer> counts;
    private final Keys wordKeys;
    private final Keys documentKeys;
    private final List<Double> losses;
    private final Layout layout;
    private final float[] weights;

    private Network(Facts facts, Keys wordKeys, Keys documentKeys, float[] weights) {
        settings = facts.settings();
        counts = facts.counts();
        losses = new ArrayList<>(facts.losses());
        this.wordKeys = wordKeys;
        this.documentKeys = documentKeys;
        this.weights = weights;
        layout = Layout.of(settings, wordKeys.size(), documentKeys.size());
    }

    /** The weights start at zero. */
    Network(Settings settings, List<Integer> counts, Keys wordKeys, Keys documentKeys, List<Double> losses) {
        long floats = Layout.of(settings, wordKeys.size(), documentKeys.size()).floats();
        Heap.requireFloats(floats, 1, "This training", "Use fewer dimensions, a higher minCount");
        this(new Facts(settings, counts, 0, List.of(), losses), wordKeys, documentKeys, new float[(int) floats]);
    }

    /** What a training from scratch continues. */
    public static Network empty() {
        return new Network(new Settings(), List.of(), Keys.NONE, Keys.NONE, List.of());
    }

    /** A network of word vectors alone. Their output rows and counts are lost, and start again at zero. */
    public static Network ofWords(Settings settings, Keys words, IntFunction<float[]> vectors, List<Double> losses) {
        Network network = new Network(settings, Collections.nCopies(words.size(), 0), words, Keys.NONE, losses);
        for (int word = 0; word < words.size(); word++) {
            network.layout.rows().set(network.weights, network.layout.input(word), vectors.apply(word));
        }
        return network;
    }

    /** The corpus as this network's tokenizer cuts it. A saved one may have other word rules than the corpus has. */
    public Corpus recut(Corpus corpus) {
        return wordKeys.tokenizer()
                .filter(own -> !own.equals(corpus.tokenizer()))
                .map(own -> Corpus.of(corpus.documents(), own))
                .orElse(corpus);
    }

    /** Tells this network from others with the same settings. */
    int fingerprint() {
        return Arrays.hashCode(weights);
    }

    public Settings settings() {
        return settings;
    }

    /** The mean loss of each epoch that is done. */
    public List<Double> losses() {
        return losses;
    }

    List<Integer> counts() {
        return counts;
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

    public Keys documentKeys() {
        return documentKeys;
    }

    public float[] wordVector(int word) {
        return layout.rows().get(weights, layout.input(word));
    }

    /** The documents' vectors, which are not copied: of many short documents they are most of the weights. */
    public VectorTable documentVectors() {
        return new VectorTable(layout.rows(), weights, layout.document(0), layout.documents());
    }

    /** Refuses to pass off the random starting vectors, or overflowed ones, as a result. */
    void requireLearned() {
        if (losses.stream().skip(settings.earlierEpochs).allMatch(loss -> loss == 0)) {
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
        List<Integer> rows = IntArrayList.toList(IntStream.range(0, layout.documents()));
        out.json("network.json", new Facts(settings, counts, rows.size(), rows, losses));
        wordKeys.save(out, "words.json");
        documentKeys.save(out, "documents.json");
        out.floats("weights.f32", weights);
    }

    public static Network load(ModelFile.In in, @Nullable Tokenizer tokenizer) {
        Facts facts = in.json("network.json", Facts.class);
        Layout layout = Layout.of(
                facts.settings(), facts.counts().size(), facts.usable().size());
        float[] weights = in.floats("weights.f32");
        if (facts.documents() > layout.documents() || weights.length < layout.floats()) {
            weights = withoutGaps(weights, layout, facts.usable());
        }
        return new Network(
                facts, Keys.load(in, "words.json", tokenizer), Keys.load(in, "documents.json", null), weights);
    }

    /** A file may have rows for documents that were left out, and no rows of zeros at its end. */
    private static float[] withoutGaps(float[] saved, Layout layout, List<Integer> usable) {
        float[] weights = new float[(int) layout.floats()];
        System.arraycopy(saved, 0, weights, 0, layout.rows().at(layout.wordRows()));
        for (int d = 0; d < usable.size(); d++) {
            layout.rows().copy(saved, layout.document(usable.get(d)), weights, layout.document(d));
        }
        return weights;
    }
}
