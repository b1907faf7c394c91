package firth.space;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.Fixtures;
import firth.core.Tabular;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class ClosestPairsTest {
    /** Row a holds the similarities of a to a, b, c and so on. */
    private static Space grid(double[]... rows) {
        return new Space() {
            @Override
            public List<String> keys() {
                return List.of("a", "b", "c", "d", "e").subList(0, rows.length);
            }

            @Override
            public double similarity(String first, String second) {
                return rows[require(first)][require(second)];
            }
        };
    }

    private static double[] row(double... scores) {
        return scores;
    }

    private static final Space LOPSIDED =
            grid(row(9, 1, 5, -2), row(7, 9, 3, Double.NaN), row(4, 3, 9, -0.0), row(-3, Double.NaN, 0, 9));

    private static Table table(List<?> result) {
        return ((Tabular) result).toTable();
    }

    @Test
    void eachPairComesOnceInItsBetterDirection() {
        List<ScoredPair> all = List.of(
                new ScoredPair("b", "a", 7),
                new ScoredPair("a", "c", 5),
                new ScoredPair("b", "c", 3),
                new ScoredPair("c", "d", 0),
                new ScoredPair("a", "d", -2));
        for (int count = 0; count <= all.size(); count++) {
            assertEquals(all.subList(0, count), Spaces.closestPairs(LOPSIDED, count));
        }
        assertEquals(all, Spaces.closestPairs(LOPSIDED, Integer.MAX_VALUE));
        assertRefused(() -> Spaces.closestPairs(LOPSIDED, -1), "number of pairs");
    }

    @Test
    void tiesGoInTheOrderOfTheKeys() {
        double[] ones = row(1, 1, 1, 1);
        assertEquals(
                List.of(
                        new ScoredPair("a", "b", 1),
                        new ScoredPair("a", "c", 1),
                        new ScoredPair("a", "d", 1),
                        new ScoredPair("b", "c", 1)),
                Spaces.closestPairs(grid(ones, ones, ones, ones), 4));
    }

    @Test
    void acrossTwoGroupsTheFirstIsTheQuery() {
        assertEquals(
                List.of(new ScoredPair("c", "a", 4), new ScoredPair("c", "b", 3), new ScoredPair("d", "a", -3)),
                Spaces.closestPairs(LOPSIDED, 9, key -> key.matches("[cd]"), key -> key.matches("[ab]")));
    }

    @Test
    void agreesWithSortingEveryPair() {
        Space space = Terms.of(Fixtures.ENCYCLOPEDIA).bm25();
        List<Double> scores = new ArrayList<>();
        List<String> keys = space.keys();
        double[][] all = keys.stream().map(space::similarities).toArray(double[][]::new);
        for (int i = 0; i < keys.size(); i++) {
            for (int j = 0; j < i; j++) {
                scores.add(Math.max(all[i][j], all[j][i]));
            }
        }
        scores.sort(Comparator.reverseOrder());
        assertEquals(
                scores.subList(0, 300),
                Spaces.closestPairs(space, 300).stream().map(ScoredPair::score).toList());
    }

    @Test
    void groupsFollowChainsInEitherDirectionAndTheLargestIsFirst() {
        Space space = grid(
                row(1, 0, .5, 0, 0), row(0, 1, 0, 0, .9), row(0, 0, 1, 0, 0), row(0, 0, 0, 1, .8), row(0, 0, 0, 0, 1));
        assertEquals(List.of(List.of("b", "d", "e"), List.of("a", "c")), Spaces.groups(space, 0.5));
        assertEquals(List.of(List.of("b", "e")), Spaces.groups(space, 0.81));
        assertEquals(List.of(), Spaces.groups(space, 1));
        assertRefused(() -> Spaces.groups(space, Double.NaN), "threshold");

        Table table = table(Spaces.groups(space, 0.5));
        assertEquals("Groups at a similarity of 0.5 or more: 2", table.name());
        assertEquals(List.of(1, 1, 1, 2, 2), table.intColumn("Group").asList());
        assertEquals(List.of(3, 3, 3, 2, 2), table.intColumn("Size").asList());
    }

    @Test
    void aCopyIsGroupedAtOneThoughItsCosineRoundsDown() {
        Space space = grid(row(1, 0.9999999, 0.9999), row(0, 1, 0), row(0, 0, 1));
        assertEquals(List.of(List.of("a", "b")), Spaces.groups(space, 1));
    }

    @Test
    void tablesShowTitlesWithTheirIds() {
        List<Document> documents = List.of(
                new Document("x", "Cats", "cats purr"),
                new Document("y", "Rain", "it rains"),
                new Document("z", "Copy", "cats purr"));
        Space space = Terms.of(Corpus.of(documents, Tokenizer.words())).tfIdf();
        Table pairs = table(Spaces.closestPairs(space, 1));
        assertEquals(
                List.of("Cats", "Copy", "x", "z"),
                List.of("First", "Second", "First id", "Second id").stream()
                        .map(name -> pairs.getString(0, name))
                        .toList());
        assertEquals(
                List.of("First", "Second", "Score"),
                table(Spaces.closestPairs(LOPSIDED, 1)).columnNames());
        assertEquals(
                List.of("Cats", "Copy"),
                table(Spaces.groups(space, 1)).stringColumn("Member").asList());
        assertTrue(Spaces.groups(space, 1).toString().contains("Copy"));
        assertTrue(Spaces.closestPairs(space, 1).toString().contains("Copy"));
    }
}
