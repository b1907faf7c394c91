package firth.internal.store;

import java.nio.file.Path;
import java.util.Objects;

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
}
