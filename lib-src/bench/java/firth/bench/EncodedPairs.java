package firth.bench;

import firth.data.Datasets;
import firth.encoder.Encoder;
import firth.pairs.PairClassifier;
import firth.pairs.Questions;

/** Trains the pair classifier with the encoder, and scores it on unseen questions. Give this to {@code ./firth run}. */
public final class EncodedPairs {
    private EncodedPairs() {}

    public static void main(String[] arguments) {
        Questions.Split split = Questions.split(Datasets.quora().pairs(), 0.2, 2);
        long start = System.nanoTime();
        PairClassifier classifier = PairClassifier.train(split.kept(), Encoder.english());
        long seconds = Math.round((System.nanoTime() - start) / 1e9);
        System.out.println("Trained on " + split.kept().size() + " pairs in " + seconds + " s");
        System.out.println(classifier.evaluate(split.heldOut()));
    }
}
