package firth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.core.FirthException;
import firth.data.Datasets;
import firth.data.Texts;
import firth.data.VectorFiles;
import firth.dense.Doc2Vec;
import firth.dense.Doc2VecModel;
import firth.dense.Svd;
import firth.dense.Word2Vec;
import firth.internal.store.AtomicFile;
import firth.pairs.Pair;
import firth.pairs.PairClassifier;
import firth.sparse.Contexts;
import firth.text.Corpus;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can only be seen from outside a JVM. */
class LaunchTest {
    private static final String VECTORS = "--add-modules=jdk.incubator.vector";

    @TempDir
    Path folder;

    /** Prints a digest of everything that is promised to be reproducible. */
    static final class Digests {
        public static void main(String[] arguments) {
            Corpus corpus = Fixtures.topics(400, 400);
            for (Word2Vec trainer : List.of(Word2Vec.cbow(), Word2Vec.skipGram())) {
                System.out.println(
                        Fixtures.bits(trainer.dimensions(50).epochs(2).train(corpus))
                                .hashCode());
            }
            for (Doc2Vec trainer : List.of(Doc2Vec.distributedMemory(), Doc2Vec.bagOfWords())) {
                Doc2VecModel model = trainer.dimensions(50).epochs(3).train(corpus);
                System.out.println(Fixtures.bits(model.documents()).hashCode());
                System.out.println(Fixtures.bits(model.infer(corpus.documents().subList(0, 50)))
                        .hashCode());
            }
            System.out.println(
                    Fixtures.bits(Svd.reduce(Contexts.bag(2).count(corpus, 300).ppmi(), 20))
                            .hashCode());
            List<Pair> pairs = Datasets.practice("quora").pairs();
            System.out.println(Arrays.hashCode(PairClassifier.train(pairs).probabilities(pairs)));
        }
    }

    @Test
    void oneSeedGivesTheSameBitsOnAnyCoresRegistersAndLocale() throws Exception {
        String first = Fixtures.launch(Digests.class, List.of(VECTORS));
        assertEquals(8, first.lines().distinct().count());
        assertEquals(
                first,
                Fixtures.launch(
                        Digests.class,
                        List.of(VECTORS, "-XX:UseAVX=2", "-XX:ActiveProcessorCount=7", "-Duser.language=de")));
        assertEquals(
                first,
                Fixtures.launch(
                        Digests.class,
                        List.of(VECTORS, "-XX:MaxVectorSize=16", "-XX:ActiveProcessorCount=1", "-Duser.language=tr")));
    }

    /** Prints how each named task is refused. */
    static final class Refusals {
        public static void main(String[] tasks) {
            for (String task : tasks) {
                System.out.println(assertThrows(FirthException.class, () -> {
                            if (task.equals("train")) {
                                Word2Vec.cbow().dimensions(50_000).train(Fixtures.topics(40, 400));
                            } else if (task.contains(".vec")) {
                                VectorFiles.read(Path.of(task));
                            } else {
                                Texts.read(Path.of(task));
                            }
                        })
                        .getMessage());
            }
        }
    }

    @Test
    void aSmallHeapRefusesQuicklyAndSaysHowMuchIsNeeded() throws Exception {
        Path vectors = Fixtures.file(folder, "big.vec", "3000000 300\n");
        Path packed = AtomicFile.write(folder.resolve("big.txt.gz"), out -> {
            try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
                gzip.write("word ".repeat(20_000_000).getBytes(UTF_8));
            }
        });
        List<String> messages = Fixtures.launch(
                        Refusals.class, List.of(VECTORS, "-Xmx64m"), vectors.toString(), packed.toString(), "train")
                .lines()
                .toList();
        assertEquals(3, messages.size());
        messages.forEach(message -> assertTrue(message.matches(".* needs [\\d,]+ MB of memory.*-Xmx.*"), message));
        assertTrue(messages.getFirst().contains("VectorFiles.read(path, 100_000)"));
    }

    @Test
    void aMissingFlagIsNamed() throws Exception {
        assertTrue(Fixtures.launch(Refusals.class, List.of(), "train").contains(VECTORS));
    }
}
