package firth.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import firth.core.FirthException;
import firth.core.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The published files that data/catalogue.tsv lists, and how to get them. */
public final class Catalogue {
    /** What the lessons need by default: everything but the 69 works of {@code scta}. */
    public static final List<String> CLASSROOM =
            List.of("wikipedia", "wordsim", "simlex", "analogies", "quora", "aquinas", "parallels", "quotations");

    /** The pretrained models, which have no practice version. */
    public static final List<String> MODELS = List.of("encoder", "minilm", "multilingual");

    private static final String FILE = "/firth/data/catalogue.tsv";
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private Catalogue() {}

    /** The entries for one dataset. */
    public static List<Source> sources(String name) {
        if (!MODELS.contains(name)) {
            requireName(name);
        }
        try {
            return Resources.readLines(Resources.getResource(Catalogue.class, FILE), UTF_8).stream()
                    .map(line -> line.split("\t", -1))
                    .filter(c -> c[0].equals(name) || (name.equals("scta") && c[0].matches("aquinas|quotations")))
                    .map(c -> new Source(c[0], c[1], c[2], c[3], Long.parseLong(c[4]), c[5], c[6], c[7]))
                    .toList();
        } catch (IOException e) {
            throw FirthException.cannot("read", FILE, e);
        }
    }

    static void requireName(String name) {
        if (!CLASSROOM.contains(name) && !name.equals("scta")) {
            throw new FirthException("There is no dataset \"" + name + "\". The names are "
                    + String.join(", ", CLASSROOM) + " and scta, and for models " + String.join(", ", MODELS) + ".");
        }
    }

    /** Whether a dataset can be used without a download. */
    public static boolean isPresent(String name, Path folder) {
        return sources(name).stream().allMatch(source -> source.findIn(folder).isPresent());
    }

    /** Finds each source in the folder, or downloads it there. */
    public static List<Part> fetch(String name, List<Source> sources, Path folder) {
        long missing = sources.stream()
                .filter(source -> source.findIn(folder).isEmpty())
                .mapToLong(Source::bytes)
                .sum();
        Map<Path, Part> parts = new LinkedHashMap<>();
        try (Progress progress = new Progress("Downloading " + name, missing)) {
            for (Source source : sources) {
                Path path = source.findIn(folder).orElseGet(() -> new Download(source, PATIENCE).to(folder, progress));
                parts.putIfAbsent(path, new Part(path, source));
            }
            progress.finish();
        }
        return List.copyOf(parts.values());
    }

    /** A size such as "24.2 MB". */
    public static String readable(long bytes) {
        return bytes < 1_000_000
                ? Math.ceilDiv(bytes, 1000) + " KB"
                : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }
}
