package firth.space;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class RankingTest {
    @Test
    void aRankingIsAStableSortOfTheScoresThatAreNumbers() {
        double[] choices = {Double.NaN, Double.NEGATIVE_INFINITY, -1, -0.0, 0, 1, 2, 3};
        Random random = new Random(1);
        for (int size : new int[] {0, 1, 7, 120, 300}) {
            double[] scores = random.ints(size, 0, choices.length)
                    .mapToDouble(i -> choices[i])
                    .toArray();
            for (int count : new int[] {0, 1, 5, 100, 101, 200, 999}) {
                List<Match> sorted = IntStream.range(0, size)
                        .filter(i -> Double.isFinite(scores[i]))
                        .mapToObj(i -> new Match("" + i, scores[i]))
                        .sorted(Comparator.comparingInt(match -> (int) -match.score()))
                        .limit(count)
                        .toList();
                assertEquals(sorted, Ranking.top("", scores, count, String::valueOf, key -> key));
            }
        }
    }

    @Test
    void tiesInAMapGoInAlphabeticalOrder() {
        Ranking ranking = Ranking.top("Counts", Map.of("c", 2, "b", 2, "a", 1, "d", 3), 3);
        assertEquals(List.of(new Match("d", 3), new Match("b", 2), new Match("c", 2)), ranking);
        assertEquals(List.of("Rank", "Match", "Score"), ranking.toTable().columnNames());
        assertTrue(ranking.toString().startsWith("Counts"));
        assertRefused(() -> Ranking.top("", Map.of(), -1), "at least 0");
    }

    @Test
    void aTableShowsIdsBesideTitles() {
        Table table = Ranking.top("", new double[] {1, 2}, 2, String::valueOf, key -> "Title " + key)
                .toTable();
        assertEquals(
                List.of(List.of(1, 2), List.of("Title 1", "Title 0"), List.of("1", "0"), List.of(2.0, 1.0)),
                table.columns().stream().map(column -> (Object) column.asList()).toList());
    }

    @Test
    void sortingSaysWhatToDoInstead() {
        Ranking ranking = Ranking.top("", Map.of("a", 1, "b", 2), 2);
        assertRefused(() -> ranking.sort(Comparator.comparing(Match::key)), "Tables.of(ranking)");
        assertEquals(List.of("b", "a"), ranking.keys());
    }
}
