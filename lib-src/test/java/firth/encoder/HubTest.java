package firth.encoder;

import static firth.encoder.EncoderTest.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loading by name, from a server of the test's own. */
class HubTest {
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private final Properties before = (Properties) System.getProperties().clone();
    private HttpServer server;

    @TempDir
    Path published;

    @TempDir
    Path data;

    @BeforeEach
    void serve() throws IOException {
        new TinyModel().write(published);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/models/our/tiny/tree/main", exchange -> answer(exchange, listing()));
        server.createContext("/our/tiny/resolve/main/", exchange -> {
            String file = exchange.getRequestURI().getPath().replaceFirst(".*/", "");
            asked.add(file);
            answer(exchange, Files.readAllBytes(published.resolve(file)));
        });
        server.start();
        System.setProperty(
                "HF_ENDPOINT", "http://localhost:" + server.getAddress().getPort() + "/");
        System.setProperty("FIRTH_DATA", data.toString());
    }

    @AfterEach
    void stop() {
        server.stop(0);
        System.setProperties(before);
    }

    private static void answer(HttpExchange exchange, byte[] body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private byte[] listing() throws IOException {
        List<Object> entries = new ArrayList<>(List.of(Map.of("path", "../outside", "oid", "0")));
        for (String file : List.of("config.json", "tokenizer.json", "model.safetensors")) {
            byte[] bytes = Files.readAllBytes(published.resolve(file));
            String hash = Hashing.sha256().hashBytes(bytes).toString();
            entries.add(Map.of("path", file, "size", bytes.length, "lfs", Map.of("oid", hash)));
        }
        return new Gson().toJson(entries).getBytes(UTF_8);
    }

    @Test
    void downloadsOnceAndThenNeedsNoNetwork() {
        float[] expected = Encoder.load(published).embed("a b c d");
        assertArrayEquals(expected, Encoder.load("our/tiny").embed("a b c d"));
        server.stop(0);
        assertEquals("our/tiny", Encoder.load("our/tiny").name());
        assertEquals(List.of("config.json", "tokenizer.json", "model.safetensors"), asked);
    }

    @Test
    void noticesAChangedFile() throws IOException {
        Encoder.load("our/tiny");
        Path copy = data.resolve("models/our/tiny/tokenizer.json");
        Files.writeString(copy, Files.readString(copy) + " ");
        assertRefused("tokenizer.json has the wrong checksum. Delete it", () -> Encoder.load("our/tiny"));
        Files.delete(copy);
        assertEquals(TinyModel.WIDTH, Encoder.load("our/tiny").dimensions());
    }

    @Test
    void leavesTheWeightsOfAModelThatItCannotRun() throws IOException {
        Files.writeString(published.resolve("config.json"), "{\"model_type\": \"t5\", \"d_model\": 512}");
        assertRefused("of the type \"t5\"", () -> Encoder.load("our/tiny"));
        assertFalse(asked.contains("model.safetensors"));
    }

    @Test
    void saysWhyAModelCannotBeHad() throws IOException {
        assertRefused("answered 404. Check the spelling", () -> Encoder.load("our/tinny"));
        Encoder.load("our/tiny");
        Files.delete(data.resolve("models/our/tiny/tokenizer.json"));
        server.stop(0);
        assertRefused("or copy config.json, tokenizer.json from", () -> Encoder.load("our/tiny"));
        assertRefused("Try again when online, or load it from a folder", () -> Encoder.load("our/other"));
    }
}
