package firth.internal.formats;

import firth.core.FirthException;
import firth.internal.store.AtomicFile;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a file, packed as its name promises. */
public final class Output {
    private Output() {}

    public static Path write(Path file, AtomicFile.Content content) {
        String name = String.valueOf(file.getFileName());
        String ending = Input.ending(name);
        if (ending.matches("bz2|xz|zst|7z|tar|tgz")) {
            throw new FirthException("Cannot write " + file + " as ." + ending + ". End the name in .gz or .zip.");
        }
        return AtomicFile.write(file, raw -> {
            try (OutputStream out = Input.isGzip(name)
                    ? new GZIPOutputStream(raw, 1 << 16)
                    : ending.equals("zip") ? new ZipOutputStream(raw) : raw) {
                if (out instanceof ZipOutputStream zip) {
                    String inner = name.substring(0, name.lastIndexOf('.'));
                    zip.putNextEntry(new ZipEntry(inner.contains(".") ? inner : inner + ".txt"));
                }
                content.writeTo(out);
            }
        });
    }
}
