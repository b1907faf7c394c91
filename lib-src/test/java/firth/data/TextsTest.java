package firth.data;

import static firth.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.internal.store.AtomicFile;
import firth.text.Document;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextsTest {
    @TempDir
    Path folder;

    private static List<String> read(Path path) {
        return Texts.read(path).stream().map(d -> d.id() + "=" + d.text()).toList();
    }

    private Path tei(String prolog, String body) {
        return Fixtures.file(
                folder,
                "a.xml",
                prolog + "<TEI xmlns='http://www.tei-c.org/ns/1.0'><text><body>" + body + "</body></text></TEI>");
    }

    @Test
    void aLineIsADocumentInGzipAndZipToo() {
        String text = "one\r\n\r\ntwo";
        Path gzip = AtomicFile.write(folder.resolve("a.txt.gz"), out -> {
            try (OutputStream packed = new GZIPOutputStream(out)) {
                packed.write(text.getBytes(UTF_8));
            }
        });
        for (Path path : List.of(
                Fixtures.file(folder, "a.txt", text),
                gzip,
                Fixtures.zip(folder.resolve("a.zip"), Map.of("a.txt", text)))) {
            assertEquals(List.of("1=one", "3=two"), read(path));
        }
    }

    @Test
    void aFolderEqualsItsZipWhateverTheLitter() {
        Map<String, String> files = Map.of(
                "my/10.txt",
                "ten",
                "my/2.txt",
                "two",
                "my/sub/a.txt",
                "a",
                "my/.DS_Store",
                "\0",
                "__MACOSX/my/._2.txt",
                "\0");
        files.forEach((name, text) -> Fixtures.file(folder, name, text));
        assertEquals(List.of("2=two", "10=ten", "sub/a=a"), read(folder.resolve("my")));
        assertEquals(Texts.read(folder.resolve("my")), Texts.read(Fixtures.zip(folder.resolve("my.zip"), files)));
    }

    @Test
    void anArchiveWritesNothing() {
        Path zip = Fixtures.zip(folder.resolve("in/a.zip"), Map.of("../out.txt", "text", "b.txt", "more"));
        assertEquals(2, Texts.read(zip).size());
        assertArrayEquals(new String[] {"in"}, folder.toFile().list());
    }

    @Test
    void columnsAreChosenAndTheRestIsMetadata() {
        Path file = Fixtures.file(folder, "a.tsv", "DOI\tName\tAbstract\tYear\n007\tA title\tSome, text\t1999\n");
        assertEquals(
                List.of(new Document("007", "A title", "Some, text", Map.of("year", "1999"))),
                Texts.column("abstract").id("doi").title("name").from(file));
        assertRefused(() -> Texts.read(file), "a.tsv", "Abstract");
        assertRefused(() -> Texts.read(Fixtures.file(folder, "b.csv", "id,text\n1,a\n1,b")), "line 3", "\"1\"");
    }

    @Test
    void whatIsNotTextIsRefused() {
        assertRefused(() -> Texts.read(Fixtures.zip(folder.resolve("a.xlsx"), Map.of("a", "b"))), "a.xlsx", "CSV");
        assertRefused(() -> Texts.read(Fixtures.file(folder, "empty.txt", "")), "no text");
        assertRefused(() -> Texts.read(folder.resolve("absent.txt")), "absent.txt", "no such file");
    }

    @Test
    void teiGivesTheReadingText() {
        Path file = tei("", """
                <div><head>Title</head><p>In prin <lb break="no"/> cipio<note>no</note> <app><lem>erat</lem><rdg>fuit</rdg></app><lb/><choice><sic>uerbm</sic><corr>verbum</corr></choice></p><lg><l>et</l><l>lux</l></lg></div>""");
        assertEquals(List.of("a=In principio erat verbum\net\nlux"), read(file));
    }

    @Test
    void xmlReadsNoOtherFileAndHasLimits() {
        Path other = Fixtures.file(folder, "other.txt", "private");
        assertRefused(
                () -> Texts.read(tei("<!DOCTYPE TEI [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>", "<p>&e;</p>")),
                "a.xml",
                "external");
        assertEquals(List.of("a=x"), read(tei("<!DOCTYPE TEI SYSTEM '" + other.toUri() + "'>", "<p>x</p>")));
        assertRefused(() -> Texts.read(tei("", "<p>".repeat(5000) + "</p>".repeat(5000))), "a.xml", "500");
        assertRefused(() -> Texts.read(tei("", "\n<p>")), "a.xml, line 2");
    }

    @Test
    void articlesGetReadableCitations() {
        List<Document> documents = Datasets.practice("aquinas").documents();
        assertTrue(
                documents.getFirst().title().startsWith("I Sent., d. 1, q. 1"),
                documents.getFirst().title());
        assertTrue(
                documents.getLast().title().startsWith("ST I-II, q. 3, a. "),
                documents.getLast().title());
    }
}
