package firth.internal.transformer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BertTest {
    @Test
    void distancesFallIntoMpnetsBuckets() {
        for (int distance = 1; distance < 512; distance++) {
            double logarithmic = 8 + Math.log(distance / 8.0) / Math.log(128 / 8.0) * 8;
            int expected = distance < 8 ? distance : Math.min(15, (int) (logarithmic + 1e-9));
            assertEquals(expected, Bert.bucket(-distance));
            assertEquals(expected + 16, Bert.bucket(distance));
        }
        assertEquals(0, Bert.bucket(0));
    }
}
