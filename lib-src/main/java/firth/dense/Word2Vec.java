package firth.dense;

import firth.internal.train.Network;
import firth.internal.train.Settings;
import firth.text.Corpus;

/**
 * Learns a vector for each word from the words around it (Mikolov and others, 2013).
 *
 * <pre>{@code
 * DenseSpace words = Word2Vec.skipGram().dimensions(100).train(corpus);
 * }</pre>
 */
public final class Word2Vec extends Trainer<Word2Vec> {
    private Word2Vec(Settings.Mode mode) {
        super(mode);
    }

    private Word2Vec(Settings settings, Execution execution) {
        super(settings, execution);
    }

    /** The mean of the surrounding words predicts each word. */
    public static Word2Vec cbow() {
        return new Word2Vec(Settings.Mode.CBOW);
    }

    /** Each surrounding word predicts it alone: slower, and better on little text. */
    public static Word2Vec skipGram() {
        return new Word2Vec(Settings.Mode.SKIP_GRAM);
    }

    /**
     * Starts from these vectors, not from random ones: {@code Word2Vec.skipGram().continuing(words).train(corpus)}.
     * Every word stays, and one that the corpus lacks keeps its vector. New words join if they reach the minimum count.
     *
     * @param words trained, loaded or read from a file; they set the dimensions, and their tokenizer cuts the texts
     */
    public Word2Vec continuing(DenseSpace words) {
        Settings sized = settings.copy();
        sized.dimensions = words.dimensions();
        sized.earlierEpochs = words.origin().losses().size();
        return with(sized, new Execution(execution.threads(), execution.checkpoint(), words.asNetwork(sized)));
    }

    /**
     * Learns the vectors. The stop button ends it, and one seed always gives the same ones.
     *
     * @param corpus the texts
     * @throws FirthException if there is too little text to learn from, or too much for the memory
     */
    public DenseSpace train(Corpus corpus) {
        Network network = run(corpus);
        return new DenseSpace(network.wordKeys(), network::wordVector, Origin.of(network));
    }

    @Override
    Word2Vec with(Settings changed, Execution how) {
        return new Word2Vec(changed, how);
    }
}
