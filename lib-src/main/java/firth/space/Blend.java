package firth.space;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** A weighted mean of two Spaces' standard scores. */
final class Blend implements Space, Tabular {
    private final Space first;
    private final Space second;
    private final double share;
    private final int[] inSecond;

    Blend(Space first, Space second, double share) {
        this.first = first;
        this.second = second;
        this.share = share;
        inSecond = first.keys().stream().mapToInt(second::indexOf).toArray();
    }

    @Override
    public List<String> keys() {
        return first.keys();
    }

    @Override
    public int indexOf(String key) {
        return first.indexOf(key);
    }

    @Override
    public String label(String key) {
        return first.label(key);
    }

    @Override
    public List<String> leftOut() {
        return first.leftOut();
    }

    @Override
    public boolean contains(String key) {
        return first.contains(key);
    }

    @Override
    public boolean isThreadSafe() {
        return first.isThreadSafe() && second.isThreadSafe();
    }

    @Override
    public double similarity(String query, String other) {
        return similarities(query)[require(other)];
    }

    @Override
    public double[] similarities(String query) {
        int index = indexOf(query);
        String key = index < 0 ? query : keys().get(index);
        double[] a = standardScores(first.similarities(key), index);
        double[] b = second.contains(key)
                ? standardScores(second.similarities(key), second.indexOf(key))
                : new double[second.keys().size()];
        return mix(a, b);
    }

    /** A text that the second Space cannot place counts as average there, as a key that it lacks does. */
    @Override
    public double[] textSimilarities(String text) {
        double[] a = first.textSimilarities(text);
        double[] b = secondScores(text);
        double[] mixed = mix(standardScores(zeroed(a), -1), standardScores(zeroed(b), -1));
        for (int i = 0; i < a.length; i++) {
            if (Double.isNaN(a[i]) && (inSecond[i] < 0 || Double.isNaN(b[inSecond[i]]))) {
                mixed[i] = Double.NaN;
            }
        }
        return mixed;
    }

    private double[] secondScores(String text) {
        try {
            return second.textSimilarities(text);
        } catch (FirthException unknown) {
            double[] none = new double[second.keys().size()];
            Arrays.fill(none, Double.NaN);
            return none;
        }
    }

    private static double[] zeroed(double[] scores) {
        return Arrays.stream(scores)
                .map(score -> Double.isNaN(score) ? 0 : score)
                .toArray();
    }

    @Override
    public String passage(String key, String text) {
        String passage = first.passage(key, text);
        return passage.isEmpty() ? second.passage(key, text) : passage;
    }

    private double[] mix(double[] a, double[] b) {
        Arrays.setAll(a, i -> part(1 - share, a[i]) + (inSecond[i] < 0 ? 0 : part(share, b[inSecond[i]])));
        return a;
    }

    /** A Space with no share cannot pass on a NaN. */
    private static double part(double share, double score) {
        return share == 0 ? 0 : share * score;
    }

    /** Scores as standard deviations above the mean. The query's own, and any that is not finite, set neither. */
    private static double[] standardScores(double[] scores, int own) {
        double[] others = IntStream.range(0, scores.length)
                .filter(i -> i != own)
                .mapToDouble(i -> scores[i])
                .filter(Double::isFinite)
                .toArray();
        double mean = Arrays.stream(others).average().orElse(0);
        double deviation = Math.sqrt(Arrays.stream(others)
                .map(score -> (score - mean) * (score - mean))
                .average()
                .orElse(0));
        // Equal scores differ from their mean by rounding alone, which must not be blown up.
        double unit = deviation > 1e-9 * Math.abs(mean) ? deviation : 1;
        return Arrays.stream(scores).map(score -> (score - mean) / unit).toArray();
    }

    @Override
    public Table toTable() {
        return TableBuilder.ofPositions("A blend of two Spaces", 1)
                .whole("keys", _ -> keys().size())
                .whole("left out", _ -> leftOut().size())
                .number("the second's share", _ -> share)
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
