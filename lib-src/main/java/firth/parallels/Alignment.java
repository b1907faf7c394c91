package firth.parallels;

import com.google.common.primitives.Ints;
import java.util.Arrays;

/**
 * Words of a text, each linked to a place in one source document.
 *
 * @param positions the words' positions in the text, ascending
 * @param places for each, its place among the {@link Sources}
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Alignment(int source, int[] positions, int[] places, int firstPlace, int lastPlace, double score) {
    static Alignment of(int source, int[] positions, int[] places, double score) {
        return new Alignment(source, positions, places, Ints.min(places), Ints.max(places), score);
    }

    int first() {
        return positions[0];
    }

    int last() {
        return positions[positions.length - 1];
    }

    boolean covers(int position, int place) {
        return first() <= position && position <= last() && firstPlace <= place && place <= lastPlace;
    }

    /** Whether five words in a row are linked to five in a row, which chance hardly ever does. */
    boolean hasRun() {
        int run = 1;
        for (int i = 1; i < positions.length && run < 5; i++) {
            run = positions[i] == positions[i - 1] + 1 && places[i] == places[i - 1] + 1 ? run + 1 : 1;
        }
        return run == 5;
    }

    /** The part from one link up to another, with its share of the score. */
    Alignment part(int from, int to) {
        return of(
                source,
                Arrays.copyOfRange(positions, from, to),
                Arrays.copyOfRange(places, from, to),
                score * (to - from) / positions.length);
    }
}
