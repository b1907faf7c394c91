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
            requests.incrementAndGet();
            String path = exchange.getRequestURI().getPath();
            exchange.getResponseHeaders().add("Location", "/whole");
            exchange.sendResponseHeaders(Map.of("/moved", 302, "/gone", 404).getOrDefault(path, 200), CONTENT.length);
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

    private Source source(String path) {
        String checksum = Checksum.of("sha256", Fixtures.file(original, "original", CONTENT));
        return new Source(
                "test",
                "file.txt",
                "",
                "http://127.0.0.1:" + server.getAddress().getPort() + path,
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
    @CsvSource({"/gone, 404", "/cut, connection", "/wrong, checksum", "/stalled, timed out"})
    void aFailureIsNamedAndLeavesNothing(String path, String reason) {
        try (Progress progress = new Progress("", 1)) {
            assertRefused(
                    () -> new Download(source(path), Duration.ofSeconds(2)).to(folder, progress),
                    reason,
                    path,
                    "FIRTH_PRACTICE");
        }
        assertArrayEquals(new String[0], folder.toFile().list());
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
