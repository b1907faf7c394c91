package firth.internal.train;

import java.util.ArrayList;
import java.util.List;

/**
 * Some consecutive tokens of one document: the unit that is shuffled and dealt to lanes. Cutting long documents up
 * lets all cores work on one, and costs only the few windows that would have crossed a cut.
 */
record Piece(int document, int from, int to) {
    static final int LONGEST = 1000;

    /** Cuts a document into the fewest pieces, of about equal length. */
    static List<Piece> cut(int document, int length) {
        int count = Math.ceilDiv(length, LONGEST);
        List<Piece> pieces = new ArrayList<>(count);
        for (long i = 0; i < count; i++) {
            pieces.add(new Piece(document, (int) (length * i / count), (int) (length * (i + 1) / count)));
        }
        return pieces;
    }

    int length() {
        return to - from;
    }
}
