package firth.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.core.FirthException;
import firth.dense.DenseSpace;
import firth.dense.Doc2VecModel;
import firth.pairs.Pair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        return Arbitraries.strings().withChars("ab ,;\"\n#é").ofMaxLength(12);
    }

    @Property(seed = "1", tries = 300)
    void tablesRoundTrip(@ForAll("cells") String first, @ForAll("cells") String second) throws IOException {
        List<Pair> report = List.of(new Pair(first, second, true));
        withFile(
                ".csv",
                file -> assertEquals(List.of(new Pair(first, second, true)), Pairs.read(Csv.write(report, file))));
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
