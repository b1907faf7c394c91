package firth.data;

import firth.internal.fetch.Catalogue;
import firth.internal.fetch.PracticeSet;
import firth.internal.store.Home;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The course's datasets. Files are looked for in {@code FIRTH_DATA}, or else the user's cache folder. One that is there
 * is used as it is, and one that is missing is downloaded. The practice set is used only if {@code FIRTH_PRACTICE} says so.
 *
 * <pre>{@code
 * List<Document> articles = Datasets.wikipedia().documents();
 * List<Rating> ratings = Datasets.wordSim().ratings();
 * }</pre>
 */
public final class Datasets {
    private Datasets() {}

    /** Tokenised articles of Wikipedia, as {@code documents()}. */
    public static Dataset wikipedia() {
        return named("wikipedia");
    }

    /** WordSim-353: how related people find pairs of words, as {@code ratings()}. */
    public static Dataset wordSim() {
        return named("wordsim");
    }

    /** SimLex-999: how alike in meaning people find pairs of words, as {@code ratings()}. */
    public static Dataset simLex() {
        return named("simlex");
    }

    /** Mikolov's word analogies, as {@code analogies()}. */
    public static Dataset analogies() {
        return named("analogies");
    }

    /** Quora's questions, labelled as duplicates or not, as {@code pairs()}. */
    public static Dataset quora() {
        return named("quora");
    }

    /** The Summa theologiae and the Sentences commentary, an article to a document. */
    public static Dataset aquinas() {
        return named("aquinas");
    }

    /** All 69 works, Aquinas's two among them. */
    public static Dataset scta() {
        return named("scta");
    }

    /** The parallels between Aquinas's two works that the Leonine editors cite. */
    public static Dataset parallels() {
        return named("parallels");
    }

    /**
     * A dataset by its name, downloaded if it is missing.
     *
     * @param name wikipedia, wordsim, simlex, analogies, quora, aquinas, scta or parallels
     * @throws FirthException if there is no such dataset, or its download fails
     */
    public static Dataset named(String name) {
        return isPractice(name)
                ? practice(name)
                : new Dataset(name, Catalogue.fetch(name, Catalogue.sources(name), folder()), false);
    }

    /**
     * Whether {@code FIRTH_PRACTICE} chooses the practice set for this dataset.
     *
     * @param name as for {@link #named}
     * @throws FirthException if the setting names an unknown dataset
     */
    public static boolean isPractice(String name) {
        return PracticeSet.isChosen(name, setting("FIRTH_PRACTICE"));
    }

    /**
     * The practice set's version of a dataset, whatever the settings.
     *
     * @param name as for {@link #named}
     * @throws FirthException if there is no such dataset
     */
    public static Dataset practice(String name) {
        return new Dataset(name, PracticeSet.parts(name), true);
    }

    /** Where the data is kept. */
    public static Path folder() {
        if (!setting("FIRTH_DATA").isEmpty()) {
            return Home.expand(Path.of(setting("FIRTH_DATA")));
        }
        return Stream.of(setting("XDG_CACHE_HOME"), setting("LOCALAPPDATA"))
                .filter(cache -> !cache.isEmpty())
                .map(cache -> Path.of(cache, "firth"))
                .findFirst()
                .orElse(Home.folder().resolve(".cache", "firth"));
    }

    /** A system property overrides the environment variable of the same name, so a cell can change a setting. */
    private static String setting(String name) {
        return System.getProperty(name, Objects.requireNonNullElse(System.getenv(name), ""))
                .strip();
    }
}
