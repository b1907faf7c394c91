package firth.space;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.dense.DenseSpace;
import firth.dense.Doc2Vec;
import firth.dense.Doc2VecModel;
import firth.dense.Origin;
import firth.parallels.ParallelFinder;
import firth.sparse.Contexts;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Stems;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final String FILLER = "and so the day went on as days do. ".repeat(10);
    private static final Corpus SMALL = Fixtures.corpus(
            FILLER + "A Heron stood\nin the River. " + FILLER, "the river is wide", "trains run late", "");

    private static List<Space> counted(Corpus corpus) {
        Terms terms = Terms.of(corpus);
        return List.of(
                terms.tfIdf(),
                terms.bm25(),
                terms.stems(Stems::english).bm25(),
                terms.letters(4).tfIdf(),
                terms.pairs().bm25());
    }

    @Test
    void aDocumentsOwnTextScoresAsTheDocumentDoes() {
        Document query = Fixtures.ENCYCLOPEDIA.documents().get(7);
        for (Space space : counted(Fixtures.ENCYCLOPEDIA)) {
            Ranking found = space.search(query.text(), 20);
            assertEquals(query.id(), found.getFirst().key());
            assertEquals(space.neighbors(query.id(), 19).keys(), found.keys().subList(1, 20));
            for (Match match : found) {
                assertEquals(space.similarity(query.id(), match.key()), match.score(), 1e-5);
            }
        }
    }

    @Test
    void showsThePassageThatMatchedAndNoUnrelatedDocument() {
        for (Space space : List.of(Terms.of(SMALL).tfIdf(), Terms.of(SMALL).bm25(), ParallelFinder.of(SMALL))) {
            Ranking found = space.search("HERON river unicorn", 10);
            assertEquals(List.of("1", "2"), found.keys().stream().sorted().toList());
            String passage = found.toTable().getString(found.keys().indexOf("1"), "Passage");
            assertTrue(passage.matches("… .{20,60}A Heron stood in the River.{20,60} …"), passage);
            assertEquals(
                    List.of("2"), space.search("heron river", 10, "2"::equals).keys());
        }
        assertTrue(Terms.of(SMALL).pairs().bm25().passage("1", "heron stood").contains("Heron stood"));
    }

    @Test
    void bm25SkipsNoDocumentThatScoringThemAllWouldList() {
        for (double saturation : new double[] {0.01, 1.2, 10}) {
            Space space = Terms.of(Fixtures.ENCYCLOPEDIA).bm25(saturation);
            for (Document article : Fixtures.ENCYCLOPEDIA.documents()) {
                for (String query : List.of(article.text(), article.text().substring(0, 50))) {
                    for (int count : new int[] {0, 1, 3, 10, 200}) {
                        Ranking all = space.search(query, count, _ -> true);
                        Ranking quick = space.search(query, count);
                        assertEquals(all.size(), quick.size());
                        double[] scores = space.textSimilarities(query);
                        for (int i = 0; i < all.size(); i++) {
                            assertEquals(all.get(i).score(), quick.get(i).score(), 1e-9);
                            assertEquals(
                                    scores[space.indexOf(quick.get(i).key())],
                                    quick.get(i).score(),
                                    1e-9);
                        }
                    }
                }
            }
        }
    }

    @Test
    void refusesWhatItCannotSearch() {
        for (Space space : List.of(Terms.of(SMALL).tfIdf(), Terms.of(SMALL).bm25(), ParallelFinder.of(SMALL))) {
            assertRefused(() -> space.search("hxron", 3), "hxron", "heron");
            assertRefused(() -> space.search(" ?", 3), "no words");
            assertRefused(() -> space.search("heron", -1), "at least 0");
        }
        assertRefused(() -> Terms.of(SMALL).pairs().bm25().search("heron trains", 3), "together");
        assertRefused(() -> Contexts.bag(2).count(SMALL, 10).search("river", 3), "neighbors");
    }

    @Test
    void searchesAScriptWithoutSpaces() {
        Corpus chinese = Fixtures.corpus("今天天气很好，我们去公园散步。", "火车晚点了。");
        Ranking found = Terms.of(chinese).bm25().search("公园", 5);
        assertEquals(List.of("1"), found.keys());
        assertEquals("今天天气很好，我们去公园散步", found.toTable().getString(0, "Passage"));
    }

    @Test
    void doc2vecSearchesAlsoWhenCentredOrLoaded(@TempDir Path folder) {
        Corpus topics = Fixtures.topics(80, 200);
        Doc2VecModel model = Doc2Vec.bagOfWords().dimensions(16).epochs(20).train(topics);
        DenseSpace loaded =
                Doc2VecModel.load(model.save(folder.resolve("m.firth"))).documents();
        String query = topics.document("3").text();
        for (Space space : List.of(model.documents(), model.documents().centered(), loaded)) {
            assertTrue(space.search(query, 5).keys().stream().allMatch(id -> Integer.parseInt(id) % 4 == 3));
            assertRefused(() -> space.search("unicorn", 3), "no word");
        }
        assertTrue(model.documents().search(query, 1).toTable().containsColumn("Passage"));
        assertFalse(loaded.search(query, 1).toTable().containsColumn("Passage"));
    }

    @Test
    void aBlendListsWhatEitherSideFinds() {
        Space first = Terms.of(Fixtures.corpus("heron", "river", "train")).bm25();
        Space second =
                Terms.of(Fixtures.corpus("boat", "heron bird", "station")).bm25();
        Space blend = Spaces.blend(first, second, 0.25);
        Ranking both = blend.search("heron", 5);
        assertEquals(List.of("1", "2"), both.keys());
        // One hit among three stands √2 deviations above the mean, and the others half as far below it.
        assertEquals((0.75 - 0.25 / 2) * Math.sqrt(2), both.getFirst().score(), 1e-9);
        assertEquals(List.of("3"), blend.search("train", 5).keys());
        assertEquals("train", blend.passage("3", "train"));
    }

    @Test
    void centringMovesTheQueryAsItMovesTheDocuments() {
        float[][] vectors = {{3, 1}, {1, 3}, {5, 5}};
        DenseSpace space = DenseSpace.ofDocuments(
                SMALL.documents().subList(0, 3), d -> vectors[d], _ -> vectors[1], Origin.of("given"));
        assertEquals("2", space.centered().search("any", 1).getFirst().key());
        assertEquals(1, space.centered().search("any", 1).getFirst().score(), 1e-6);
    }
}
