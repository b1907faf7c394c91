package firth.dense;

import firth.core.FirthException;
import firth.core.ModelFile;
import firth.core.Progress;
import firth.core.Report;
import firth.core.Reportable;
import firth.core.Workers;
import firth.space.Keys;
import firth.space.Spelling;
import firth.text.Document;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A trained doc2vec model: its documents, its words, and the means to place a new text among them. */
public final class Doc2VecModel implements Reportable {
    private static final String KIND = "Doc2VecModel";

    private final Network network;
    private final Sampler sampler;
    private final DenseSpace documents;

    Doc2VecModel(Network network) {
        this.network = network;
        sampler = network.sampler();
        documents = network.documents();
    }

    /** The documents' vectors. One with no known word has none, and is listed by {@code leftOut()}. */
    public DenseSpace documents() {
        return documents;
    }

    public DenseSpace words() {
        if (!network.settings().mode.learnsWords()) {
            throw new FirthException("PV-DBOW learns no word vectors. Use Doc2Vec.distributedMemory(), or Word2Vec.");
        }
        return network.words();
    }

    /** The mean loss of each epoch. */
    public List<Double> losses() {
        return documents.origin().losses();
    }

    /** Trains a vector for this text while the model stays as it is. One text always gets the same vector. */
    public float[] infer(String text) {
        int[] known = knownWords(text);
        if (known.length == 0) {
            List<String> tokens = network.wordKeys().tokenizer().tokenize(text);
            String reason = tokens.isEmpty()
                    ? "It has no words at all."
                    : Spelling.advice(tokens.getFirst(), network.wordKeys().names());
            throw new FirthException("The model knows no word of this text. " + reason);
        }
        return infer(known);
    }

    /** Infers many documents' vectors, on all cores. Those with no known word are listed by {@code leftOut()}. */
    public DenseSpace infer(List<Document> texts) {
        try (Progress progress = new Progress("Inferring", texts.size())) {
            List<float[]> vectors = Workers.map(texts.size(), d -> {
                int[] known = knownWords(texts.get(d).text());
                float[] vector = known.length == 0 ? new float[0] : infer(known);
                progress.advance(1);
                return vector;
            });
            Keys keys = Keys.ofDocuments(texts, d -> vectors.get(d).length > 0);
            if (keys.size() == 0) {
                throw new FirthException("The model knows no word of these " + texts.size() + " documents.");
            }
            vectors.removeIf(vector -> vector.length == 0);
            return DenseSpace.of(keys, vectors::get, documents.origin().then("inferred"));
        }
    }

    private int[] knownWords(String text) {
        Keys words = network.wordKeys();
        return words.tokenizer().tokenize(text).stream()
                .mapToInt(words::indexOfToken)
                .filter(word -> word >= 0)
                .toArray();
    }

    private float[] infer(int[] words) {
        Settings settings = network.settings();
        Rows rows = network.layout().rows();
        // Starting from zero, no random vector is ever mistaken for an answer.
        float[] own = rows.allocate(1 + Batch.SCRATCH_ROWS);
        Lane lane = new Lane(
                settings, sampler, new Batch(settings, network.layout(), network.weights(), own, 1), words.length);
        SplittableRandom random = new SplittableRandom(settings.seed);
        for (int epoch = 0; epoch < settings.epochs; epoch++) {
            lane.queue(words, 0, random);
            lane.train(
                    settings.rate((double) epoch / settings.epochs),
                    settings.rate((epoch + 1.0) / settings.epochs),
                    random);
        }
        if (lane.batch.examples == 0) {
            throw new FirthException("This text has only very common words, and all were skipped. Give a longer one.");
        }
        return rows.get(own, 0);
    }

    public Path save(Path file) {
        return ModelFile.write(file, KIND, network::save);
    }

    public static Doc2VecModel load(Path file) {
        return load(file, null);
    }

    /** Loads a model that was trained with a tokenizer of your own. */
    public static Doc2VecModel load(Path file, @Nullable Tokenizer tokenizer) {
        return new Doc2VecModel(ModelFile.read(file, KIND, in -> Network.load(in, tokenizer)));
    }

    @Override
    public Report report() {
        Report report = documents.report().row("words", network.wordKeys().size());
        return new Report("Doc2vec model", report.columns(), report.rows());
    }

    @Override
    public String toString() {
        return report().toString();
    }
}
