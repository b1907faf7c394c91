package firth.data;

import firth.core.FirthException;
import firth.core.Progress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The course's datasets. Files are looked for in {@code FIRTH_DATA}, or else the user's cache folder. One that is there
 * is used as it is, and one that is missing is downloaded. The practice set is used only if {@code FIRTH_PRACTICE} says so.
 */
public final class Datasets {
    /** What the lessons need by default: everything but the 69 works of {@code scta}. */
    public static final List<String> CLASSROOM =
            List.of("wikipedia", "wordsim", "simlex", "analogies", "quora", "aquinas", "parallels");

    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private Datasets() {}

    public static Dataset wikipedia() {
        return named("wikipedia");
    }

    public static Dataset wordSim() {
        return named("wordsim");
    }

    public static Dataset simLex() {
        return named("simlex");
    }

    public static Dataset analogies() {
        return named("analogies");
    }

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

    public static Dataset named(String name) {
        List<Source> sources = sources(name);
        return isPractice(name) ? PracticeSet.get(name) : fetch(name, sources, folder());
    }

    /** Whether {@code FIRTH_PRACTICE} chooses the practice set for this dataset. */
    public static boolean isPractice(String name) {
        return PracticeSet.isChosen(name, setting("FIRTH_PRACTICE"));
    }

    /** The practice set's version of a dataset, whatever the settings. */
    public static Dataset practice(String name) {
        return PracticeSet.get(name);
    }

    /** The catalogue's entries for a dataset. */
    public static List<Source> sources(String name) {
        requireName(name);
        return Source.catalogue().stream()
                .filter(source -> source.dataset().equals(name)
                        || (name.equals("scta") && source.dataset().equals("aquinas")))
                .toList();
    }

    static void requireName(String name) {
        if (!CLASSROOM.contains(name) && !name.equals("scta")) {
            throw new FirthException("There is no dataset \"" + name + "\". The names are "
                    + String.join(", ", CLASSROOM) + " and scta.");
        }
    }

    /** Whether a dataset can be used without a download. */
    public static boolean isPresent(String name) {
        return sources(name).stream().allMatch(source -> source.findIn(folder()).isPresent());
    }

    static Dataset fetch(String name, List<Source> sources, Path folder) {
        long missing = sources.stream()
                .filter(source -> source.findIn(folder).isEmpty())
                .mapToLong(Source::bytes)
                .sum();
        Map<Path, Dataset.Part> parts = new LinkedHashMap<>();
        try (Progress progress = new Progress("Downloading " + name, missing)) {
            for (Source source : sources) {
                Path path = source.findIn(folder).orElseGet(() -> new Download(source, PATIENCE).to(folder, progress));
                parts.putIfAbsent(path, new Dataset.Part(path, source));
            }
            progress.finish();
        }
        return new Dataset(name, List.copyOf(parts.values()), false);
    }

    /** Where the data is kept. */
    public static Path folder() {
        if (!setting("FIRTH_DATA").isEmpty()) {
            return Path.of(setting("FIRTH_DATA"));
        }
        return Stream.of(setting("XDG_CACHE_HOME"), setting("LOCALAPPDATA"))
                .filter(cache -> !cache.isEmpty())
                .map(cache -> Path.of(cache, "firth"))
                .findFirst()
                .orElse(Path.of(
                        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")),
                        ".cache",
                        "firth"));
    }

    /** A system property overrides the environment variable of the same name, so a cell can change a setting. */
    private static String setting(String name) {
        return System.getProperty(name, Objects.requireNonNullElse(System.getenv(name), ""))
                .strip();
    }
}
