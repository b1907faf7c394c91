package firth.dense;

import firth.core.FirthException;
import firth.core.Progress;
import firth.core.Tabular;
import firth.internal.index.Excerpts;
import firth.internal.index.Keys;
import firth.internal.index.Spelling;
import firth.internal.runtime.Workers;
import firth.internal.store.ModelFile;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.internal.train.Inference;
import firth.internal.train.Network;
import firth.text.Document;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * A trained doc2vec model: its documents, its words, and the means to place a new text among them.
 *
 * <pre>{@code
 * Doc2VecModel model = Doc2Vec.bagOfWords().train(corpus);
 * model.documents().search("utrum deus sit", 5)
 * }</pre>
 */
public final class Doc2VecModel implements Tabular {
    private static final String KIND = "Doc2VecModel";

    private final Network network;
    private final Inference inference;
    private final DenseSpace documents;

    /** A file holds no texts, so a loaded model's searches show no passages. */
    Doc2VecModel(Network network) {
        this(network, List.of());
    }

    Doc2VecModel(Network network, List<Document> texts) {
        this.network = network;
        inference = new Inference(network);
        documents =
                new DenseSpace(network.documentKeys(), network.documentVectors(), Origin.of(network), search(texts));
    }

    Network network() {
        return network;
    }

    private TextSearch search(List<Document> texts) {
        return new TextSearch(
                this::infer, new Excerpts(texts, network.wordKeys().tokenizer().orElseThrow()));
    }

    /** The documents' vectors. One with no known word has none, and is listed by {@code leftOut()}. */
    public DenseSpace documents() {
        return documents;
    }

    /**
     * The words' vectors.
     *
     * @throws FirthException for PV-DBOW, which learns none
     */
    public DenseSpace words() {
        if (!network.settings().mode.learnsWords()) {
            throw new FirthException("PV-DBOW learns no word vectors. Use Doc2Vec.distributedMemory(), or Word2Vec.");
        }
        return new DenseSpace(network.wordKeys(), network::wordVector, documents.origin());
    }

    /** The mean loss of each epoch. */
    public List<Double> losses() {
        return documents.origin().losses();
    }

    /**
     * Trains a vector for a text while the model stays as it is. One text always gets the same vector.
     *
     * @param text any text, which the model's own tokenizer cuts up
     * @throws FirthException if it has no word that the model can use
     */
    public float[] infer(String text) {
        List<String> tokens = tokenize(text);
        return inference.vector(tokens).orElseThrow(() -> new FirthException(whyNoVector(tokens)));
    }

    private String whyNoVector(List<String> tokens) {
        Keys words = network.wordKeys();
        if (tokens.stream().anyMatch(token -> words.indexOfToken(token) >= 0)) {
            return "This text has only very common words, and all were skipped. Give a longer one.";
        }
        return "The model knows no word of this text. " + Spelling.adviceOnText(tokens, words.names());
    }

    /**
     * Infers many documents' vectors, on all cores.
     *
     * @param texts the documents; any with no word that the model can use is listed by {@code leftOut()}
     * @throws FirthException if that leaves none
     */
    public DenseSpace infer(List<Document> texts) {
        try (Progress progress = new Progress("Inferring", texts.size())) {
            List<Optional<float[]>> vectors = Workers.map(texts.size(), d -> {
                Optional<float[]> vector =
                        inference.vector(tokenize(texts.get(d).text()));
                progress.advance(1);
                return vector;
            });
            Keys keys = Keys.ofDocuments(texts, d -> vectors.get(d).isPresent());
            if (keys.size() == 0) {
                throw new FirthException("The model can use no word of these " + texts.size() + " documents.");
            }
            List<float[]> found = vectors.stream().flatMap(Optional::stream).toList();
            return new DenseSpace(keys, found::get, documents.origin().then("inferred"), search(texts));
        }
    }

    private List<String> tokenize(String text) {
        return network.wordKeys().tokenizer().orElseThrow().tokenize(text);
    }

    /**
     * Saves the whole model, with its settings.
     *
     * @param file where to; a file that is there is replaced
     * @return that file
     */
    public Path save(Path file) {
        return ModelFile.write(file, KIND, network::save);
    }

    /**
     * Opens a saved model.
     *
     * @param file one that {@link #save} wrote
     * @throws FirthException if it is missing, damaged or of another kind
     */
    public static Doc2VecModel load(Path file) {
        return load(file, null);
    }

    /**
     * Opens a model that was trained with a tokenizer of your own.
     *
     * @param file one that {@link #save} wrote
     * @param tokenizer that tokenizer again, since a file cannot hold code
     */
    public static Doc2VecModel load(Path file, @Nullable Tokenizer tokenizer) {
        return new Doc2VecModel(ModelFile.read(file, KIND, in -> Network.load(in, tokenizer)));
    }

    @Override
    public Table toTable() {
        Map<String, Object> facts = documents.facts();
        facts.put("words", network.wordKeys().size());
        return TableBuilder.facts("Doc2vec model", facts);
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
