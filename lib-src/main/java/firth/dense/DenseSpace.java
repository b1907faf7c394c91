package firth.dense;

import firth.core.FirthException;
import firth.core.Heap;
import firth.core.ModelFile;
import firth.core.Report;
import firth.space.KeyedSpace;
import firth.space.Keys;
import firth.space.Ranking;
import firth.space.Space;
import firth.space.Spaces;
import firth.text.Tokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keys with short vectors of floats, compared by their cosine. */
public final class DenseSpace extends KeyedSpace {
    private static final String KIND = "DenseSpace";
    private static final int ROWS_PER_TASK = 4096;

    private final Rows rows;
    private final float[] table;
    private final float[] norms;
    private final Origin origin;

    private @Nullable Sketch sketch;

    private DenseSpace(Keys keys, IntFunction<float[]> vectors, Origin origin) {
        super(keys);
        this.origin = origin;
        rows = new Rows(vectors.apply(0).length);
        Heap.requireFloats(
                rows.floats(keys.size() + (long) Simd.BATCH), 1, "This Space", "Use fewer keys or dimensions");
        table = rows.allocate(keys.size() + Simd.BATCH); // the batch kernel may read past the last row
        norms = new float[keys.size()];
        Simd simd = rows.simd();
        for (int row = 0; row < norms.length; row++) {
            rows.set(table, row, checked(vectors.apply(row)));
            norms[row] = norm(simd, table, rows.at(row));
            if (!Float.isFinite(norms[row])) {
                throw new FirthException(
                        "The vector of \"" + keys().get(row) + "\" has a value that is huge or not a number.");
            }
        }
    }

    /** A Space whose i-th key has the i-th vector. */
    public static DenseSpace of(Keys keys, IntFunction<float[]> vectors, Origin origin) {
        if (keys.size() == 0) {
            throw new FirthException("A Space needs at least one key.");
        }
        return new DenseSpace(keys, vectors, origin);
    }

    /** A Space of your own vectors, with its keys in alphabetical order. */
    public static DenseSpace of(Map<String, float[]> vectors) {
        List<Map.Entry<String, float[]>> entries = List.copyOf(new TreeMap<>(vectors).entrySet());
        Keys keys = Keys.ofWords(entries.stream().map(Map.Entry::getKey).toList(), Tokenizer.whitespace());
        return of(keys, i -> entries.get(i).getValue(), Origin.of("given"));
    }

    public int dimensions() {
        return rows.dimensions();
    }

    public Origin origin() {
        return origin;
    }

    /** A copy of the key's vector. */
    public float[] vector(String key) {
        return rows.get(table, require(key));
    }

    /** The key's vector scaled to length 1. */
    public float[] unitVector(String key) {
        return unit(require(key));
    }

    private float[] unit(int row) {
        return scaled(rows.get(table, row), norms[row]);
    }

    private static float[] scaled(float[] vector, float norm) {
        for (int i = 0; i < vector.length && norm > 0; i++) {
            vector[i] /= norm;
        }
        return vector;
    }

    @Override
    public double similarity(String first, String second) {
        int a = require(first);
        int b = require(second);
        return cosine(rows.simd().dot(table, rows.at(a), table, rows.at(b)), norms[a], norms[b]);
    }

    /** The cosines between two lists of positions in {@link #keys}. A position of -1 scores 0. */
    public float[][] similarities(int[] first, int[] second) {
        Simd simd = rows.simd();
        float[][] cosines = new float[first.length][second.length];
        float[] block = rows.allocate(Simd.BATCH);
        float[] dots = new float[Simd.BATCH];
        for (int from = 0; from < second.length; from += Simd.BATCH) {
            int width = Math.min(Simd.BATCH, second.length - from);
            for (int j = 0; j < width; j++) {
                rows.copy(table, second[from + j] < 0 ? norms.length : second[from + j], block, j);
            }
            for (int i = 0; i < first.length; i++) {
                if (first[i] >= 0) {
                    simd.dots(table, rows.at(first[i]), block, rows.at(0), dots);
                    for (int j = 0; j < width; j++) {
                        cosines[i][from + j] = cosine(dots[j], norms[first[i]], norms[Math.max(0, second[from + j])]);
                    }
                }
            }
        }
        return cosines;
    }

    @Override
    public double[] similarities(String query) {
        return similarities(vector(query));
    }

    /** The cosine between a vector and every key. */
    public double[] similarities(float[] vector) {
        float[] query = padded(vector);
        float norm = norm(rows.simd(), query, 0);
        double[] cosines = new double[norms.length];
        // A query is over in less time than Workers takes to start a thread, so it borrows Java's common pool.
        IntStream.range(0, Math.ceilDiv(norms.length, ROWS_PER_TASK))
                .parallel()
                .forEach(task -> score(query, norm, task * ROWS_PER_TASK, cosines));
        return cosines;
    }

    private void score(float[] query, float norm, int from, double[] cosines) {
        Simd simd = rows.simd();
        float[] dots = new float[Simd.BATCH];
        for (int row = from; row < Math.min(norms.length, from + ROWS_PER_TASK); row += Simd.BATCH) {
            simd.dots(query, 0, table, rows.at(row), dots);
            for (int i = 0; i < Math.min(Simd.BATCH, norms.length - row); i++) {
                cosines[row + i] = cosine(dots[i], norm, norms[row + i]);
            }
        }
    }

