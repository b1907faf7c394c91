package firth.dense;

import firth.core.Sample;
import firth.internal.train.Settings;
import firth.text.Corpus;
import firth.text.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.ArrayRealVector;

/** Word2vec and doc2vec as the papers have them: one example at a time, with no short cut. Read this one first. */
final class PlainTrainer {
    private static final int DIMENSIONS = 32, WINDOW = 5, NEGATIVES = 5;

    private final Random random = new Random(1);
    final double[][] words, documents;
    private final double[][] outputs;
    /** Each word is here in proportion to its count to the power 0.75. Negatives are drawn from it. */
    private final int[] urn;

    PlainTrainer(Corpus corpus, Settings.Mode mode, int epochs) {
        Vocabulary vocabulary = corpus.vocabulary();
        words = smallRandomVectors(vocabulary.size());
        documents = smallRandomVectors(corpus.size());
        outputs = new double[vocabulary.size()][DIMENSIONS];
        urn = IntStream.range(0, vocabulary.size())
                .flatMap(w -> IntStream.range(0, (int) (10 * Math.pow(vocabulary.count(w), 0.75)))
                        .map(_ -> w))
                .toArray();
        List<Integer> order = IntStream.range(0, corpus.size()).boxed().toList();
        int step = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            for (int d : Sample.of(order, order.size(), epoch)) {
                read(corpus.tokenIds(d), documents[d], mode, 0.025 * (1 - step++ / (double) (epochs * order.size())));
            }
        }
    }

    private double[][] smallRandomVectors(int count) {
        return Stream.generate(() -> random.doubles(DIMENSIONS, -1.0 / DIMENSIONS, 1.0 / DIMENSIONS)
                        .toArray())
                .limit(count)
                .toArray(double[][]::new);
    }

    /** The four modes differ only in what guesses each word. */
    private void read(int[] text, double[] document, Settings.Mode mode, double rate) {
        for (int at = 0; at < text.length; at++) {
            int target = text[at], radius = 1 + random.nextInt(WINDOW);
            List<double[]> nearby = new ArrayList<>();
            for (int other = Math.max(0, at - radius); other < Math.min(text.length, at + radius + 1); other++) {
                if (other != at) {
                    nearby.add(words[text[other]]);
                }
            }
            switch (mode) {
                case SKIP_GRAM -> nearby.forEach(word -> learn(List.of(word), target, rate));
                case CBOW -> learn(nearby, target, rate);
                case PV_DM ->
                    learn(Stream.concat(nearby.stream(), Stream.of(document)).toList(), target, rate);
                case PV_DBOW -> learn(List.of(document), target, rate);
            }
        }
    }

    /** The mean of the inputs should say yes to the target, and no to a few random words. */
    private void learn(List<double[]> inputs, int target, double rate) {
        double[] mean = new double[DIMENSIONS], error = new double[DIMENSIONS];
        inputs.forEach(input -> add(1.0 / inputs.size(), input, mean));
        for (int k = 0; k <= NEGATIVES; k++) {
            int word = k == 0 ? target : urn[random.nextInt(urn.length)];
            if (k == 0 || word != target) {
                double guess = 1 / (1 + Math.exp(-dot(mean, outputs[word])));
                double step = rate * ((k == 0 ? 1 : 0) - guess);
                add(step, outputs[word], error);
                add(step, mean, outputs[word]);
            }
        }
        inputs.forEach(input -> add(1, error, input));
    }

    private static double dot(double[] a, double[] b) {
        return new ArrayRealVector(a, false).dotProduct(new ArrayRealVector(b, false));
    }

    private static void add(double weight, double[] from, double[] to) {
        Arrays.setAll(to, i -> to[i] + weight * from[i]);
    }
}
