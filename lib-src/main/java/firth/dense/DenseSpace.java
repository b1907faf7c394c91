package firth.dense;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.index.Excerpts;
import firth.internal.index.Keys;
import firth.internal.simd.VectorTable;
import firth.internal.store.ModelFile;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.internal.train.Network;
import firth.internal.train.Settings;
import firth.space.Ranking;
import firth.space.Space;
import firth.text.Document;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * Keys with short vectors of floats, compared by their cosine. Word2vec, doc2vec and SVD all give one.
 *
 * <pre>{@code
 * DenseSpace words = Word2Vec.skipGram().train(corpus);
 * words.neighbors("actor", 10);
 * words.analogy("man", "woman", "king", 3)
 * }</pre>
 */
public final class DenseSpace implements Space, Tabular {
    private static final String KIND = "DenseSpace";

    private final Keys keys;
    private final VectorTable vectors;
    private final Origin origin;
    private final @Nullable TextSearch search;

    /** The i-th key has the i-th vector. */
    DenseSpace(Keys keys, IntFunction<float[]> vectors, Origin origin) {
        this(keys, vectors, origin, null);
    }

    DenseSpace(Keys keys, IntFunction<float[]> vectors, Origin origin, @Nullable TextSearch search) {
        this(keys, table(keys, vectors), origin, search);
    }

    DenseSpace(Keys keys, VectorTable vectors, Origin origin, @Nullable TextSearch search) {
        this.search = search;
        this.keys = keys;
        this.vectors = vectors;
        this.origin = origin;
        for (int row = 0; row < keys.size(); row++) {
            if (!this.vectors.isFinite(row)) {
                throw new FirthException(
                        "The vector of \"" + keys().get(row) + "\" has a value that is huge or not a number.");
            }
        }
    }

    private static VectorTable table(Keys keys, IntFunction<float[]> vectors) {
        if (keys.size() == 0) {
            throw new FirthException("A Space needs at least one key.");
        }
        return new VectorTable(keys.size(), vectors);
    }

    /** These vectors as words that a training can continue. */
    Network asNetwork(Settings settings) {
        return Network.ofWords(settings, keys, vectors::get, origin.losses());
    }

    /**
     * A Space of your own vectors, with its keys in alphabetical order.
     *
     * @param vectors a vector for each key, all of one length
     * @throws FirthException if there is none, their lengths differ, or a value is not a number
     */
    public static DenseSpace of(Map<String, float[]> vectors) {
        List<Map.Entry<String, float[]>> entries = List.copyOf(new TreeMap<>(vectors).entrySet());
        List<String> words = entries.stream().map(Map.Entry::getKey).toList();
        return of(words, Tokenizer.whitespace(), i -> entries.get(i).getValue(), Origin.of("given"));
    }

    /**
     * A Space of your own word vectors, in your own order.
     *
     * @param words the keys
     * @param tokenizer how to fold a word that is not found as it is given
     * @param vectors the vector of the word at each position
     * @param origin how they were made, such as {@code Origin.of("my method")}
     * @throws FirthException if a word occurs twice, the lengths differ, or a value is not a number
     */
    public static DenseSpace of(List<String> words, Tokenizer tokenizer, IntFunction<float[]> vectors, Origin origin) {
        return new DenseSpace(Keys.ofWords(words, tokenizer), vectors, origin);
    }

    /**
     * A Space of documents with vectors of your own, which can search.
     *
     * @param documents their ids are the keys
     * @param vectors the vector of the document at each position
     * @param embed gives a query its vector
     * @param origin how they were made, such as {@code Origin.of("my method")}
     * @throws FirthException if an id occurs twice, the lengths differ, or a value is not a number
     */
    public static DenseSpace ofDocuments(
            List<Document> documents, IntFunction<float[]> vectors, Function<String, float[]> embed, Origin origin) {
        TextSearch search = new TextSearch(embed, new Excerpts(documents, Tokenizer.words()));
        return new DenseSpace(Keys.ofDocuments(documents, _ -> true), vectors, origin, search);
    }

    @Override
    public List<String> keys() {
        return keys.names();
    }

    @Override
    public int indexOf(String key) {
        return keys.indexOf(key);
    }

    @Override
    public String label(String key) {
        return keys.label(key);
    }

