package firth.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import firth.core.FirthException;
import firth.internal.formats.Archive;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The catalogue's three kinds of checksum, each written as kind:hex. */
final class Checksum {
    private Checksum() {}

    static String of(String kind, Path file) {
        try {
            MessageDigest digest = MessageDigest.getInstance(kind.equals("git-blob") ? "SHA-1" : "SHA-256");
            if (kind.equals("xml-entries")) {
                digestEntries(file, digest);
            } else {
                if (kind.equals("git-blob")) {
                    digest.update(("blob " + Files.size(file) + "\0").getBytes(UTF_8));
                }
                Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
            return kind + ":" + HexFormat.of().formatHex(digest.digest());
        } catch (IOException e) {
            throw FirthException.cannot("read", file, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-1 and SHA-256.", e);
        }
    }

    /** GitHub may compress a commit's archive differently tomorrow, so only the XML files inside it count. */
    private static void digestEntries(Path zip, MessageDigest digest) {
        try (Archive archive = new Archive(zip)) {
            for (String name : archive.names().stream()
                    .filter(n -> n.endsWith(".xml"))
                    .sorted()
                    .toList()) {
                byte[] content = archive.input(name).bytes();
                digest.update((name.substring(name.indexOf('/') + 1) + "\0" + content.length + "\0").getBytes(UTF_8));
                digest.update(content);
            }
        }
    }
}
