package firth.data;

import com.google.common.base.CharMatcher;
import firth.core.FirthException;
import firth.eval.Analogy;
import firth.eval.Parallel;
import firth.eval.Rating;
import firth.internal.formats.Column;
import firth.internal.formats.Input;
import firth.internal.formats.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads what people have judged to be similar: parallels between documents, ratings of words, and analogies.
 *
 * <pre>{@code
 * List<Parallel> known = Judgements.parallels(Path.of("my-pairs.csv"));
 * Retrieval.of(known).evaluate(space)
 * }</pre>
 */
public final class Judgements {
    private static final Column SOURCE = Column.required("source", "ST", "query", "first");
    private static final Column TARGET = Column.required("target", "Match", "second");
    private static final Column NOTE = Column.optional("note");
    private static final Column FIRST = Column.required("word1", "first");
    private static final Column SECOND = Column.required("word2", "second");
    private static final Column SCORE = Column.required("score", "rating", "similarity", "Human (mean)", "SimLex999");

    private Judgements() {}

    /**
     * Reads the distinct pairs of document ids in a table.
     *
     * @param file a table with the columns source and target
     * @throws FirthException if a column is missing, or a row is broken
     */
    public static List<Parallel> parallels(Path file) {
        return parallels(file, "");
    }

    /**
     * Reads parallels from a file whose encoding you know.
     *
     * @param file as for {@link #parallels(Path)}
     * @param encoding such as "windows-1252"
     * @throws FirthException also if the file is not in this encoding
     */
    public static List<Parallel> parallels(Path file, String encoding) {
        return Input.read(
                file,
                encoding,
                input -> Sheet.read(input, SOURCE, TARGET)
                        .rows()
                        .map(row -> new Parallel(row.key(SOURCE), row.key(TARGET)))
                        .distinct()
                        .toList());
    }

    /** Witt's lists, read as he does: he sets a row aside if its note says "target". An empty id stays unresolved. */
    static List<Parallel> wittsParallels(Path file) {
        return Input.read(
                file,
                "",
                input -> Sheet.read(input, SOURCE, TARGET, NOTE)
                        .rows(1)
                        .filter(row -> !row.text(NOTE).contains("target"))
                        .map(row -> new Parallel(
                                row.text(SOURCE).strip(), row.text(TARGET).strip()))
                        .toList());
    }

    /**
     * Reads ratings of pairs of words, such as WordSim-353 or SimLex-999.
     *
     * @param file a table with the columns word1, word2 and score, or rows of two words and a number with no header
     * @throws FirthException if a column is missing, or a score is not a number
     */
    public static List<Rating> ratings(Path file) {
        return ratings(file, "");
    }

    /**
     * Reads ratings from a file whose encoding you know.
     *
     * @param file as for {@link #ratings(Path)}
     * @param encoding such as "windows-1252"
     * @throws FirthException also if the file is not in this encoding
     */
    public static List<Rating> ratings(Path file, String encoding) {
        return Input.read(
                file,
                encoding,
                input -> Sheet.readScores(input, FIRST, SECOND, SCORE)
                        .rows()
                        .map(row -> new Rating(row.key(FIRST), row.key(SECOND), row.number(SCORE)))
                        .toList());
    }

    /**
     * Reads analogies in Mikolov's format.
     *
     * @param file four words a line, under headings such as {@code : family}
     * @throws FirthException if a line has another number of words, or there are none
     */
    public static List<Analogy> analogies(Path file) {
        return analogies(file, "");
    }

    /**
     * Reads analogies from a file whose encoding you know.
     *
     * @param file as for {@link #analogies(Path)}
     * @param encoding such as "windows-1252"
     * @throws FirthException also if the file is not in this encoding
     */
    public static List<Analogy> analogies(Path file, String encoding) {
        return Input.read(file, encoding, Judgements::analogiesIn);
    }

    private static List<Analogy> analogiesIn(Input input) {
        List<Analogy> analogies = new ArrayList<>();
        String section = "";
        List<String> lines =
                input.text().lines().map(CharMatcher.whitespace()::trimFrom).toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] words = lines.get(i).split("[\\s\\h]+", -1);
            if (lines.get(i).startsWith(":")) {
                section = lines.get(i).substring(1).strip();
            } else if (words.length == 4) {
                analogies.add(new Analogy(section, words[0], words[1], words[2], words[3]));
            } else if (!lines.get(i).isEmpty()) {
                throw new FirthException(input.name() + ", line " + (i + 1)
                        + ": an analogy has four words, and this line has " + words.length + ".");
            }
        }
        if (analogies.isEmpty()) {
            throw new FirthException(input.name() + " holds no analogies.");
        }
        return List.copyOf(analogies);
    }
}
