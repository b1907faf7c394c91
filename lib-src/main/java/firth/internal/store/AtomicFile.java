package firth.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;

/** Writes a file whole or not at all: a reader, or a crash, never meets half of one. */
public final class AtomicFile {
    /** Produces a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static Path write(Path file, Content content) {
        return write(file, content, _ -> {});
    }

    /** As above, but {@code check} first sees the finished temporary file, and may refuse it by throwing. */
    public static Path write(Path file, Content content, Consumer<Path> check) {
        if (Files.isDirectory(file)) {
            throw new FirthException("Cannot write " + file + ": it is a folder. Give the name of a file.");
        }
        Path partial = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            try {
                Files.createDirectories(Objects.requireNonNull(partial.getParent()));
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial), 1 << 16)) {
                    content.writeTo(out);
                }
                try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                check.accept(partial);
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
                return file;
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw FirthException.cannot("write", file, e);
        }
    }

    public static Path writeText(Path file, CharSequence text) {
        return write(file, out -> out.write(text.toString().getBytes(UTF_8)));
    }
}
