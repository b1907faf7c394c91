package firth.data;

import static firth.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.core.FirthException;
import firth.eval.Rating;
import firth.pairs.Pair;
import firth.text.Document;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DateColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Files as people save them. Those in resources/formats are named after the programs that made them. */
class FormatsTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) {
        return Fixtures.file(folder, name, text);
    }

    private Path file(String name, String text, String encoding) {
        return Fixtures.file(folder, name, text.getBytes(Charset.forName(encoding)));
    }

    private static List<String> brief(List<Document> documents) {
        return documents.stream().map(d -> d.id() + "=" + d.text()).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id\tabstract\n1\tOn mind, body, and soul\n2\tMore",
                "id,type,summary\n1,note,a\n2,document,b\n3,note,c",
                ",type,summary\nA,text,a\nB,note,b",
                "kind\nletter\ntext\nmemo",
                "Document,Abstract\nA1,Rivers flood in spring"
            })
    void neitherDataNorLabelsAreTakenForTheTexts(String table) {
        assertRefused(() -> Texts.read(file("a.csv", table)), "no column called text", "Texts.column(");
    }

    @Test
    void quotesInATsvAreTextUnlessExcelWroteThem() {
        assertEquals(
                List.of("1=\"Stop, he said", "2=so", "3=at five\""),
                brief(Texts.read(file("a.tsv", "id\ttext\n1\t\"Stop, he said\n2\tso\n3\tat five\"\n"))));
        assertEquals(List.of("1=\"No,\" she said"), brief(Texts.read(file("b.tsv", "id\ttext\n1\t\"No,\" she said"))));
        assertEquals(List.of("1=a \"b\"\nc"), brief(Texts.read(file("c.tsv", "id\ttext\n1\t\"a \"\"b\"\"\nc\""))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sun\tmoon\t8.5", "# A set\nsun moon 8.5\n", "sun;moon;8,5", "sun\tmoon\tN\t8.5"})
    void ratingsNeedNoHeader(String text) {
        assertEquals(List.of(new Rating("sun", "moon", 8.5)), Judgements.ratings(file("a.txt", text)));
    }

    @Test
    void jsonAndUnicodeTextEqualTheCsv() {
        List<Document> expected = Texts.read(file("a.csv", "id,text,Year\n1,café,1999\n2,b,\n"));
        String first = "{\"id\":1,\"text\":\"café\",\"Year\":1999}";
        String second = "{\"id\":2,\"text\":\"b\"}";
        for (Path path : List.of(
                file("a.jsonl", first + "\n" + second + "\n"),
                file("a.json", "[" + first + "," + second + "]"),
                file("b.json", "{\"data\":[" + first + "," + second + "]}"),
                file("c.json", "{\"id\":[1,2],\"text\":[\"café\",\"b\"],\"Year\":[1999,null]}"),
                file("a.txt", "id\ttext\tYear\r\n1\tcafé\t1999\r\n2\tb\t\r\n", "x-UTF-16LE-BOM"))) {
            assertEquals(expected, Texts.read(path), path.toString());
        }
        assertRefused(() -> Texts.read(file("b.jsonl", first + "\n{\"id\":2}")), "record 2", "text");
    }

    @Test
    void aWorkbookIsATableForEveryReader() {
        Path workbook = Fixtures.resource("formats/openpyxl.xlsx");
        Path csv = file(
                "a.csv",
                "My texts\n\nText,Code,Date,Year\n\"Café, \"\"open\"\"\",007,2024-03-01,1999\n\"two\nlines\",,,");
        assertEquals(Texts.read(csv), Texts.read(workbook));
        for (Path table : List.of(csv, workbook)) {
            assertEquals(
                    List.of("1", "2"),
                    Texts.read(table).stream().map(Document::id).toList());
            assertEquals(
                    List.of("4", "5"),
                    Texts.reader().sheetRows().from(table).stream()
                            .map(Document::id)
                            .toList());
        }
        assertEquals(List.of(new Pair("sun", "moon", true)), Pairs.read(workbook));
        assertEquals(List.of(new Rating("sun", "moon", 8.5)), Judgements.ratings(workbook));
    }

    @Test
    void pagesGiveTheirVisibleText() {
        assertEquals(
                List.of("python-docx=Rivers\nCafé floods in spring\nleft\nright"),
                brief(Texts.read(Fixtures.resource("formats/python-docx.docx"))));
        assertEquals(
                List.of("reportlab=Café rivers are miraculous in spring.\nHills stay."),
                brief(Texts.read(Fixtures.resource("formats/reportlab.pdf"))));
        assertRefused(() -> Texts.read(Fixtures.resource("formats/no-text.pdf")), "no-text.pdf", "scan");
        String page =
                "<html><meta charset=iso-8859-2><title>T</title><script>x()</script><p>Łó<b>dź</b><br>a &amp;\nb<p hidden>no<p>c";
        assertEquals(List.of("a=Łódź a & b\nc"), brief(Texts.read(file("a.html", page, "ISO-8859-2"))));
    }

    @Test
    void aMissingLibraryIsNamed() throws Exception {
        List<URL> jars = new ArrayList<>();
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!jar.matches(".*(pdfbox|mammoth|fastexcel).*")) {
                jars.add(Path.of(jar).toUri().toURL());
            }
        }
        try (URLClassLoader without =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Method read = without.loadClass(Texts.class.getName()).getMethod("read", Path.class);
            Map.of("reportlab.pdf", ":pdfbox:", "python-docx.docx", ":mammoth:", "openpyxl.xlsx", ":fastexcel-reader:")
                    .forEach((name, library) -> {
                        String message = assertThrows(
                                        InvocationTargetException.class,
                                        () -> read.invoke(null, Fixtures.resource("formats/" + name)))
                                .getCause()
                                .getMessage();
                        assertTrue(message.contains(library), message);
                    });
        }
    }

    @Test
    void anUnknownFormatIsNotProse() {
        assertRefused(() -> Texts.read(file("a.yaml", "a: b")), "a.yaml", "no format");
        assertRefused(() -> Texts.read(file("a.txt", "{\\rtf1 a}")), "no format");
        assertEquals(List.of("1=arma"), brief(Texts.read(file("a.lat", "arma"), "UTF-8")));
    }

    @Test
    void aBookGivesItsParagraphs() {
        assertEquals(
                List.of("1=a b", "2=c"), brief(Texts.paragraphs(file("in/book.txt", "a\r\nb\r\n \r\n\r\n  c\r\n"))));
        assertEquals(List.of("book:1=a b", "book:2=c"), brief(Texts.paragraphs(folder.resolve("in"))));
    }

    @Test
    void anEncodingIsRightOrCanBeNamed() {
        assertEquals(List.of("1=Große Straße"), brief(Texts.read(file("a.txt", "Große Straße", "windows-1252"))));
        for (String text : List.of("The estate brought £400 a year, and £2000 in all.", "Grüße")) {
            Path path = file("b.txt", text, "windows-1252");
            assertRefused(() -> Texts.read(path), "b.txt", "read(path, \"windows-1252\")");
            assertRefused(() -> Texts.read(path, "UTF-8"), "line 1");
            assertEquals(List.of("1=" + text), brief(Texts.read(path, "windows-1252")));
        }
    }

    @Test
    void aZipFromWindowsKeepsItsNames() throws IOException {
        Path path = folder.resolve("a.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path), Charset.forName("IBM437"))) {
            zip.putNextEntry(new ZipEntry("my/café.txt"));
            zip.write("a".getBytes(UTF_8));
        }
        assertEquals(List.of("café=a"), brief(Texts.read(path)));
    }

    @Test
    void vectorsAreReadHoweverTheyWereSaved() {
        List<String> expected = List.of("café[1.0, 0.5]", "-ing[0.0, 1.0]");
        for (String encoding : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "ISO-8859-1")) {
            assertEquals(
                    expected, Fixtures.bits(VectorFiles.read(file("a.vec", "2 2\rcafé 1 0.5\r-ing 0 1\r", encoding))));
        }
        Path projector = VectorFiles.writeProjector(VectorFiles.read(folder.resolve("a.vec")), folder.resolve("p"));
        assertEquals(expected, Fixtures.bits(VectorFiles.read(projector)));
        assertEquals(expected, Fixtures.bits(VectorFiles.read(projector.resolve("vectors.tsv"))));
        assertRefused(() -> VectorFiles.read(file("a.bin", "º\u0016O/ model", "ISO-8859-1")), "fastText", ".vec");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.csv.gz", "a.tsv", "a.csv.zip"})
    void anyTableIsWrittenAndComesBack(String name) {
        Table table = Table.create(
                "",
                StringColumn.create("text", "-ing", "'=1"),
                DateColumn.create("day").append(LocalDate.of(2024, 3, 1)).appendMissing(),
                BooleanColumn.create("yes").append(true).appendMissing(),
                DoubleColumn.create("x", Double.NEGATIVE_INFINITY, Double.NaN));
        assertEquals(
                List.of(
                        Document.untitled("1", "-ing", Map.of("day", "2024-03-01", "yes", "true", "x", "-Infinity")),
                        Document.untitled("2", "'=1", Map.of("day", "", "yes", "", "x", ""))),
                Texts.read(Csv.write(table, folder.resolve(name))));
    }

    /** Reads a table in a JVM with a small heap. */
    public static final class SmallHeap {
        private SmallHeap() {}

        public static void main(String[] paths) {
            for (String path : paths) {
                System.out.println(assertThrows(FirthException.class, () -> Texts.read(Path.of(path)))
                        .getMessage());
            }
        }
    }

    @Test
    void manySmallRowsGetAMessageOnASmallHeap() throws Exception {
        String output = Fixtures.launch(
                SmallHeap.class,
                List.of("-Xmx40m"),
                file("a.csv", "text,n\n" + "a,b\n".repeat(900_000)).toString(),
                file("a.jsonl", "{\"text\":\"a\"}\n".repeat(280_000)).toString());
        assertEquals(2, output.lines().filter(line -> line.contains("-Xmx")).count(), output);
    }
}
