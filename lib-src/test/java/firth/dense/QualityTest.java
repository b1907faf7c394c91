package firth.dense;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import firth.Fixtures;
import firth.eval.Parallel;
import firth.eval.Retrieval;
import firth.internal.train.Settings;
import firth.space.Space;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** How well the trainer learns: beside {@link PlainTrainer}, and with its defaults. */
class QualityTest {
    /** Documents 2n + 1 and 2n + 2 have one subject. A third of their words belong to it, or now and then to the next. */
    private static Corpus twins(int documents, int length) {
        Random random = new Random(1);
        return Fixtures.corpus(IntStream.range(0, documents)
                .mapToObj(d -> Stream.generate(() -> random.nextInt(3) == 0
                                ? "s" + (d / 2 + random.nextInt(10) / 9) + "w" + random.nextInt(12)
                                : "common" + (int) Math.pow(200, random.nextDouble()))
                        .limit(length)
                        .collect(Collectors.joining(" ")))
                .toArray(String[]::new));
    }

    /** The mean reciprocal rank of each key's twin: the other document of its subject, or a word of its subject. */
    private static double score(Space space, boolean documents, int subjects) {
        List<Parallel> twins = IntStream.range(0, subjects)
                .boxed()
                .flatMap(s -> documents
                        ? Stream.of(new Parallel("" + (2 * s + 1), "" + (2 * s + 2)))
                        : IntStream.range(1, 12).mapToObj(w -> new Parallel("s" + s + "w0", "s" + s + "w" + w)))
                .toList();
        return Retrieval.of(twins).otherParallelsAside().evaluate(space).value("MRR");
    }

    /** The practice encyclopedia, with half of these words' occurrences respelt. A word's clone is its perfect synonym. */
    private static Corpus withClones(List<String> words) {
        Random random = new Random(1);
        List<String> texts = Fixtures.ENCYCLOPEDIA.documents().stream()
                .map(article -> Tokenizer.whitespace().tokenize(article.text()).stream()
                        .map(word -> words.contains(word) && random.nextBoolean() ? word + "2" : word)
                        .collect(Collectors.joining(" ")))
                .toList();
        return Corpus.of(Document.numbered(texts), Tokenizer.whitespace());
    }

    private static DenseSpace train(Settings.Mode mode, Corpus corpus, UnaryOperator<Trainer<?>> settings) {
        Trainer<?> trainer = settings.apply(
                switch (mode) {
                    case CBOW -> Word2Vec.cbow();
                    case SKIP_GRAM -> Word2Vec.skipGram();
                    case PV_DM -> Doc2Vec.distributedMemory();
                    case PV_DBOW -> Doc2Vec.bagOfWords();
                });
        return trainer instanceof Doc2Vec doc2vec
                ? doc2vec.train(corpus).documents()
                : ((Word2Vec) trainer).train(corpus);
    }

    private static boolean ofDocuments(Settings.Mode mode) {
        return mode == Settings.Mode.PV_DM || mode == Settings.Mode.PV_DBOW;
    }

    @ParameterizedTest
    @EnumSource
    void theFastTrainerLearnsAsWellAsThePlainOne(Settings.Mode mode) {
        Corpus corpus = twins(60, 120);
        int epochs = mode == Settings.Mode.SKIP_GRAM ? 40 : 80;
        PlainTrainer plain = new PlainTrainer(corpus, mode, epochs);
        boolean documents = ofDocuments(mode);
        List<String> keys = documents
                ? corpus.documents().stream().map(Document::id).toList()
                : corpus.vocabulary().words(Integer.MAX_VALUE);
        DenseSpace slow = DenseSpace.of(
                keys,
                corpus.tokenizer(),
                key -> Floats.toArray(Doubles.asList((documents ? plain.documents : plain.words)[key])),
                Origin.of("plain"));
        DenseSpace fast = train(
                mode,
                corpus,
                trainer -> trainer.dimensions(32).minCount(1).sample(0).epochs(epochs));

        double expected = score(slow, documents, 30);
        double got = score(fast, documents, 30);
        assertTrue(expected > 0.3 && got > expected - 0.03, () -> got + " against the plain trainer's " + expected);
    }

    @ParameterizedTest
    @EnumSource
    void theDefaultsSuitASmallCorpus(Settings.Mode mode) {
        List<String> cloned = Fixtures.ENCYCLOPEDIA.vocabulary().words(80);
        Corpus corpus = ofDocuments(mode) ? twins(40, 120) : withClones(cloned);
        Retrieval clones = Retrieval.of(
                cloned.stream().map(word -> new Parallel(word, word + "2")).toList());
        ToDoubleFunction<Space> score = space -> ofDocuments(mode)
                ? score(space, true, 20)
                : clones.evaluate(space).value("MRR");
        double best = Stream.of(10, 30, 100, 300)
                .mapToDouble(epochs -> score.applyAsDouble(train(mode, corpus, trainer -> trainer.epochs(epochs))))
                .max()
                .orElseThrow();
        double got = score.applyAsDouble(train(mode, corpus, trainer -> trainer));
        assertTrue(best > 0.4 && got > best - 0.03, () -> got + " against " + best);
    }

    /** If the lanes' changes to a settled row were added up, it would overshoot in every round, and the loss stay high. */
    @ParameterizedTest
    @EnumSource
    void eightLanesReachTheLossOfOne(Settings.Mode mode) {
        Corpus corpus = twins(200, 1000);
        IntToDoubleFunction loss = lanes -> train(
                        mode,
                        corpus,
                        trainer -> trainer.dimensions(16).epochs(6).lanes(lanes))
                .origin()
                .losses()
                .get(4);
        assertEquals(1, loss.applyAsDouble(8) / loss.applyAsDouble(1), 0.07);
    }

    @Test
    void aModelShowsWhatWasChosenForIt() {
        Map<String, String> small = Doc2Vec.bagOfWords()
                .dimensions(2)
                .train(twins(10, 100))
                .documents()
                .origin()
                .settings();
        assertEquals(
                List.of("115", "2", "1", "epochs, lanes, minCount"),
                Stream.of("epochs", "minCount", "lanes", "chosen to suit the corpus")
                        .map(small::get)
                        .toList());
        Map<String, String> large = Word2Vec.cbow()
                .dimensions(2)
                .epochs(1)
                .train(twins(10, 50_000))
                .origin()
                .settings();
        assertEquals(
                List.of("1", "5", "2", "lanes, minCount"),
                Stream.of("epochs", "minCount", "lanes", "chosen to suit the corpus")
                        .map(large::get)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"499,1", "500,2", "1999,4", "2000,8", "4000,8"})
    void theLanesFollowTheSizeOfTheCorpus(int thousands, String lanes) {
        Corpus corpus = Fixtures.corpus("a b ".repeat(500 * thousands));
        Word2Vec trainer = Word2Vec.cbow().dimensions(2).epochs(1).threads(1);
        assertEquals(lanes, trainer.train(corpus).origin().settings().get("lanes"));
    }

    @Test
    void tooLittleTextPointsToCounting() {
        assertRefused(() -> Doc2Vec.distributedMemory().train(twins(10, 20)), "too small", "TF-IDF");
        String distinct = IntStream.range(0, 1000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        assertRefused(() -> Word2Vec.skipGram().train(Fixtures.corpus(distinct, "w1")), "too small", "TF-IDF");
    }
}
