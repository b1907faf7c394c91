package firth.pairs;

import firth.encoder.TokenVectors;
import firth.internal.simd.VectorTable;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How two questions compare in an encoder's eyes: a few summaries of the picture of their tokens for the trees, and
 * then whole vectors for a network. Half precision halves the memory that training needs.
 */
final class Meaning {
    /** The names of the summaries, with which the values begin. */
    static final List<String> NAMES = Stream.of(
                    List.of("encoder: cosine of the questions"),
                    Collections.nCopies(10, "encoder: tokens of the shorter"),
                    Collections.nCopies(10, "encoder: tokens of the longer"),
                    List.of("encoder: cosine of the leftovers"))
            .flatMap(List::stream)
            .toList();

    /** Only so many tokens are in the picture, because its size is the product of two lengths. */
    private static final int MOST_TOKENS = 256;

    /** A question's vector, and its tokens with theirs. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Text(float[] whole, List<String> tokens, List<float[]> vectors) {
        /** A text without tokens has its own vector as its one token. */
        static Text of(TokenVectors read) {
            List<String> tokens = read.tokens().stream().limit(MOST_TOKENS).toList();
            return tokens.isEmpty()
                    ? new Text(read.textVector(), List.of(""), List.of(read.textVector()))
                    : new Text(
                            read.textVector(),
                            tokens,
                            IntStream.range(0, tokens.size())
                                    .mapToObj(read::vector)
                                    .toList());
        }
    }

    private final short[] halves;

    Meaning(Text shorter, Text longer) {
        int split = shorter.tokens().size();
        List<float[]> vectors = Stream.concat(shorter.vectors().stream(), longer.vectors().stream())
                .toList();
        VectorTable table = new VectorTable(vectors.size(), vectors::get);
        int[] first = IntStream.range(0, split).toArray();
        int[] second = IntStream.range(split, vectors.size()).toArray();
        Side a = new Side(table, first, second);
        Side b = new Side(table, second, first);

        FloatArrayList values = new FloatArrayList();
        values.add(distance(shorter.whole(), longer.whole()));
        a.summarise(shorter, longer, values);
        b.summarise(longer, shorter, values);
        values.add(distance(a.leftover, b.leftover));
        for (int i = 0; i < table.dimensions(); i++) {
            values.add(shorter.whole()[i] + longer.whole()[i]);
            values.add(Math.abs(shorter.whole()[i] - longer.whole()[i]));
            values.add((a.leftover[i] + b.leftover[i]) / (a.weight + b.weight));
            values.add((a.change[i] + b.change[i]) / (a.weight + b.weight));
        }
        halves = new short[values.size()];
        for (int i = 0; i < halves.length; i++) {
            halves[i] = Float.floatToFloat16(values.getFloat(i));
        }
    }

    float[] values() {
        float[] values = new float[halves.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.float16ToFloat(halves[i]);
        }
        return values;
    }

    private static float distance(float[] first, float[] second) {
        return scale(1 - new VectorTable(2, List.of(first, second)::get).cosine(0, 1));
    }

    /** An encoder's cosines crowd below 1. The root of what they lack spreads them out. */
    private static float scale(double gap) {
        return (float) Math.sqrt(Math.max(0, gap));
    }

    /** One question's tokens, each matched with the nearest of the other's. */
    private static final class Side {
        /** What each token's best cosine lacks to 1. */
        private final double[] gaps;
        /** The sum of the tokens, in which those with no good match count most. */
        private final float[] leftover;
        /** The same sum, of each token minus its match. */
        private final float[] change;
        /** The sum of the tokens' weights. */
        private float weight;

        Side(VectorTable table, int[] own, int[] others) {
            float[][] picture = table.cosines(own, others);
            gaps = new double[own.length];
            leftover = new float[table.dimensions()];
            change = new float[table.dimensions()];
            for (int token = 0; token < own.length; token++) {
                int best = 0;
                for (int other = 1; other < others.length; other++) {
                    best = picture[token][other] > picture[token][best] ? other : best;
                }
                gaps[token] = 1 - picture[token][best];
                add(table.unit(own[token]), table.unit(others[best]), (float) (gaps[token] * gaps[token] + 1e-6));
            }
        }

        private void add(float[] token, float[] match, float share) {
            weight += share;
            for (int i = 0; i < token.length; i++) {
                leftover[i] += share * token[i];
                change[i] += share * (token[i] - match[i]);
            }
        }

        void summarise(Text own, Text other, FloatArrayList values) {
            DoubleSummaryStatistics shared = new DoubleSummaryStatistics();
            DoubleSummaryStatistics unshared = new DoubleSummaryStatistics();
            for (int token = 0; token < gaps.length; token++) {
                (other.tokens().contains(own.tokens().get(token)) ? shared : unshared).accept(gaps[token]);
            }
            double[] sorted = Arrays.stream(gaps).sorted().toArray();
            int count = sorted.length;
            for (double gap : new double[] {
                sorted[0],
                sorted[count / 2],
                sorted[Math.max(0, count - 2)],
                sorted[count - 1],
                Arrays.stream(gaps).sum() / count,
                shared.getAverage(),
                shared.getMax(),
                unshared.getAverage(),
                unshared.getSum(),
                count
            }) {
                values.add(scale(gap));
            }
        }
    }
}
