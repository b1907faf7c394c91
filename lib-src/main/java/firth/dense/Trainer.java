package firth.dense;

import firth.core.FirthException;
import firth.internal.runtime.Workers;
import firth.internal.train.Checkpoint;
import firth.internal.train.Network;
import firth.internal.train.Settings;
import firth.internal.train.Start;
import firth.internal.train.Training;
import firth.text.Corpus;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings that word2vec and doc2vec share. Each method returns a new trainer. The epochs, the minimum
 * count and the lanes are chosen to suit the corpus unless you set them, and the trained model shows what they were.
 *
 * @param <T> the kind of trainer, so that calls can be chained
 */
public abstract sealed class Trainer<T extends Trainer<T>> permits Word2Vec, Doc2Vec {
    /** What a model's settings do not record. */
    record Execution(int threads, @Nullable Path checkpoint, Network earlier) {
        static Execution after(Network earlier) {
            return new Execution(Workers.cores(), null, earlier);
        }
    }

    final Settings settings;
    final Execution execution;

    Trainer(Settings settings, Execution execution) {
        this.settings = settings;
        this.execution = execution;
    }

    Trainer(Settings.Mode mode) {
        this(new Settings(), Execution.after(Network.empty()));
        settings.mode = mode;
    }

    abstract T with(Settings changed, Execution how);

    final Network run(Corpus given) {
        Network earlier = execution.earlier();
        Corpus corpus = earlier.recut(given);
        if (execution.checkpoint() != null) {
            return Checkpoint.open(execution.checkpoint(), earlier, corpus, settings)
                    .finish(execution.threads());
        }
        Network network = Start.from(earlier, corpus, settings);
        Training.run(corpus, network, execution.threads(), () -> {});
        return network;
    }

    private T change(Consumer<Settings> change) {
        Settings changed = settings.copy();
        change.accept(changed);
        return with(changed, execution);
    }

    private static int within(String setting, int value, int maximum) {
        if (value > maximum) {
            throw new FirthException(setting + " must be at most " + maximum + ", but is " + value + ".");
        }
        return FirthException.atLeast(1, setting, value);
    }

    /**
     * The length of each vector. The default is 100.
     *
     * @param dimensions from 1 to 100,000
     * @throws FirthException if it is outside that range
     */
    public T dimensions(int dimensions) {
        return change(s -> s.dimensions = within("dimensions", dimensions, 100_000));
    }

    /**
     * The farthest that a context reaches to each side. The default is 5.
     *
     * @param window a number of words, from 1 to 1,000
     * @throws FirthException if it is outside that range
     */
    public T window(int window) {
        return change(s -> s.window = within("window", window, 1000));
    }

    /**
     * Rarer words are dropped. The default is 2 in a small corpus, and 5 in a large one.
     *
     * @param minCount how often a word must occur, 1 or more
     * @throws FirthException if it is outside that range
     */
    public T minCount(int minCount) {
        return change(s -> s.minCount = FirthException.atLeast(1, "minCount", minCount));
    }

    /**
     * How many random words each true word is contrasted with. The default is 5.
     *
     * @param negatives from 1 to 1,000
     * @throws FirthException if it is outside that range
     */
    public T negatives(int negatives) {
        return change(s -> s.negatives = within("negatives", negatives, 1000));
    }

    /**
     * Passes over the corpus. By default a smaller corpus gets more of them.
     *
     * @param epochs 1 or more
     * @throws FirthException if it is outside that range
     */
    public T epochs(int epochs) {
        return change(s -> s.epochs = FirthException.atLeast(1, "epochs", epochs));
    }

    /**
     * Words above this share of all tokens are skipped now and then; 0 skips none. The default is 0.001.
     *
     * @param sample from 0 to 1
     * @throws FirthException if it is outside that range
     */
    public T sample(double sample) {
        if (!(sample >= 0 && sample <= 1)) {
            throw new FirthException("sample must be from 0 to 1, but is " + sample + ".");
        }
        return change(s -> s.sample = sample);
    }

    /**
     * The first step's size, which falls to 0.0001 by the last. The default is 0.025.
     *
     * @param learningRate above 0, and at most 1
     * @throws FirthException if it is outside that range
     */
    public T learningRate(double learningRate) {
        if (!(learningRate > 0 && learningRate <= 1)) {
            throw new FirthException("learningRate must be above 0 and at most 1, but is " + learningRate + ".");
        }
        return change(s -> s.learningRate = learningRate);
    }

    /**
     * One seed gives the same vectors, bit for bit, on every run. The default is 1.
     *
     * @param seed any number
     */
    public T seed(long seed) {
        return change(s -> s.seed = seed);
    }

    /**
     * How many parts of the text are learned side by side, and so how many cores can help. Like the seed, it changes the
     * vectors. The default is 1 for a small corpus, and up to 8 for a large one.
     *
     * @param lanes from 1 to 64
     * @throws FirthException if it is outside that range
     */
    public T lanes(int lanes) {
        return change(s -> s.lanes = within("lanes", lanes, 64));
    }

    /**
     * The most threads to use, which never changes the vectors. The default is one for each core.
     *
     * @param threads 1 or more
     * @throws FirthException if it is outside that range
     */
    public T threads(int threads) {
        return with(
                settings,
                new Execution(
                        FirthException.atLeast(1, "threads", threads), execution.checkpoint(), execution.earlier()));
    }

    /**
     * Saves progress to this file now and then, and resumes from it. The vectors are those of an unbroken run.
     *
     * @param file where to save; training refuses one that belongs to other texts or settings
     */
    public T checkpoint(Path file) {
        return with(settings, new Execution(execution.threads(), file, execution.earlier()));
    }

    @Override
    public String toString() {
        return settings.describe().toString();
    }
}
