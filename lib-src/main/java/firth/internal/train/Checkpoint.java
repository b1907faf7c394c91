package firth.internal.train;

import firth.core.FirthException;
import firth.internal.index.SavedTokenizers;
import firth.internal.store.ModelFile;
import firth.text.Corpus;
import firth.text.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Saves a training between epochs. The lanes agree then, and each epoch's random numbers come from the seed alone, so
 * the weights are all the state there is.
 */
final class Checkpoint {
    private static final String KIND = "Checkpoint";
    /** Saving may take one part in this many of the training's time. */
    private static final int PATIENCE = 20;

    private final @Nullable Path file;
    private final Corpus corpus;
    private final long fingerprint;
    private long due = System.nanoTime();

    Checkpoint(@Nullable Path file, Corpus corpus) {
        this.file = file;
        this.corpus = corpus;
        fingerprint = file == null ? 0 : fingerprint(corpus);
    }

    /** The saved network if there is one, or else the fresh one. */
    Network resume(Network fresh) {
        if (file == null || !Files.exists(file)) {
            return fresh;
        }
        return ModelFile.read(file, KIND, in -> {
            if (!in.json("training.json", String.class).equals(identity(fresh))) {
                throw new FirthException(file + " belongs to a training with other texts or settings. Choose another"
                        + " file for this one, or delete it.");
            }
            return Network.load(in, corpus.tokenizer());
        });
    }

    void saveIfDue(Network network) {
        long start = System.nanoTime();
        if (file != null && (start - due >= 0 || network.losses().size() == network.settings().epochs)) {
            ModelFile.write(file, KIND, out -> {
                out.json("training.json", identity(network));
                network.save(out);
            });
            due = start + PATIENCE * (System.nanoTime() - start);
        }
    }

    private String identity(Network network) {
        return fingerprint + " " + network.wordKeys().names().hashCode() + " "
                + SavedTokenizers.kindOf(corpus.tokenizer()) + " "
                + network.settings().describe();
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
