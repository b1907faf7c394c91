package firth.dense;

import firth.internal.train.Settings;
import firth.text.Corpus;

/**
 * Learns a vector for each document from the words in it (Le and Mikolov, 2014).
 *
 * <pre>{@code
 * Doc2VecModel model = Doc2Vec.bagOfWords().dimensions(200).train(corpus);
 * }</pre>
 */
public final class Doc2Vec extends Trainer<Doc2Vec> {
    private Doc2Vec(Settings.Mode mode) {
        super(mode);
    }

    private Doc2Vec(Settings settings, Execution execution) {
        super(settings, execution);
    }

    /** PV-DM: the mean of the document and the surrounding words predicts each word. */
    public static Doc2Vec distributedMemory() {
        return new Doc2Vec(Settings.Mode.PV_DM);
    }

    /** PV-DBOW: the document alone predicts each word. It learns no word vectors. */
    public static Doc2Vec bagOfWords() {
        return new Doc2Vec(Settings.Mode.PV_DBOW);
    }

    /**
     * Trains a copy of a model further, with its settings: {@code Doc2Vec.continuing(model).epochs(10).train(corpus)}.
     * The learning rate starts high again. Every word and document stays, and one that the corpus lacks keeps its
     * vector. New documents join, and so do new words that reach the minimum count in the corpus.
     *
     * @param model one that was trained or loaded; it stays as it is, and its tokenizer cuts the texts
     */
    public static Doc2Vec continuing(Doc2VecModel model) {
        return new Doc2Vec(model.network().settings().reopened(), Execution.after(model.network()));
    }

    /**
     * Learns the vectors. The stop button ends it, and one seed always gives the same ones.
     *
     * @param corpus the texts
     * @throws FirthException if there is too little text to learn from, or too much for the memory
     */
    public Doc2VecModel train(Corpus corpus) {
        return new Doc2VecModel(run(corpus), corpus.documents());
    }

    @Override
    Doc2Vec with(Settings changed, Execution how) {
        return new Doc2Vec(changed, how);
    }
}
