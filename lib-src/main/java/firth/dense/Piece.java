package firth.dense;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Some consecutive tokens of one document: the unit that is shuffled and dealt to lanes. Cutting long documents up
 * lets all cores work on one, and costs only the few windows that would have crossed a cut.
 */
record Piece(int document, int from, int to) {
    static final int LONGEST = 1000;

    /** Cuts a document into the fewest pieces, of about equal length. */
    static List<Piece> cut(int document, int length) {
        int count = Math.ceilDiv(length, LONGEST);
        return IntStream.range(0, count)
                .mapToObj(
                        i -> new Piece(document, (int) ((long) length * i / count), (int) (length * (i + 1L) / count)))
                .toList();
    }

    int length() {
        return to - from;
    }
}
