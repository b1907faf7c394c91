package firth.internal.store;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** The user's home folder, which a shell calls ~. */
public final class Home {
    private Home() {}

    /** HOME comes first: in a container, the account's own entry may name another folder, or none. */
    public static Path folder() {
        return Path.of(Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
    }

    /** Java would take the ~ of {@code ~/model} for a folder of that name. */
    public static Path expand(Path path) {
        return path.startsWith("~") ? folder().resolve(Path.of("~").relativize(path)) : path;
    }

    /** Where datasets and models are kept. */
    public static Path data() {
        if (!setting("FIRTH_DATA").isEmpty()) {
            return expand(Path.of(setting("FIRTH_DATA")));
        }
        return Stream.of(setting("XDG_CACHE_HOME"), setting("LOCALAPPDATA"))
                .filter(cache -> !cache.isEmpty())
                .map(cache -> Path.of(cache, "firth"))
                .findFirst()
                .orElse(folder().resolve(".cache", "firth"));
    }

    /** A system property overrides the environment variable of the same name, so a cell can change a setting. */
    public static String setting(String name) {
        return System.getProperty(name, Objects.requireNonNullElse(System.getenv(name), ""))
                .strip();
    }
}
