package firth.data;

import firth.core.FirthException;
import firth.internal.formats.Column;
import firth.internal.formats.Input;
import firth.internal.formats.Sheet;
import firth.pairs.Pair;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads labelled pairs of questions from a table, such as Quora's, Kaggle's or MRPC.
 *
 * <pre>{@code
 * List<Pair> pairs = Pairs.read(Path.of("train.csv"));
 * }</pre>
 */
public final class Pairs {
    private static final Column FIRST = Column.required("question1", "first", "text1", "sentence1", "#1 String");
    private static final Column SECOND = Column.required("question2", "second", "text2", "sentence2", "#2 String");
    private static final Column LABEL = Column.required("is_duplicate", "duplicate", "label", "Quality");

    private Pairs() {}

    /**
     * Reads a pair from each row.
     *
     * @param file a table with the columns question1, question2 and is_duplicate, or first, second and label
     * @throws FirthException if a column is missing, a row is broken, or a label is neither 1 nor 0
     */
    public static List<Pair> read(Path file) {
        return read(file, "");
    }

    /**
     * Reads pairs from a file whose encoding you know.
     *
     * @param file a table, as for {@link #read(Path)}
     * @param encoding such as "windows-1252"
     * @throws FirthException also if the file is not in this encoding
     */
    public static List<Pair> read(Path file, String encoding) {
        return Input.read(
                file,
                encoding,
                input -> Sheet.read(input, FIRST, SECOND, LABEL)
                        .rows()
                        .map(row -> new Pair(row.text(FIRST), row.text(SECOND), row.yesOrNo(LABEL)))
                        .toList());
    }
}
