package firth.data;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import firth.Fixtures;
import firth.eval.MarkedQuotation;
import firth.eval.Parallel;
import firth.internal.fetch.Part;
import firth.internal.fetch.Source;
import firth.text.Document;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetsTest {
    @TempDir
    Path folder;

    private static Source source(String dataset, String file, String address) {
        return new Source(dataset, file, "", address, 1, "sha256:0", "MIT", "A test");
    }

    @Test
    void oneListOfParallelsIsEnough() throws IOException {
        // A server with no pages answers 404.
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.start();
        try {
            List<Source> lists = Stream.of("first.csv", "second.csv")
                    .map(file -> source(
                            "parallels",
                            file,
                            "http://127.0.0.1:" + server.getAddress().getPort() + "/" + file))
                    .toList();
            assertRefused(() -> Datasets.anyOf("parallels", lists, folder), "first.csv", "404");

            Fixtures.file(folder, "first.csv", "ST,Match\na,b\n");
            Dataset some = Datasets.anyOf("parallels", lists, folder);
            assertEquals(List.of(new Parallel("a", "b")), some.parallels());
            assertFalse(some.isPractice());
            assertEquals("second.csv", some.toTable().getString(1, "File"));
            assertEquals("missing: its download failed", some.toTable().getString(1, "Published file?"));
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aWorkIsFoundByItsIdOrByWordsOfItsTitle() {
        assertEquals("Augustine, De civitate Dei", Works.find("civitate dei").title());
        assertEquals("Peter Lombard, Sententiae", Works.find("lombardsententia").title());
        assertEquals("lombardsententia", Works.id(Works.find("Peter Lombard")));
        assertRefused(() -> Datasets.work("Augustine"), "De Trinitate", "De civitate Dei", "Datasets.works()");
        assertRefused(() -> Datasets.work("Hamlet"), "Hamlet");
        assertEquals(69, Datasets.works().rowCount());
    }

    @Test
    void marksAreTheLongQuotationsThatCiteOneOfTheSources() {
        String body = """
                <p>Ait <note>omitted</note><quote source="http://scta.info/resource/adt-l5-d1e680@16-67">a b c d e</quote>
                et <quote source="#adt-l5">too short</quote> et <quote source="#adt-l50-x">f g h i k</quote> et
                <quote>l m n o p</quote> et <quote source="#other #pll1d3c1-x">a b c d e</quote></p>""";
        Path work = Fixtures.zip(
                folder.resolve("work.zip"),
                Map.of("w/item/item.xml", "<TEI><teiHeader/><text><body><div>" + body + "</div></body></text></TEI>"));
        Dataset dataset = new Dataset("scta", List.of(new Part(work, source("scta", "work.zip", ""))), false);
        String text = dataset.documents().getFirst().text();
        assertEquals(
                List.of(
                        new MarkedQuotation("item", 4, 13, "adt-l5"),
                        new MarkedQuotation("item", text.length() - 9, text.length(), "pl-l1d3c1")),
                dataset.quotationsOf(List.of(new Document("adt-l5", "", ""), new Document("pl-l1d3c1", "", ""))));
        assertTrue(text.startsWith("Ait a b c d e"), text);
        assertRefused(() -> Datasets.practice("wikipedia").quotationsOf(List.of()), "SCTA");
    }
}