    private static float norm(Simd simd, float[] floats, int at) {
        return (float) Math.sqrt(simd.dot(floats, at, floats, at));
    }

    private static float cosine(float dot, float firstNorm, float secondNorm) {
        return dot == 0 ? 0 : dot / (firstNorm * secondNorm);
    }

    /** The keys nearest to a vector, such as an inferred one. */
    public Ranking neighbors(float[] vector, int count) {
        return nearest("Nearest to the vector", vector, count);
    }

    @Override
    public Ranking neighbors(String query, int count) {
        return nearest("Nearest to " + label(query), vector(query), count, require(query));
    }

    private Ranking nearest(String caption, float[] vector, int count, int... excluded) {
        Sketch rough = count > 0 && count <= 100 ? sketch() : null;
        int[] found = rough == null
                ? IntStream.range(0, norms.length).toArray()
                : rough.candidates(
                        scaled(vector.clone(), norm(rows.simd(), padded(vector), 0)), count + excluded.length);
        double[] scores = found.length == norms.length ? similarities(vector) : similarities(vector, found);
        for (int row : excluded) {
            int place = Arrays.binarySearch(found, row);
            if (place >= 0) {
                scores[place] = Double.NaN;
            }
        }
        return Ranking.top(caption, scores, count, i -> keys().get(found[i]), this::label);
    }

    private double[] similarities(float[] vector, int[] chosen) {
        float[] query = padded(vector);
        Simd simd = rows.simd();
        float norm = norm(simd, query, 0);
        double[] cosines = new double[chosen.length];
        for (int i = 0; i < chosen.length; i++) {
            cosines[i] = cosine(simd.dot(query, 0, table, rows.at(chosen[i])), norm, norms[chosen[i]]);
        }
        return cosines;
    }

    private float[] padded(float[] vector) {
        return Arrays.copyOf(checked(vector), rows.length());
    }

    /** A large Space makes a sketch at its first search, if there is room for half its size again. */
    private synchronized @Nullable Sketch sketch() {
        if (sketch == null
                && norms.length > ROWS_PER_TASK
                && dimensions() <= Sketch.MOST_DIMENSIONS
                && Heap.free() > 4L * table.length) {
            sketch = new Sketch(norms.length, this::unit);
        }
        return sketch;
    }

    /** Completes "a is to b as c is to ...": the keys nearest to b - a + c, other than those three. */
    public Ranking analogy(String a, String b, String c, int count) {
        float[] target = unitVector(b);
        float[] minus = unitVector(a);
        float[] plus = unitVector(c);
        for (int i = 0; i < target.length; i++) {
            target[i] += plus[i] - minus[i];
        }
        return nearest(a + " is to " + b + " as " + c + " is to", target, count, require(a), require(b), require(c));
    }

    /** This Space with the mean vector subtracted, which removes what all the keys have in common. */
    public DenseSpace centered() {
        double[] sum = new double[dimensions()];
        for (int row = 0; row < norms.length; row++) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += table[rows.at(row) + i];
            }
        }
        IntFunction<float[]> shifted = row -> {
            float[] vector = rows.get(table, row);
            for (int i = 0; i < vector.length; i++) {
                vector[i] -= (float) (sum[i] / norms.length);
            }
            return vector;
        };
        return of(index(), shifted, origin.then("centred"));
    }

    /** This Space, but a query takes its vector from another, such as one of inferred vectors. */
    public Space queriedWith(DenseSpace queries) {
        return Spaces.of(
                index(),
                "Queries by " + queries.origin.settings().get("method"),
                key -> similarities(queries.vector(key)));
    }

    private float[] checked(float[] vector) {
        if (vector.length != dimensions()) {
            throw new FirthException(
                    "This vector has " + vector.length + " dimensions, and the Space has " + dimensions() + ".");
        }
        return vector;
    }

    public Path save(Path file) {
        return ModelFile.write(file, KIND, this::save);
    }

    /** Saves these vectors as part of a larger model. */
    public void save(ModelFile.Out out) {
        index().save(out, "keys.json");
        out.json("origin.json", origin);
        out.json("dimensions.json", dimensions());
        out.floats("vectors.f32", table);
    }

    public static DenseSpace load(Path file) {
        return load(file, null);
    }

    /** Loads words that were made with a tokenizer of your own. */
    public static DenseSpace load(Path file, @Nullable Tokenizer tokenizer) {
        return ModelFile.read(file, KIND, in -> load(in, tokenizer));
    }

    /** Loads vectors that are part of a larger model. */
    public static DenseSpace load(ModelFile.In in, @Nullable Tokenizer tokenizer) {
        Rows rows = new Rows(in.json("dimensions.json", Integer.class));
        float[] table = in.floats("vectors.f32");
        return of(
                Keys.load(in, "keys.json", tokenizer),
                row -> rows.get(table, row),
                in.json("origin.json", Origin.class));
    }

    @Override
    public Report report() {
        Map<String, Object> facts = new LinkedHashMap<>(origin.settings());
        facts.put("dimensions", dimensions());
        if (!origin.losses().isEmpty()) {
            facts.put("loss in the first epoch", origin.losses().getFirst());
            facts.put("loss in the last epoch", origin.losses().getLast());
        }
        return describe("Dense vectors").rows(facts.entrySet(), fact -> List.of(fact.getKey(), fact.getValue()));
    }
}
