package firth.data;

import firth.internal.formats.Input;
import firth.internal.formats.Sheet;
import firth.pairs.Pair;
import java.nio.file.Path;
import java.util.List;

/** Reads labelled pairs of questions from a table, such as Quora's or Kaggle's. */
public final class Pairs {
    private static final Sheet.Column FIRST = new Sheet.Column("question1", "first", "text1", "sentence1");
    private static final Sheet.Column SECOND = new Sheet.Column("question2", "second", "text2", "sentence2");
    private static final Sheet.Column LABEL = new Sheet.Column("is_duplicate", "duplicate", "label");

    private Pairs() {}

    public static List<Pair> read(Path file) {
        return new Sheet(Input.of(file), FIRST, SECOND, LABEL)
                .rows()
                .map(row -> new Pair(row.text(FIRST), row.text(SECOND), row.yesOrNo(LABEL)))
                .toList();
    }
}
