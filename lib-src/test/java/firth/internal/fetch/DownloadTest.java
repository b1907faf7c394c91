package firth.internal.fetch;

import static firth.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import firth.Fixtures;
import firth.core.Progress;
import firth.data.Datasets;
import firth.data.Texts;
import firth.internal.runtime.Workers;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
    private static final byte[] CONTENT = "a published line\n".repeat(20_000).getBytes(UTF_8);

    @TempDir
    Path original;

    @TempDir
    Path folder;

    private final AtomicInteger requests = new AtomicInteger();
    private final CompletableFuture<Void> testEnded = new CompletableFuture<>();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.setExecutor(task -> Thread.startVirtualThread(task));
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            if (requests.incrementAndGet() < 3 && path.equals("/flaky")) {
                path = requests.get() == 1 ? "/busy" : "/cut";
            }
            // Only a proxy is asked for a whole address. This one wants ada's password.
            if (exchange.getRequestURI().isAbsolute()
                    && !"Basic YWRhOnBAc3M=".equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
                exchange.getResponseHeaders().add("Proxy-Authenticate", "Basic realm=\"campus\"");
                path = "/password";
            }
            exchange.getResponseHeaders().add("Location", "/whole");
            exchange.sendResponseHeaders(
                    Map.of("/moved", 302, "/gone", 404, "/busy", 503, "/password", 407)
                            .getOrDefault(path, 200),
                    CONTENT.length);
            try (exchange) {
                exchange.getResponseBody()
                        .write(
                                path.equals("/wrong") ? new byte[CONTENT.length] : CONTENT,
                                0,
                                path.matches("/cut|/stalled") ? 50_000 : CONTENT.length);
                exchange.getResponseBody().flush();
                if (path.equals("/stalled")) {
                    testEnded.join();
                }
            }
        });
        server.start();
    }

    @AfterEach
    void stop() {
        testEnded.complete(null);
        server.stop(0);
    }

    private String host() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    /** Each address that starts with a slash is on this test's server. */
    private Source source(String addresses) {
        String checksum = Checksum.of("sha256", Fixtures.file(original, "original", CONTENT));
        return new Source(
                "test",
                "file.txt",
                "",
                addresses.replaceAll("(^| )/", "$1http://" + host() + "/"),
                CONTENT.length,
                checksum,
                "MIT",
                "A test");
    }

    private Part fetch(String path) {
        return Catalogue.fetch("test", List.of(source(path)), folder).getFirst();
    }

    @Test
    void aRedirectIsFollowedAndTheFileIsKept() throws IOException {
        assertArrayEquals(CONTENT, Files.readAllBytes(fetch("/moved").path()));
        assertTrue(fetch("/moved").isPublished());
        assertEquals(2, requests.get());
    }

    @ParameterizedTest
    @CsvSource({"/gone, 404", "/cut, connection", "/wrong, checksum", "/stalled, timed out", "/busy, 3 times"})
    void aFailureIsNamedAndLeavesNothing(String path, String reason) {
        try (Progress progress = new Progress("", 1)) {
            assertRefused(
                    () -> new Download(source(path), Duration.ofSeconds(path.equals("/stalled") ? 1 : 5))
                            .to(folder, progress),
                    reason,
                    path,
                    "FIRTH_PRACTICE");
        }
        assertArrayEquals(new String[0], folder.toFile().list());
    }

    private void download(String addresses, Map<String, String> variables) throws IOException {
        try (Progress progress = new Progress("", 1)) {
            Download download = new Download(source(addresses), Duration.ofSeconds(5), new Proxies(variables));
            assertArrayEquals(CONTENT, Files.readAllBytes(download.to(folder, progress)));
        }
    }

    @Test
    void whatMayPassIsTriedAgain() throws IOException {
        download("/flaky", Map.of());
        assertEquals(3, requests.get());
    }

    @Test
    void whatWillNotPassLeadsToTheNextAddress() throws IOException {
        assertRefused(() -> fetch("/gone /wrong"), "/gone", "404", "/wrong", "checksum");
        download("/gone /wrong /whole /whole", Map.of());
        assertEquals(2 + 3, requests.get());
    }

    @Test
    void stopLeavesTheOtherAddressesUntried() {
        Source source = source("/whole /whole");
        Thread.currentThread().interrupt();
        assertRefused(() -> Catalogue.fetch("test", List.of(source), folder), "Stopped");
        assertEquals(1, requests.get());
    }

    @Test
    void theProxyIsUsedWithItsPassword() throws IOException {
        download("http://files.invalid/whole", Map.of("HTTP_PROXY", "http://ada:p%40ss@" + host()));
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.example/, secure:8",
        "http://a.example/, any:80",
        "https://campus.example/,",
        "https://www.Campus.example/,",
        "https://offcampus.example/, secure:8",
        "http://127.0.0.1:8/,"
    })
    void theVariablesChooseTheProxy(String address, String proxy) {
        Proxies proxies = new Proxies(
                Map.of("https_proxy", "secure:8", "ALL_PROXY", "http://any/", "NO_PROXY", "x, .campus.example:443"));
        assertEquals(
                proxy,
                proxies.serverFor(URI.create(address)).map(Object::toString).orElse(null));
    }

    @Test
    void severalKernelsMayDownloadAtOnce() {
        try (Workers kernels = new Workers(4)) {
            kernels.run(4, _ -> assertTrue(fetch("/whole").isPublished()));
        }
        assertArrayEquals(new String[] {"file.txt"}, folder.toFile().list());
    }

    @Test
    void aUsersFileIsUsedAsItIsAndSaidToDiffer() {
        Fixtures.file(folder, "file.txt", "my own");
        Part part = fetch("/whole");
        assertEquals("my own", Texts.read(part.path()).getFirst().text());
        assertFalse(part.isPublished());
        assertEquals(0, requests.get());
    }

    @Test
    void checksumsAreGitsAndIgnoreHowAnArchiveIsPacked() {
        assertEquals(
                "git-blob:ce013625030ba8dba906f756967f9e9ca394464a",
                Checksum.of("git-blob", Fixtures.file(folder, "hello", "hello\n")));
        String first = Checksum.of("xml-entries", Fixtures.zip(folder.resolve("a.zip"), Map.of("a/x.xml", "<x/>")));
        assertEquals(
                first,
                Checksum.of(
                        "xml-entries",
                        Fixtures.zip(folder.resolve("b.zip"), Map.of("b/x.xml", "<x/>", "b/README", ""))));
        assertNotEquals(
                first, Checksum.of("xml-entries", Fixtures.zip(folder.resolve("c.zip"), Map.of("a/x.xml", "<y/>"))));
    }

    @Test
    void thePracticeSetIsUsedOnlyWhenChosen() {
        assertFalse(PracticeSet.isChosen("quora", ""));
        assertFalse(PracticeSet.isChosen("quora", "wikipedia"));
        assertTrue(PracticeSet.isChosen("parallels", "aquinas"));
        assertRefused(() -> PracticeSet.isChosen("quora", "qoura"), "qoura", "quora");
        assertTrue(Datasets.practice("quora").toString().contains("PRACTICE SET"));
        assertEquals(69, Catalogue.sources("scta").size());
    }
}
