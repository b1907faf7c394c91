package firth.pairs;

import firth.dense.DenseSpace;
import firth.internal.index.Keys;
import firth.text.Tokenizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Draws a pair of questions as a picture: one pixel for each word of the first against each word of the second.
 *
 * <pre>{@code
 * SimilarityImages images = SimilarityImages.of(words, Tokenizer.words()).withExactMatches();
 * images.matrix("How do I learn Java?", "How can I study Java?")
 * }</pre>
 */
public final class SimilarityImages {
    /** The side of a pooled image. */
    private static final int SIDE = 10;

    private final DenseSpace words;
    private final Keys tokens;
    private final Tokenizer tokenizer;
    private final float[] weights;
    private final boolean exactMatches;

    private SimilarityImages(
            DenseSpace words, Keys tokens, Tokenizer tokenizer, float[] weights, boolean exactMatches) {
        this.words = words;
        this.tokens = tokens;
        this.tokenizer = tokenizer;
        this.weights = weights;
        this.exactMatches = exactMatches;
    }

    /**
     * Images in which a pixel is the cosine of two words, or 0 if either has no vector.
     *
     * @param words the vectors
     * @param tokenizer cuts a question into words, spelled as the vectors' keys are
     */
    public static SimilarityImages of(DenseSpace words, Tokenizer tokenizer) {
        return new SimilarityImages(words, Keys.ofWords(words.keys(), tokenizer), tokenizer, new float[0], false)
                .weighted(_ -> 1);
    }

    /**
     * Images in which each cosine is multiplied by both words' weights.
     *
     * @param weight a word's weight, such as its idf; it replaces any earlier one
     */
    public SimilarityImages weighted(ToDoubleFunction<String> weight) {
        float[] all = new float[words.keys().size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = (float) weight.applyAsDouble(words.keys().get(i));
        }
        return new SimilarityImages(words, tokens, tokenizer, all, exactMatches);
    }

    /** Images in which two equal words score 1, whether or not they have a vector. */
    public SimilarityImages withExactMatches() {
        return new SimilarityImages(words, tokens, tokenizer, weights, true);
    }

    /**
     * The picture of two questions, at its natural size.
     *
     * @param first the question whose words are the rows
     * @param second the question whose words are the columns
     */
    public float[][] matrix(String first, String second) {
        return matrix(tokenizer.tokenize(first), tokenizer.tokenize(second));
    }

    float[][] matrix(List<String> first, List<String> second) {
        int[] a = positions(first);
        int[] b = positions(second);
        float[][] pixels = words.similarities(a, b);
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < b.length; j++) {
                if (exactMatches && a[i] == b[j] && (a[i] >= 0 || first.get(i).equals(second.get(j)))) {
                    pixels[i][j] = 1;
                } else if (a[i] >= 0 && b[j] >= 0) {
                    pixels[i][j] *= weights[a[i]] * weights[b[j]];
                }
            }
        }
        return pixels;
    }

    private int[] positions(List<String> question) {
        int[] positions = new int[question.size()];
        Arrays.setAll(positions, i -> tokens.indexOfToken(question.get(i)));
        return positions;
    }

    boolean hasVector(String token) {
        return tokens.indexOfToken(token) >= 0;
    }

    /**
     * A pair's picture at 10 by 10, row after row.
     *
     * @param pair its first question gives the rows
     */
    public float[] pooled(Pair pair) {
        return pool(matrix(pair.first(), pair.second()));
    }

    /**
     * Resizes a matrix to 10 by 10, row after row: each new pixel is the brightest of the old ones that it covers.
     *
     * @param matrix rows of equal length; an empty one gives zeros
     */
    public static float[] pool(float[][] matrix) {
        float[] image = new float[SIDE * SIDE];
        int height = matrix.length;
        int width = height == 0 ? 0 : matrix[0].length;
        float[] band = new float[width];
        for (int y = 0; y < SIDE && width > 0; y++) {
            System.arraycopy(matrix[y * height / SIDE], 0, band, 0, width);
            for (int i = y * height / SIDE + 1; i * SIDE < (y + 1) * height; i++) {
                for (int j = 0; j < width; j++) {
                    band[j] = Math.max(band[j], matrix[i][j]);
                }
            }
            for (int x = 0; x < SIDE; x++) {
                float brightest = band[x * width / SIDE];
                for (int j = x * width / SIDE + 1; j * SIDE < (x + 1) * width; j++) {
                    brightest = Math.max(brightest, band[j]);
                }
                image[y * SIDE + x] = brightest;
            }
        }
        return image;
    }
}
