package firth.data;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.Fixtures;
import firth.eval.Rating;
import firth.pairs.Pair;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class TablesTest {
    private static final String HEADER = "id,qid1,qid2,question1,question2,is_duplicate\n";

    @TempDir
    Path folder;

    private List<Pair> pairs(String text) {
        return Pairs.read(Fixtures.file(folder, "pairs.csv", text));
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t"})
    void quotesCommasAndNewlinesAreKept(String separator) {
        String row = String.join(separator, "0", "1", "2", "\"Is \"\"x\"\", y?\n\"", "Why?", "1");
        assertEquals(List.of(new Pair("Is \"x\", y?\n", "Why?", true)), pairs(HEADER.replace(",", separator) + row));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16", "windows-1252"})
    void aFileFromExcelEqualsACleanOne(String encoding) {
        String text = "My ratings;;\r\n;;\r\nWord 1; WORD2 ;Score\r\ncafé;thé;7,5\r\n\r\nGröße;über;1\r\n;;\r\n";
        Path file = Fixtures.file(folder, "ratings.csv", text.getBytes(Charset.forName(encoding)));
        assertEquals(List.of(new Rating("café", "thé", 7.5), new Rating("Größe", "über", 1)), Judgements.ratings(file));
    }

    @Test
    void aLateAccentAndAByteOrderMarkAreRead() {
        String text = HEADER + "0,1,2,a,b,0\n".repeat(2999) + "0,1,2,café,b,0\n";
        assertEquals("café", pairs(text).getLast().first());
        assertEquals(pairs(text), pairs("\ufeff" + text));
    }

    @Test
    void oddQuestionsStayText() {
        for (String question : List.of("n/a", "null", "#1 tip?", "", "x".repeat(5000))) {
            assertEquals(
                    List.of(new Pair(question, question, false)),
                    pairs("first,second,label\n" + question + "," + question + ",0.00E+00"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,1,2,a|4 cells", "0,1,2,\"a,b,1|quotation mark", "0,1,2,a,b,maybe|maybe", "0,1,2,a,b,c,1|7 cells"
            })
    void aBadRowIsRefusedWithItsLine(String row, String reason) {
        assertRefused(
                () -> pairs(HEADER + "0,1,2,\"two\nlines\",b,1\n" + row + "\n0,1,2,a,b,1\n"),
                "pairs.csv, line 4",
                reason);
    }

    @Test
    void aMissingColumnIsNamed() {
        assertRefused(() -> pairs("a,b,c\nx,y,1"), "question1", "a,b,c");
        assertRefused(() -> pairs(HEADER), "no rows");
    }

    @Test
    void anExportKeepsTextAsTextAndNumbersWhole() throws IOException {
        Table report = Table.create(
                "",
                StringColumn.create("text", "=1+1", "a, \"b\""),
                DoubleColumn.create("value", -0.123456789, 2),
                DoubleColumn.create("value low", Double.NaN, 1),
                DoubleColumn.create("value high", Double.NaN, 3));
        assertEquals(
                "\ufefftext,value,value low,value high\r\n'=1+1,-0.123456789,,\r\n\"a, \"\"b\"\"\",2.0,1.0,3.0\r\n",
                Files.readString(Csv.write(report, folder.resolve("out.csv"))));
    }
}
