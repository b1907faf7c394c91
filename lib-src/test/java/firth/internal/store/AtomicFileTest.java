package firth.internal.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndItsFilesPermissionsStay() throws IOException {
        Path file = Files.writeString(folder.resolve("private"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("private"));
        AtomicFile.writeText(link, "new");
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("new", Files.readString(file));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void aTildeIsTheHomeFolder() throws IOException {
        AtomicFile.writeText(
                Path.of("~").resolve(Home.folder().relativize(folder)).resolve("model"), "a");
        assertEquals("a", Files.readString(folder.resolve("model")));
    }

    @Test
    void aKilledSaveIsSweptAndALiveOneIsNot() throws IOException {
        Files.writeString(folder.resolve("." + UUID.randomUUID() + ".part"), "half");
        AtomicFile.write(folder.resolve("a"), out -> {
            out.write(new byte[100_000]);
            AtomicFile.writeText(folder.resolve("a"), "meanwhile");
        });
        assertArrayEquals(new String[] {"a"}, folder.toFile().list());
        assertEquals(100_000, Files.size(folder.resolve("a")));
    }
}
