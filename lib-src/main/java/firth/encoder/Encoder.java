package firth.encoder;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.dense.DenseSpace;
import firth.dense.Origin;
import firth.internal.index.Keys;
import firth.internal.store.Home;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.internal.transformer.Hub;
import firth.internal.transformer.Transformer;
import firth.text.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tech.tablesaw.api.Table;

/**
 * A pretrained transformer that gives any text a vector, on this computer's processor. A text that is longer than the
 * model can read is read in pieces, and gets their mean. A text's vector is the same whatever is encoded with it.
 *
 * <pre>{@code
 * Encoder encoder = Encoder.english();
 * DenseSpace meanings = encoder.embed(articles);
 * meanings.search("a film about a shipwreck", 5)
 * }</pre>
 */
public final class Encoder implements Tabular {
    private final String name;
    private final Transformer transformer;
    private final String queryPrefix;
    private final String passagePrefix;

    private Encoder(String name, Transformer transformer, String queryPrefix, String passagePrefix) {
        this.name = name;
        this.transformer = transformer;
        this.queryPrefix = queryPrefix;
        this.passagePrefix = passagePrefix;
    }

    /**
     * The course's model for English, e5-small-v2. The first use downloads 134 MB.
     *
     * @throws FirthException if it is damaged, or missing and cannot be downloaded
     */
    public static Encoder english() {
        return load(Hub.ENGLISH);
    }

    /**
     * A model for about fifty modern languages, paraphrase-multilingual-MiniLM-L12-v2. A sentence and its translation
     * get close vectors. The first use downloads 480 MB.
     *
     * @throws FirthException if it is damaged, or missing and cannot be downloaded
     */
    public static Encoder multilingual() {
        return load(Hub.MULTILINGUAL);
    }

    /**
     * A model from Hugging Face, which is downloaded into the data folder on first use.
     *
     * @param name such as "sentence-transformers/all-MiniLM-L6-v2", or else the path of a folder
     * @throws FirthException if it cannot be had, is damaged, or is not an encoder that Firth can run
     */
    public static Encoder load(String name) {
        if (!Hub.isCatalogued(name) && (!Hub.isName(name) || Files.isDirectory(Path.of(name)))) {
            return load(Path.of(name));
        }
        return open(name, () -> Transformer.open(Hub.fetch(name), name, Hub.isCatalogued(name)));
    }

    /**
     * A model in a folder of your own, laid out as on Hugging Face.
     *
     * @param folder one with config.json, tokenizer.json, and model.safetensors or onnx/model.onnx
     * @throws FirthException if it is missing, damaged, or not an encoder that Firth can run
     */
    public static Encoder load(Path folder) {
        Path whole = Home.expand(folder).toAbsolutePath().normalize();
        if (!Files.isDirectory(whole)) {
            throw new FirthException("There is no folder " + whole + ". Give a model's folder, or its name on Hugging"
                    + " Face with the owner, such as \"" + Hub.ENGLISH + "\".");
        }
        return open(whole.toString(), () -> Transformer.open(whole, whole.toString(), false));
    }

    private static Encoder open(String name, Supplier<Transformer> opener) {
        String start = "Cannot load the encoder " + name + ". ";
        try {
            Transformer opened = opener.get();
            return new Encoder(
                    name, opened, opened.config().queryPrefix(), opened.config().passagePrefix());
        } catch (FirthException e) {
            throw new FirthException(start + e.getMessage(), e);
        } catch (RuntimeException e) {
            throw new FirthException(start + "Its files are damaged or do not belong together (" + e + ").", e);
        } catch (LinkageError e) {
            throw new FirthException(
                    start + "It needs the dependencies com.microsoft.onnxruntime:onnxruntime:1.23.2 and"
                            + " ai.djl.huggingface:tokenizers:0.42.0, and one is missing or cannot start (" + e + ").",
                    e);
        }
    }

    /** The model's name or folder, which {@link #load(String)} accepts. */
    public String name() {
        return name;
    }

    /** The length of each vector. */
    public int dimensions() {
        return transformer.config().width();
    }

    /** The same model with no rounding to 8 bits, which takes about twice as long. */
    public Encoder exact() {
        return new Encoder(name, transformer.exact(), queryPrefix, passagePrefix);
    }

    /**
     * The same model with other words put before each text. Some models were trained so, as their cards say.
     *
     * @param query what goes before a query, and before texts that are compared with each other, such as "query: "
     * @param passage what {@link #embedPassages} puts before a document, such as "passage: "
     */
    public Encoder withPrefixes(String query, String passage) {
        return new Encoder(name, transformer, query, passage);
    }

    /** What is put before each text, except in {@link #embedPassages}. For most models it is empty. */
    public String prefix() {
        return queryPrefix;
    }

    /** Whether this came from {@link #exact}, or the model could not bear rounding. */
    public boolean isExact() {
        return transformer.isExact();
    }

    /**
     * A text's vector, of length 1.
     *
     * @param text of any length
     */
    public float[] embed(String text) {
        return transformer.read(List.of(text), queryPrefix, false).getFirst().vector();
    }

    /**
     * A Space of documents to compare with each other, or to search. Each has the vector that its text has alone.
     *
     * @param documents their ids are the keys; their titles are not read
     * @throws FirthException if there is none, or an id occurs twice
     */
    public DenseSpace embed(List<Document> documents) {
        return space(documents, queryPrefix);
    }

    /**
     * A Space of documents that are to be found by short queries. It differs from {@link #embed(List)} only for a model
     * that tells passages from queries, as the English one does.
     *
     * @param documents their ids are the keys; their titles are not read
     * @throws FirthException if there is none, or an id occurs twice
     */
    public DenseSpace embedPassages(List<Document> documents) {
        return space(documents, passagePrefix);
    }

    private DenseSpace space(List<Document> documents, String prefix) {
        Keys.ofDocuments(documents, _ -> true); // refuses a repeated id now, and not after minutes of work
        List<Transformer.Reading> readings =
                transformer.read(documents.stream().map(Document::text).toList(), prefix, false);
        Map<String, String> settings = new LinkedHashMap<>(Map.of("method", "sentence encoder"));
        settings.put("model", name);
        settings.put("prefix", prefix);
        settings.put("arithmetic", transformer.arithmetic());
        return DenseSpace.ofDocuments(
                documents, i -> readings.get(i).vector(), this::embed, new Origin(settings, List.of()));
    }

    /**
     * A text's tokens, each with its vector in this context.
     *
     * @param text of any length
     */
    public TokenVectors tokens(String text) {
        return tokens(List.of(text)).getFirst();
    }

    /**
     * The tokens of many texts, which is quicker than asking for one at a time.
     *
     * @param texts the texts; a thousand questions take about 25 MB
     * @throws FirthException if the vectors would not fit in memory
     */
    public List<TokenVectors> tokens(List<String> texts) {
        return transformer.read(texts, queryPrefix, true).stream()
                .map(TokenVectors::new)
                .toList();
    }

    @Override
    public Table toTable() {
        Map<String, Object> facts = new LinkedHashMap<>(Map.of("model", name));
        facts.put("dimensions", dimensions());
        facts.put("tokens read at once", transformer.config().length());
        facts.put(
                "a text's vector", transformer.config().firstToken() ? "its first token's" : "the mean of its tokens'");
        facts.put("prefix", queryPrefix.isEmpty() ? "none" : queryPrefix);
        facts.put("arithmetic", transformer.arithmetic());
        return TableBuilder.facts("Sentence encoder", facts);
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
