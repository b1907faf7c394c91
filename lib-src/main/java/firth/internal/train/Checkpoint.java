package firth.internal.train;

import firth.core.FirthException;
import firth.internal.store.ModelFile;
import firth.text.Corpus;
import firth.text.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A training that can be saved between epochs. The lanes agree then, and each epoch's random numbers come from the seed
 * alone, so the weights are all the state there is.
 */
public final class Checkpoint {
    private static final String KIND = "Checkpoint";
    private static final String IDENTITY = "training.json";
    /** Saving may take one part in this many of the training's time. */
    private static final int PATIENCE = 20;

    private final Path file;
    private final Corpus corpus;
    private final Network network;
    private final String identity;
    private long due = System.nanoTime();

    private Checkpoint(Path file, Corpus corpus, Network network, Network earlier) {
        this.file = file;
        this.corpus = network.recut(corpus);
        this.network = network;
        identity = fingerprint(this.corpus) + " "
                + this.corpus.vocabulary().words(network.wordKeys().size()).hashCode() + " "
                + (earlier.wordKeys().size() == 0 ? "" : "after " + earlier.fingerprint() + " ");
    }

    /** The training that the file holds, or a new one if there is no file. A setting left open is the saved one's. */
    public static Checkpoint open(Path file, Network earlier, Corpus corpus, Settings asked) {
        if (!Files.exists(file)) {
            return new Checkpoint(file, corpus, Start.from(earlier, corpus, asked), earlier);
        }
        return ModelFile.read(file, KIND, in -> {
            Network saved = Network.load(in, corpus.tokenizer());
            Checkpoint resumed = new Checkpoint(file, corpus, saved, earlier);
            if (!in.json(IDENTITY, String.class).startsWith(resumed.identity) || !asked.allows(saved.settings())) {
                throw new FirthException(file + " belongs to a training with other texts or settings. Choose another"
                        + " file for this one, or delete it.");
            }
            return resumed;
        });
    }

    /** Does the epochs that are left, saving now and then. */
    public Network finish(int threads) {
        Training.run(corpus, network, threads, this::saveIfDue);
        return network;
    }

    private void saveIfDue() {
        long start = System.nanoTime();
        if (start - due >= 0 || network.losses().size() == network.settings().allEpochs()) {
            ModelFile.write(file, KIND, out -> {
                out.json(IDENTITY, identity);
                network.save(out);
            });
            due = start + PATIENCE * (System.nanoTime() - start);
        }
    }

    private static long fingerprint(Corpus corpus) {
        long hash = 0;
        for (int d = 0; d < corpus.size(); d++) {
            Document document = corpus.documents().get(d);
            hash = 1_000_003 * hash + Objects.hash(document.id(), document.title());
            for (int token : corpus.tokenIds(d)) {
                hash = 1_000_003 * hash + token;
            }
        }
        return hash;
    }
}
