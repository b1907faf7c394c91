package firth.internal.transformer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import firth.core.FirthException;
import firth.internal.fetch.Catalogue;
import firth.internal.fetch.Part;
import firth.internal.fetch.Proxies;
import firth.internal.fetch.Source;
import firth.internal.store.AtomicFile;
import firth.internal.store.Home;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets a model's files from Hugging Face into the data folder, once, and checks them whenever they are used. */
public final class Hub {
    public static final String ENGLISH = "intfloat/e5-small-v2";
    public static final String MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

    /** The models whose checksums are in the catalogue, with their names there. */
    private static final Map<String, String> CATALOGUED = Map.of(
            ENGLISH, "encoder", MULTILINGUAL, "multilingual", "sentence-transformers/all-MiniLM-L6-v2", "minilm");
    /** The hub's list of a model's files. A copy is kept, so that the model later loads with no network. */
    private static final String LISTING = "listing.json";

    private static final int PATIENCE_MILLIS = 15_000;

    /** A small file is known by Git's hash, and a large one by its SHA-256 in {@code lfs}. */
    private record Entry(
            String path, long size, String oid, @Nullable Entry lfs) {
        String checksum() {
            return lfs == null ? "git-blob:" + oid : "sha256:" + lfs.oid;
        }
    }

    private Hub() {}

    public static boolean isName(String name) {
        return name.matches("\\w[\\w.-]*/\\w[\\w.-]*");
    }

    public static boolean isCatalogued(String name) {
        return CATALOGUED.containsKey(name);
    }

    /** The model's folder, with what was missing downloaded. */
    public static Path fetch(String name) {
        Path folder = Home.data().resolve("models").resolve(name);
        String dataset = CATALOGUED.get(name);
        if (dataset != null) {
            fetch(name, Catalogue.sources(dataset), folder);
            return folder;
        }
        List<Entry> entries = listing(name, folder.resolve(LISTING));
        fetch(name, sources(name, entries, Config.FILES.stream()), folder);
        if (Files.exists(folder.resolve("config.json"))) {
            // A model that cannot run is refused before its weights are downloaded.
            Config config = Config.read(folder, name);
            Stream<String> wanted = Stream.concat(
                    Stream.of(Transformer.WEIGHTS).filter(_ -> config.buildable()), Transformer.EXPORTS.stream());
            fetch(name, sources(name, entries, wanted).stream().limit(1).toList(), folder);
        }
        return folder;
    }

    private static void fetch(String name, List<Source> sources, Path folder) {
        List<Part> parts;
        try {
            parts = Catalogue.fetch(name, sources, Home.data());
        } catch (FirthException e) {
            String reason = String.valueOf(e.getMessage()).replaceFirst("(?s) Try again.*", "");
            if (!reason.startsWith("Cannot download")) {
                throw e;
            }
            List<String> files = sources.stream()
                    .map(source -> source.file().replace("models/" + name + "/", ""))
                    .toList();
            throw new FirthException(
                    reason + " Try again when online, or copy " + String.join(", ", files)
                            + " from https://huggingface.co/" + name + " into " + folder + ".",
                    e);
        }
        for (Part part : parts) {
            if (!part.isPublished()) {
                throw new FirthException(
                        part.path() + " has the wrong checksum. Delete it, and it will be downloaded again.");
            }
        }
    }

    private static List<Source> sources(String name, List<Entry> entries, Stream<String> wanted) {
        return wanted.flatMap(file -> entries.stream().filter(entry -> file.equals(entry.path())))
                .map(entry -> new Source(
                        name,
                        "models/" + name + "/" + entry.path(),
                        "",
                        endpoint() + "/" + name + "/resolve/main/" + entry.path(),
                        entry.size(),
                        entry.checksum(),
                        "",
                        name))
                .toList();
    }

    private static List<Entry> listing(String name, Path copy) {
        try {
            boolean kept = Files.exists(copy);
            String json = kept ? Files.readString(copy) : download(name);
            Entry[] entries = new Gson().fromJson(json, Entry[].class);
            if (entries == null) {
                throw new JsonParseException("it is empty");
            }
            if (!kept) {
                AtomicFile.writeText(copy, json);
            }
            return List.of(entries);
        } catch (IOException | JsonParseException e) {
            throw new FirthException(
                    "Its list of files cannot be had from " + endpoint() + " or " + copy + " (" + e
                            + "). Try again when online, or load it from a folder.",
                    e);
        }
    }

    private static String download(String name) throws IOException {
        URI address = URI.create(endpoint() + "/api/models/" + name + "/tree/main?recursive=true");
        HttpURLConnection connection = Proxies.ofEnvironment().open(address);
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
            throw new FirthException(endpoint() + " answered " + connection.getResponseCode()
                    + ". Check the spelling. A private or gated model must be loaded from a folder.");
        }
        try (InputStream in = connection.getInputStream()) {
            return new String(in.readNBytes(10_000_000), UTF_8);
        }
    }

    private static String endpoint() {
        String mirror = Home.setting("HF_ENDPOINT");
        return mirror.isEmpty() ? "https://huggingface.co" : mirror.replaceFirst("/$", "");
    }
}
