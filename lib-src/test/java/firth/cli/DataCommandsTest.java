package firth.cli;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.net.httpserver.HttpServer;
import firth.internal.fetch.Proxies;
import firth.internal.fetch.Source;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataCommandsTest {
    private static final String EMPTY_FILE = "git-blob:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";

    @Test
    void aFailureStopsNoOtherDownloadAndIsNamedAtTheEnd(@TempDir Path folder) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/here", exchange -> exchange.sendResponseHeaders(200, -1));
        server.start();
        try {
            String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
            List<Source> sources = Stream.of("gone", "here", "lost")
                    .map(file -> new Source("test", file, "", address + file, 0, EMPTY_FILE, "MIT", "A test"))
                    .toList();
            assertRefused(() -> DataCommands.download(Map.of("test", sources), folder), "Still missing: gone, lost.");
            assertArrayEquals(new String[] {"here"}, folder.toFile().list());
        } finally {
            server.stop(0);
        }
    }

    @Test
    void mavenIsToldOfTheProxy() {
        assertEquals(
                "<settings><proxies><proxy><id>https</id><protocol>https</protocol><host>proxy</host><port>3128</port>"
                        + "<username>ada</username><password>a&amp;b</password><nonProxyHosts>localhost|*.localhost|"
                        + "127.0.0.1|*.127.0.0.1</nonProxyHosts></proxy></proxies></settings>",
                MavenSettings.of(new Proxies(Map.of("HTTPS_PROXY", "http://ada:a%26b@proxy:3128"))));
        assertRefused(() -> MavenSettings.of(new Proxies(Map.of("HTTPS_PROXY", "a b"))), "HTTPS_PROXY");
    }
}
