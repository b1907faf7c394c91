package firth.dense;

import firth.core.FirthException;
import firth.internal.index.Keys;
import firth.internal.index.SparseMatrix;
import firth.sparse.SparseSpace;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Compresses sparse vectors with a truncated singular value decomposition, which merges contexts that go together.
 *
 * <pre>{@code
 * DenseSpace words = Svd.reduce(Contexts.bag(5).count(corpus, 10_000).ppmi(), 200);
 * }</pre>
 */
public final class Svd {
    private Svd() {}

    /**
     * The usual reduction: the leading directions, weighted by the square roots of their singular values.
     *
     * @param space counted vectors, best weighted first by PPMI or TF-IDF
     * @param dimensions how many directions to keep; a Space never gets more than it has keys
     */
    public static DenseSpace reduce(SparseSpace space, int dimensions) {
        return reduce(space, dimensions, 0.5);
    }

    /**
     * The leading directions, weighted by their singular values to a power of your choice.
     *
     * @param space counted vectors, best weighted first by PPMI or TF-IDF
     * @param dimensions how many directions to keep; a Space never gets more than it has keys
     * @param power 1 keeps the cosines as well as possible, and 0 gives every direction the same weight
     * @throws FirthException if the power is not from 0 to 1
     */
    public static DenseSpace reduce(SparseSpace space, int dimensions, double power) {
        if (!(power >= 0 && power <= 1)) {
            throw new FirthException("The power of the singular values must be from 0 to 1, but is " + power + ".");
        }
        int kept = Math.min(
                FirthException.atLeast(1, "dimensions", dimensions),
                space.keys().size());
        IntFunction<float[]> vectors = new SubspaceIteration(byContext(space), kept).vectors(power);
        return new DenseSpace(keysOf(space), vectors, Origin.of(space.method() + ", SVD"));
    }

    private static Keys keysOf(SparseSpace space) {
        List<String> keys = space.keys();
        return space.tokenizer()
                .map(tokenizer -> Keys.ofWords(keys, tokenizer))
                .orElseGet(() -> new Keys(keys, keys.stream().map(space::label).toList(), space.leftOut(), null));
    }

    private static SparseMatrix byContext(SparseSpace space) {
        List<String> keys = space.keys();
        int lastContext = keys.stream()
                .map(space::contextIds)
                .mapToInt(ids -> ids.length == 0 ? 0 : ids[ids.length - 1])
                .max()
                .orElse(0);
        return SparseMatrix.ofColumns(
                lastContext + 1,
                keys.size(),
                key -> space.contextIds(keys.get(key)),
                key -> space.weights(keys.get(key)));
    }
}
