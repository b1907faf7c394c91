package firth.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import firth.core.FirthException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Writes a file whole or not at all: a reader, or a crash, never meets half of one. */
public final class AtomicFile {
    /** Produces a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final String PARTIAL_NAMES = ".????????-????-????-????-????????????.part";
    private static final int MOST_LINKS = 40;

    /** The names of the temporary files that this process is looking after. Opening one again would undo its lock. */
    private static final Set<String> OURS = ConcurrentHashMap.newKeySet();

    private AtomicFile() {}

    public static Path write(Path file, Content content) {
        return write(file, content, _ -> {});
    }

    /** As above, but {@code check} first sees the finished temporary file, and may refuse it by throwing. */
    public static Path write(Path path, Content content, Consumer<Path> check) {
        Path file = Home.expand(path);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FirthException("Cannot write " + file + ": it is a "
                    + (Files.isDirectory(file) ? "folder" : "device") + ". Give the name of a file.");
        }
        String name = "." + UUID.randomUUID() + ".part";
        OURS.add(name);
        try {
            Path target = behindLinks(file.toAbsolutePath());
            Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
            sweep(folder);
            replace(target, folder.resolve(name), content, check);
            return file;
        } catch (IOException e) {
            throw FirthException.cannot("write", file, e);
        } finally {
            OURS.remove(name);
        }
    }

    public static Path writeText(Path file, CharSequence text) {
        return write(file, out -> out.write(text.toString().getBytes(UTF_8)));
    }

    /** The file that a symbolic link points to, whether or not it exists yet. */
    private static Path behindLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void replace(Path target, Path partial, Content content, Consumer<Path> check) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString()); // a rename would not notice
        }
        boolean inherits =
                Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null;
        try (FileChannel channel = inherits
                ? FileChannel.open(
                        partial,
                        Set.of(CREATE_NEW, WRITE),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : FileChannel.open(partial, CREATE_NEW, WRITE)) {
            lock(channel);
            try (OutputStream out = new BufferedOutputStream(
                    CloseShieldOutputStream.wrap(Channels.newOutputStream(channel)), 1 << 16)) {
                content.writeTo(out);
            }
            channel.force(true);
            check.accept(partial);
            if (inherits) {
                inherit(Files.readAttributes(target, PosixFileAttributes.class), partial);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void inherit(PosixFileAttributes old, Path partial) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(partial, PosixFileAttributeView.class);
        if (!view.readAttributes().permissions().equals(old.permissions())) {
            view.setPermissions(old.permissions());
        }
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException _) {
            // Only an administrator may give a file away.
        }
    }

    /** A writer holds this lock for as long as it lives. It lies beyond the bytes, so that Windows lets them be read. */
    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException _) {
            return false; // some network drives have no locks
        }
    }

    /** Deletes the temporary files of writers that were killed. */
    private static void sweep(Path folder) {
        try (DirectoryStream<Path> partials = Files.newDirectoryStream(folder, PARTIAL_NAMES)) {
            partials.forEach(AtomicFile::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException _) {
            // A folder that cannot be listed may still take the file.
        }
    }

    private static void deleteIfAbandoned(Path partial) {
        String name = String.valueOf(partial.getFileName());
        if (!Files.isRegularFile(partial) || !OURS.add(name)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(partial, WRITE)) {
            // A new, empty file may be about to be locked.
            Instant written = Files.getLastModifiedTime(partial).toInstant();
            boolean started =
                    channel.size() > 0 || written.isBefore(Instant.now().minus(Duration.ofMinutes(1)));
            if (started && lock(channel)) {
                Files.delete(partial);
            }
        } catch (IOException _) {
            // It is someone else's, or it has just been renamed.
        } finally {
            OURS.remove(name);
        }
    }
}
