package firth.internal.fetch;

import firth.core.FirthException;
import firth.internal.formats.Archive;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The model-written files of data/practice. They come out of the jar into a temporary folder, to be read like any others. */
public final class PracticeSet {
    private static final Map<String, List<String>> FILES = Map.of(
            "wikipedia", List.of("encyclopedia.txt"),
            "wordsim", List.of("relatedness.tab"),
            "simlex", List.of("similarity.txt"),
            "analogies", List.of("analogies.txt"),
            "quora", List.of("questions.csv"),
            "aquinas", List.of("scriptum", "summa"),
            "scta", List.of("scriptum", "summa"),
            "quotations", List.of("commentarius", "de-pace", "sententiae", "de-anima"),
            "parallels", List.of("parallels-prima.csv", "parallels-prima-secundae.csv"));

    /** The folder that stands in for a work of the SCTA's. */
    private static final Map<String, String> WORKS = Map.of(
            "aquinasscriptum", "scriptum",
            "TAca84", "summa",
            "augustinedetrinitate", "de-anima",
            "augustinedecivitatedei", "de-pace",
            "lombardsententia", "sententiae",
            "bonaventurecommentary", "commentarius");

    private static final Map<String, String> TITLES = Map.of(
            "scriptum", "Model-written, Scriptum",
            "summa", "Model-written, Summa theologiae",
            "de-anima", "Model-written, De anima",
            "de-pace", "Model-written, De pace",
            "sententiae", "Model-written, Sententiae",
            "commentarius", "Model-written, Commentarius");

    /** Judgements only fit the texts that they were made for, so choosing one dataset here chooses others with it. */
    private static final Map<String, List<String>> BRINGS = Map.of(
            "wikipedia", List.of("wordsim", "simlex", "analogies"),
            "aquinas", List.of("parallels", "scta"),
            "scta", List.of("parallels", "aquinas"),
            "parallels", List.of("aquinas", "scta"));

    private static @Nullable Path unpacked;

    private PracticeSet() {}

    /** The setting is "all" (or 1, true, yes), or the names of datasets with commas between them. */
    public static boolean isChosen(String name, String setting) {
        String value = setting.toLowerCase(Locale.ROOT);
        if (Set.of("all", "1", "true", "yes").contains(value)) {
            return true;
        }
        if (Set.of("", "none", "0", "false", "no").contains(value)) {
            return false;
        }
        List<String> chosen = List.of(value.split("\\s*,\\s*", -1));
        if (!FILES.keySet().containsAll(chosen)) {
            throw new FirthException("FIRTH_PRACTICE is \"" + setting + "\". Set it to all, or to some of "
                    + String.join(",", Catalogue.CLASSROOM) + ".");
        }
        return chosen.stream()
                .anyMatch(one ->
                        one.equals(name) || BRINGS.getOrDefault(one, List.of()).contains(name));
    }

    public static List<Part> parts(String name) {
        Catalogue.requireName(name);
        return FILES.getOrDefault(name, List.of()).stream()
                .map(file -> part(name, file))
                .toList();
    }

    /** The stand-in for the work that the SCTA calls this. */
    public static Part work(String id) {
        String file = WORKS.get(id);
        if (file == null) {
            throw new FirthException("FIRTH_PRACTICE is set, and the practice set has no stand-in for " + id
                    + ". It has one for " + String.join(", ", new TreeSet<>(WORKS.keySet())) + ".");
        }
        return part("scta", file);
    }

    private static Part part(String name, String file) {
        String dataset = FILES.getOrDefault("aquinas", List.of()).contains(file) ? "aquinas" : name;
        String title = TITLES.getOrDefault(file, "Model-written for Firth");
        return new Part(folder().resolve(file), new Source(dataset, file, "", "", 0, "", "MIT", title));
    }

    private static synchronized Path folder() {
        if (unpacked == null) {
            try (Archive code = new Archive(Path.of(PracticeSet.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()))) {
                unpacked = unpack(code);
            } catch (IOException | URISyntaxException e) {
                throw new FirthException("Cannot copy the practice set to a temporary folder: " + e, e);
            }
        }
        return unpacked;
    }

    private static Path unpack(Archive code) throws IOException {
        String prefix = "firth/data/practice/";
        Path folder = Files.createTempDirectory("firth-practice");
        for (String name : code.names()) {
            if (name.startsWith(prefix)) {
                Path file = folder.resolve(name.substring(prefix.length()));
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                Files.write(file, code.input(name).bytes());
            }
        }
        try (Stream<Path> all = Files.walk(folder)) {
            all.forEach(path -> path.toFile().deleteOnExit());
        }
        return folder;
    }
}