    @Override
    public List<String> leftOut() {
        return keys.leftOut();
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    /** The tokenizer that made the keys, if they are words. */
    public Optional<Tokenizer> tokenizer() {
        return keys.tokenizer();
    }

    /** The length of each vector. */
    public int dimensions() {
        return vectors.dimensions();
    }

    /** The settings that made the vectors, and the loss of each epoch. */
    public Origin origin() {
        return origin;
    }

    /**
     * A copy of the key's vector.
     *
     * @param key a word or an id
     * @throws FirthException if it is not in this Space
     */
    public float[] vector(String key) {
        return vectors.get(require(key));
    }

    /**
     * The key's vector, scaled to length 1.
     *
     * @param key a word or an id
     * @throws FirthException if it is not in this Space
     */
    public float[] unitVector(String key) {
        return vectors.unit(require(key));
    }

    @Override
    public double similarity(String first, String second) {
        return vectors.cosine(require(first), require(second));
    }

    @Override
    public double[] similarities(String query) {
        return similarities(vector(query));
    }

    @Override
    public double[] textSimilarities(String text) {
        return search == null
                ? Space.super.textSimilarities(text)
                : similarities(search.embed().apply(text));
    }

    @Override
    public String passage(String key, String text) {
        return search == null ? "" : search.excerpts().of(key, text);
    }

    /**
     * The cosine between a vector and every key, in the order of {@link #keys}.
     *
     * @param vector one with this Space's dimensions
     */
    public double[] similarities(float[] vector) {
        return vectors.cosines(vector);
    }

    /**
     * The cosines between two lists of keys, given by their positions in {@link #keys}. A position of -1 scores 0.
     *
     * @param first the keys of the rows
     * @param second the keys of the columns
     */
    public float[][] similarities(int[] first, int[] second) {
        return vectors.cosines(first, second);
    }

    /**
     * The keys nearest to a vector, such as an inferred one.
     *
     * @param vector one with this Space's dimensions
     * @param count how many to list
     */
    public Ranking neighbors(float[] vector, int count) {
        return nearest("Nearest to the vector", vector, count);
    }

    @Override
    public Ranking neighbors(String query, int count) {
        return nearest("Nearest to " + label(query), vector(query), count, require(query));
    }

    private Ranking nearest(String caption, float[] vector, int count, int... excluded) {
        int[] found = vectors.candidates(vector, (long) count + excluded.length);
        double[] scores = vectors.cosines(vector, found);
        for (int row : excluded) {
            int place = Arrays.binarySearch(found, row);
            if (place >= 0) {
                scores[place] = Double.NaN;
            }
        }
        return Ranking.top(caption, scores, count, i -> keys().get(found[i]), this::label);
    }

    /**
     * Completes "a is to b as c is to ...": the keys nearest to b - a + c, other than those three.
     *
     * @param a such as "man"
     * @param b such as "woman"
     * @param c such as "king"
     * @param count how many answers to list
     * @throws FirthException if one of the three is not in this Space
     */
    public Ranking analogy(String a, String b, String c, int count) {
        float[] target = unitVector(b);
        float[] minus = unitVector(a);
        float[] plus = unitVector(c);
        for (int i = 0; i < target.length; i++) {
            target[i] += plus[i] - minus[i];
        }
        return nearest(a + " is to " + b + " as " + c + " is to", target, count, require(a), require(b), require(c));
    }

    /** A new Space with the mean vector subtracted, which removes what all the keys have in common. */
    public DenseSpace centered() {
        double[] sum = new double[dimensions()];
        for (int row = 0; row < keys.size(); row++) {
            float[] vector = vectors.get(row);
            Arrays.setAll(sum, i -> sum[i] + vector[i]);
        }
        int count = keys.size();
        UnaryOperator<float[]> shift = given -> {
            float[] vector = given.clone();
            for (int i = 0; i < vector.length; i++) {
                vector[i] -= (float) (sum[i] / count);
            }
            return vector;
        };
        TextSearch shifted =
                search == null ? null : new TextSearch(search.embed().andThen(shift), search.excerpts());
        return new DenseSpace(keys, row -> shift.apply(vectors.get(row)), origin.then("centred"), shifted);
    }

    /**
     * A Space with these keys as its candidates, whose queries take their vectors from elsewhere. It {@code contains}
     * only those queries.
     *
     * @param queries the queries' vectors, such as inferred ones
     */
    public Space queriedWith(DenseSpace queries) {
        return new Queried(this, queries);
    }

    /**
     * Saves the keys, the vectors and their origin.
     *
     * @param file where to; a file that is there is replaced
     * @return that file
     */
    public Path save(Path file) {
        return ModelFile.write(file, KIND, out -> {
            keys.save(out, "keys.json");
            out.json("origin.json", origin);
            vectors.save(out);
        });
    }

    /**
     * Opens a saved Space. For other programs' files, use {@code VectorFiles.read}.
     *
     * @param file one that {@link #save} wrote
     * @throws FirthException if it is missing, damaged or of another kind
     */
    public static DenseSpace load(Path file) {
        return load(file, null);
    }

    /**
     * Opens words that were made with a tokenizer of your own.
     *
     * @param file one that {@link #save} wrote
     * @param tokenizer that tokenizer again, since a file cannot hold code
     */
    public static DenseSpace load(Path file, @Nullable Tokenizer tokenizer) {
        return ModelFile.read(
                file,
                KIND,
                in -> new DenseSpace(
                        Keys.load(in, "keys.json", tokenizer),
                        VectorTable.load(in),
                        in.json("origin.json", Origin.class)));
    }

    Map<String, Object> facts() {
        Map<String, Object> facts = keys.facts();
        origin.settings().forEach((name, value) -> facts.put(name, asNumber(value)));
        facts.put("dimensions", dimensions());
        if (!origin.losses().isEmpty()) {
            facts.put("loss in the first epoch", origin.losses().getFirst());
            facts.put("loss in the last epoch", origin.losses().getLast());
        }
        return facts;
    }

    private static Object asNumber(String setting) {
        return Stream.<@Nullable Object>of(Longs.tryParse(setting), Doubles.tryParse(setting))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(setting);
    }

    @Override
    public Table toTable() {
        return TableBuilder.facts("Dense vectors", facts());
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
