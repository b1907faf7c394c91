package firth.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.dense.Doc2VecModel;
import firth.pairs.Pair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ReaderPropertiesTest {
    private interface InFolder {
        void run(Path file) throws IOException;
    }

    private static void withFile(String ending, InFolder test) throws IOException {
        Path file = Files.createTempFile("firth", ending);
        try {
            test.run(file);
        } finally {
            Files.delete(file);
        }
    }

    @Provide
    Arbitrary<String> keys() {
        return Arbitraries.strings().withChars("ab1.-é\u00a0λ\"").ofMinLength(1).ofMaxLength(5);
    }

    @Property(seed = "1", tries = 300)
    void vectorsRoundTrip(
            @ForAll @Size(min = 1, max = 5) Set<@From("keys") String> keys,
            @ForAll @IntRange(min = 1, max = 20) int dimensions,
            @ForAll long seed,
            @ForAll boolean binary)
            throws IOException {
        Random random = new Random(seed);
        DenseSpace space = DenseSpace.of(keys.stream().collect(Collectors.toMap(key -> key, _ -> {
            float[] vector = new float[dimensions];
            IntStream.range(0, dimensions).forEach(i -> vector[i] = (float) random.nextGaussian());
            return vector;
        })));
        withFile(
                seed % 2 == 0 ? ".vec" : ".gz",
                file -> assertEquals(
                        Fixtures.bits(space),
                        Fixtures.bits(VectorFiles.read(
                                binary ? VectorFiles.writeBinary(space, file) : VectorFiles.writeText(space, file)))));
    }

    @Provide
    Arbitrary<String> cells() {
        return Arbitraries.strings().withChars("ab ,;\"\n\t#é'=-").ofMaxLength(12);
    }

    @Property(seed = "1", tries = 300)
    void tablesRoundTrip(@ForAll("cells") String first, @ForAll("cells") String second, @ForAll boolean tabs)
            throws IOException {
        List<Pair> report = List.of(new Pair(first, second, true));
        withFile(
                tabs ? ".tsv" : ".csv.gz",
                file -> assertEquals(List.of(new Pair(first, second, true)), Pairs.read(Csv.write(report, file))));
    }

    @Property(seed = "1", tries = 200)
    void aTsvWithBareQuotesKeepsEveryRow(@ForAll @Size(max = 6) List<@From("keys") String> texts) throws IOException {
        List<Pair> pairs = Stream.concat(texts.stream(), Stream.of("5\" nail"))
                .map(text -> new Pair(text, "b", true))
                .toList();
        String table = pairs.stream()
                .map(pair -> pair.first() + "\tb\t1\n")
                .collect(Collectors.joining("", "first\tsecond\tlabel\n", ""));
        withFile(".tsv", file -> assertEquals(pairs, Pairs.read(Files.writeString(file, table), "UTF-8")));
    }

    private static final Map<String, List<String>> PIECES = Map.of(
            ".csv",
                    List.of(
                            "text", "id", "body", "word1", ",", ";", "\t", "\"", "\n", "\r", "a b", "#", "1.5", " ",
                            "'-"),
            ".json", List.of("{", "}", "[", "]", "\"text\":", "{\"text\":\"a\"}", ",", "null", "1", "\n", "{}", "[]"),
            ".vec", List.of("1", "2 2\n", " ", "\t", "\r", "\n", "a", "0.5", "999999999", "\0", "é"));

    private static final List<String> ELEMENTS = List.of(
            "p", "div", "w", "app", "rdg", "lem", "choice", "abbr", "expan", "head", "lb break='no'", "w join='both'");

    private static String tei(Random random, int depth) {
        String tag = ELEMENTS.get(random.nextInt(ELEMENTS.size()));
        return depth == 0 || random.nextInt(3) == 0
                ? List.of("a", " ", "b-", "").get(random.nextInt(4))
                : "<" + tag + ">" + tei(random, depth - 1) + tei(random, depth - 1) + tei(random, depth - 1) + "</"
                        + tag.replaceFirst(" .*", "") + ">";
    }

    /** The tests' heap is capped, and the time-out only ends a parser that hangs. */
    @Property(seed = "1", tries = 400)
    void jumbledSyntaxEndsInAResultOrOurError(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Map<String, String> files = new TreeMap<>(Map.of(".xml", "<TEI><text>" + tei(random, 4) + "</text></TEI>"));
        new TreeMap<>(PIECES)
                .forEach((ending, pieces) -> files.put(
                        ending,
                        random.ints(random.nextInt(20), 0, pieces.size())
                                .mapToObj(pieces::get)
                                .collect(Collectors.joining())));
        List<Function<Path, ?>> readers = List.of(Texts::read, Judgements::ratings, VectorFiles::read);
        for (Map.Entry<String, String> entry : files.entrySet()) {
            withFile(entry.getKey(), file -> {
                Files.writeString(file, entry.getValue());
                assertTimeoutPreemptively(
                        Duration.ofMinutes(1),
                        () -> readers.forEach(reader -> {
                            try {
                                assertNotNull(reader.apply(file));
                            } catch (FirthException e) {
                                assertTrue(
                                        e.getMessage()
                                                .contains(file.getFileName().toString()),
                                        e.getMessage());
                                assertFalse(e.getCause() instanceof OutOfMemoryError);
                            }
                        }));
            });
        }
    }

    private static final Map<String, Function<Path, ?>> READERS = Map.of(
            "data/practice/questions.csv", Pairs::read,
            "data/practice/relatedness.tab", Judgements::ratings,
            "data/practice/parallels-prima.csv", Judgements::parallels,
            "data/practice/analogies.txt", Judgements::analogies,
            "data/practice/summa/ps-1/ps-1.xml", Texts::read,
            "lib-src/test/resources/gensim.bin", VectorFiles::read,
            "lib-src/test/resources/gensim.txt", VectorFiles::read,
            "lib-src/test/resources/format-1/words.firth", DenseSpace::load,
            "lib-src/test/resources/format-1/documents.firth", Doc2VecModel::load);

    @Property(seed = "1", tries = 200)
    void mutatedInputEndsInAResultOrOurError(@ForAll long seed) throws IOException {
        for (Map.Entry<String, Function<Path, ?>> reader : READERS.entrySet()) {
            Random random = new Random(seed);
            byte[] bytes = Files.readAllBytes(Path.of(reader.getKey()));
            for (int change = random.nextInt(4); change >= 0; change--) {
                bytes[random.nextInt(bytes.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt() : "\"\n, 9<-".charAt(random.nextInt(7)));
            }
            byte[] cut = Arrays.copyOf(bytes, random.nextInt(4) == 0 ? random.nextInt(bytes.length) : bytes.length);
            withFile(reader.getKey().replaceFirst(".*\\.", "."), file -> {
                try {
                    assertNotNull(reader.getValue().apply(Files.write(file, cut)));
                } catch (FirthException e) {
                    assertTrue(e.getMessage().contains(file.getFileName().toString()), e.getMessage());
                }
            });
        }
    }
}
