package firth.data;

import static java.util.Objects.requireNonNull;

import firth.core.FirthException;
import firth.internal.fetch.Catalogue;
import firth.internal.fetch.Part;
import firth.internal.fetch.PracticeSet;
import firth.internal.fetch.Source;
import firth.internal.runtime.Workers;
import firth.internal.store.Home;
import firth.internal.tables.TableBuilder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tech.tablesaw.api.Table;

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

    /**
     * One of those works, downloaded if it is missing: {@code Datasets.work("De Trinitate").documents()}.
     *
     * @param name words of its author and title, or the SCTA's id, as {@link #works} lists them
     * @throws FirthException if no work fits, or several do, or the download fails
     */
    public static Dataset work(String name) {
        Source work = Works.find(name);
        return isPractice(work.dataset())
                ? new Dataset("scta", List.of(PracticeSet.work(Works.id(work))), true)
                : new Dataset("scta", Catalogue.fetch(work.title(), List.of(work), folder()), false);
    }

    /** The works that {@link #work} can load, with their sizes and licences. */
    public static Table works() {
        return TableBuilder.of("The SCTA's works", Works.all())
                .text("Work", Source::title)
                .text("Id", Works::id)
                .number("MB", work -> work.bytes() / 1e6)
                .text("Licence", Source::licence)
                .build();
    }

    /**
     * The parallels between Aquinas's two works that the Leonine editors cite. They come in three lists. Any one is
     * enough, and the dataset's table names those that could not be had.
     */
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
        if (isPractice(name)) {
            return practice(name);
        }
        List<Source> sources = Catalogue.sources(name);
        return name.equals("parallels")
                ? anyOf(name, sources, folder())
                : new Dataset(name, Catalogue.fetch(name, sources, folder()), false);
    }

    /** The files that can be had, if there is one. All are tried at once, so that they share one time-out. */
    static Dataset anyOf(String name, List<Source> sources, Path folder) {
        Map<Source, Part> parts = new ConcurrentHashMap<>();
        Map<Source, FirthException> failures = new ConcurrentHashMap<>();
        try (Workers workers = new Workers(sources.size())) {
            workers.run(sources.size(), i -> {
                Source source = sources.get(i);
                try {
                    parts.put(
                            source,
                            Catalogue.fetch(name, List.of(source), folder).getFirst());
                } catch (FirthException e) {
                    failures.put(source, e);
                }
            });
        }
        if (parts.isEmpty()) {
            throw requireNonNull(failures.get(sources.getFirst()));
        }
        Map<Path, Part> distinct = new LinkedHashMap<>(); // one file of the user's may stand for two
        sources.stream()
                .map(parts::get)
                .filter(part -> part != null)
                .forEach(part -> distinct.putIfAbsent(part.path(), part));
        return new Dataset(
                name,
                List.copyOf(distinct.values()),
                false,
                sources.stream().filter(failures::containsKey).toList());
    }

    /**
     * Whether {@code FIRTH_PRACTICE} chooses the practice set for this dataset.
     *
     * @param name as for {@link #named}
     * @throws FirthException if the setting names an unknown dataset
     */
    public static boolean isPractice(String name) {
        return PracticeSet.isChosen(name, Home.setting("FIRTH_PRACTICE"));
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
        return Home.data();
    }
}
