package firth.data;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.dense.DenseSpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorFilesTest {
    @TempDir
    Path folder;

    private List<String> read(String text) {
        return Fixtures.bits(VectorFiles.read(Fixtures.file(folder, "vectors", text)));
    }

    @Test
    void blemishesAreRead() {
        assertEquals(List.of("cat[1.0, 0.0]", "dog[0.0, 1.0]"), read("cat 1 0\ndog 0 1\n"));
        assertEquals(List.of("x\u00a0y[1.0, 0.0]", "\u00a0[0.0, 1.0]"), read("2 2\nx\u00a0y 1 0\n\u00a0 0 1\n"));
        assertEquals(List.of("a[1.0, 2.0]"), read("1 2\r\na 1 2 \r\n"));
        assertEquals(List.of("a[1.0, 2.0]"), read("\ufeff1 2\na 1 2"));
        assertEquals(List.of("a[1.0, 2.0]", ". . .[3.0, 4.0]"), read("a 1 2\n. . . 3 4\na 5 6\n"));
    }

    @Test
    void faultsAreNamed() {
        assertRefused(() -> read("3 2\na 1 0\nb 0 1\n"), "vectors", "promises 3", "2 were found");
        assertRefused(() -> read("a 1 0\nb 0\n"), "line 2");
        assertRefused(() -> read("a 1 0\nb 0 NaN\n"), "line 2", "NaN");
        assertRefused(() -> read(""), "empty");
    }

    @Test
    void gensimsFilesAreRead() throws IOException {
        DenseSpace binary = VectorFiles.read(Fixtures.resource("gensim.bin"));
        assertArrayEquals(new float[] {-1, 0.5f, 0.25f}, binary.vector("café"));
        assertEquals(Fixtures.bits(binary), Fixtures.bits(VectorFiles.read(Fixtures.resource("gensim.txt"))));
        assertEquals(
                List.of("man", "woman"),
                VectorFiles.read(Fixtures.resource("gensim.bin"), 2).keys());
        // gensim ends no binary row with a newline, and we end each.
        Path ours = VectorFiles.writeBinary(binary, folder.resolve("ours.bin"));
        assertEquals(Files.size(Fixtures.resource("gensim.bin")) + 5, Files.size(ours));
        assertEquals(Fixtures.bits(binary), Fixtures.bits(VectorFiles.read(ours)));
    }

    @Test
    void theProjectorGetsARowForEachKey() throws IOException {
        VectorFiles.writeProjector(DenseSpace.of(Map.of("a\tb", new float[] {1, 2})), folder);
        assertEquals("1.0\t2.0\n", Files.readString(folder.resolve("vectors.tsv")));
        assertEquals("label\tkey\na b\ta b\n", Files.readString(folder.resolve("metadata.tsv")));
    }
}
