package firth.notebook;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.eval.Comparison;
import firth.eval.Parallel;
import firth.eval.Ranks;
import firth.internal.tables.TableText;
import firth.space.Match;
import firth.space.Ranking;
import firth.text.Document;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

class TablesTest {
    private static final List<Parallel> PARALLELS =
            IntStream.range(0, 20).mapToObj(i -> new Parallel("s" + i, "t")).toList();

    private static Ranks ranked(int rank) {
        return Ranks.of(PARALLELS, IntStream.range(0, 20).map(i -> rank + i % 2).toArray());
    }

    @Test
    void aChangeIsANumberThatSortsAndIsMissingForTheFirstRow() {
        Comparison comparison = Comparison.of("", "MRR")
                .with("a", ranked(2))
                .with("worse", ranked(9))
                .with("better", ranked(1));
        Table table = Tables.of(comparison);
        assertTrue(table.column("Change in MRR").isMissing(0));
        Table sorted = table.dropRows(0).sortDescendingOn("Change in MRR");
        assertEquals(List.of("better", "worse"), sorted.stringColumn("System").asList());
        assertEquals(0.75, sorted.doubleColumn("MRR").getDouble(0), 1e-9);
        assertTrue(sorted.doubleColumn("MRR low").getDouble(0) < 0.75
                && sorted.doubleColumn("MRR high").getDouble(0) > 0.75);
        assertTrue(comparison.toString().matches("(?s).*0\\.750 \\(0\\.\\d+ to 0\\.\\d+\\).*"), comparison::toString);
    }

    @Test
    void aListOfRecordsHasATypedColumnForEachPart() {
        Table matches = Tables.of(List.of(new Match("a", 0.5), new Match("b", Double.NaN)));
        assertEquals(List.of("a", "b"), matches.stringColumn("Key").asList());
        assertTrue(matches.doubleColumn("Score").isMissing(1));

        Table documents =
                Tables.of(List.of(new Document("1", "A", "x"), new Document("2", "B", "y", Map.of("title", "Dr"))));
        assertEquals(List.of("Id", "Title", "Text", "title 2"), documents.columnNames());
        assertEquals(List.of("", "Dr"), documents.stringColumn(3).asList());
        assertRefused(() -> Tables.of(List.of("a")), "list of records");
    }

    @Test
    void changingATableLeavesTheResult() {
        Ranking ranking = Ranking.top("", Map.of("a", 2, "b", 1), 2);
        Tables.of(ranking).doubleColumn("Score").set(0, 9.0);
        assertEquals(2, Tables.of(ranking).doubleColumn("Score").getDouble(0));
    }

    @Test
    void aLongTableShowsItsFirstRowsAndAYearAsAYear() {
        Table table =
                Table.create("", IntColumn.indexColumn("Year", 45, 1980), IntColumn.indexColumn("Count", 45, 3000));
        List<String> lines = TableText.of(table).toString().lines().toList();
        assertEquals(List.of("1980  3,000", "and 5 more rows"), List.of(lines.get(1), lines.getLast()));
    }
}
