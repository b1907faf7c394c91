package firth.pairs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.dense.DenseSpace;
import firth.text.Tokenizer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SimilarityImagesTest {
    private static final SimilarityImages IMAGES = SimilarityImages.of(
            DenseSpace.of(Map.of("a", new float[] {3, 4}, "b", new float[] {4, 3})), Tokenizer.words());

    @Test
    void pixelsAreWeightedCosines() {
        SimilarityImages weighted = IMAGES.weighted(word -> word.equals("a") ? 0.5 : 2);
        assertArrayEquals(new float[] {0.25f, 0.96f, 0}, weighted.matrix("a", "a b 2016")[0], 1e-6f);
        assertArrayEquals(new float[] {1, 0.96f, 0}, weighted.withExactMatches().matrix("a", "a b 2016")[0], 1e-6f);
        assertArrayEquals(new float[] {0, 0}, IMAGES.matrix("2016", "a 2016")[0]);
        assertArrayEquals(new float[] {0, 1, 0}, IMAGES.withExactMatches().matrix("2016", "a 2016 2017")[0]);
    }

    @Test
    void aPairIsPooledWithItsFirstQuestionDownTheSide() {
        float[] image = IMAGES.pooled(new Pair("a 2016", "b", true));
        assertEquals(0.96, image[49], 1e-6);
        assertEquals(0, image[50]);
        assertArrayEquals(new float[100], IMAGES.pooled(new Pair("", "a", true)));
        assertArrayEquals(new float[100], IMAGES.pooled(new Pair("a", "", true)));
    }

    @Test
    void aPooledPixelIsTheBrightestOfThoseThatItOverlaps() {
        Random random = new Random(1);
        for (int height : new int[] {1, 2, 7, 10, 23, 30}) {
            for (int width : new int[] {1, 3, 10, 25}) {
                // Cut each cell into ten by ten parts, so that a new pixel is a whole number of parts.
                float[][] matrix = new float[height][width];
                float[] expected = new float[100];
                Arrays.fill(expected, -1);
                for (int cell = 0; cell < height * width; cell++) {
                    matrix[cell / width][cell % width] = random.nextFloat(-1, 1);
                }
                for (int y = 0; y < 10 * height; y++) {
                    for (int x = 0; x < 10 * width; x++) {
                        int pixel = y / height * 10 + x / width;
                        expected[pixel] = Math.max(expected[pixel], matrix[y / 10][x / 10]);
                    }
                }
                assertArrayEquals(expected, SimilarityImages.pool(matrix));
            }
        }
    }
}
