package firth.data;

import firth.core.FirthException;
import firth.eval.Analogy;
import firth.eval.Parallel;
import firth.eval.Rating;
import firth.internal.formats.Input;
import firth.internal.formats.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads what people have judged to be similar: parallels between documents, ratings of words, and analogies. */
public final class Judgements {
    private static final Sheet.Column SOURCE = new Sheet.Column("source", "ST", "query", "first");
    private static final Sheet.Column TARGET = new Sheet.Column("target", "Match", "second");
    private static final Sheet.Column NOTE = new Sheet.Column("note");
    private static final Sheet.Column FIRST = new Sheet.Column("word1", "first");
    private static final Sheet.Column SECOND = new Sheet.Column("word2", "second");
    private static final Sheet.Column SCORE =
            new Sheet.Column("score", "rating", "similarity", "Human (mean)", "SimLex999");

    private Judgements() {}

    /** The distinct pairs of document ids in a table with the columns source and target. */
    public static List<Parallel> parallels(Path file) {
        Sheet sheet = new Sheet(Input.of(file), SOURCE, TARGET);
        return sheet.rows()
                .map(row -> new Parallel(row.key(SOURCE), row.key(TARGET)))
                .distinct()
                .toList();
    }

    /** Witt's lists, read as he does: he sets a row aside if its note says "target". An empty id stays unresolved. */
    static List<Parallel> wittsParallels(Path file) {
        return new Sheet(Input.of(file), SOURCE, TARGET)
                .rows(1)
                .filter(row -> !row.text(NOTE).contains("target"))
                .map(row ->
                        new Parallel(row.text(SOURCE).strip(), row.text(TARGET).strip()))
                .toList();
    }

    /** The rows of a table with the columns word1, word2 and score, or of WordSim-353 or SimLex-999. */
    public static List<Rating> ratings(Path file) {
        return new Sheet(Input.of(file), FIRST, SECOND, SCORE)
                .rows()
                .map(row -> new Rating(row.key(FIRST), row.key(SECOND), row.number(SCORE)))
                .toList();
    }

    /** Mikolov's format: four words a line, under headings such as {@code : family}. */
    public static List<Analogy> analogies(Path file) {
        List<Analogy> analogies = new ArrayList<>();
        String section = "";
        List<String> lines = Input.of(file).text().lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] words = lines.get(i).split("\\s+", -1);
            if (lines.get(i).startsWith(":")) {
                section = lines.get(i).substring(1).strip();
            } else if (words.length == 4) {
                analogies.add(new Analogy(section, words[0], words[1], words[2], words[3]));
            } else if (!lines.get(i).isEmpty()) {
                throw new FirthException(file + ", line " + (i + 1) + ": an analogy has four words, and this line has "
                        + words.length + ".");
            }
        }
        return List.copyOf(analogies);
    }
}
