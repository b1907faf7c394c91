package firth.internal.formats;

import com.google.common.base.CharMatcher;
import java.util.List;

/**
 * The cells of one row, before anything is known about headers.
 *
 * @param row the number that a spreadsheet shows
 * @param place where to find it in the file: a cell with line breaks takes several lines
 */
record Line(int row, int place, List<String> cells) {
    /** The number of cells, without the empty ones at the end. */
    int width() {
        int width = cells.size();
        while (width > 0 && CharMatcher.whitespace().matchesAllOf(cells.get(width - 1))) {
            width--;
        }
        return width;
    }

    boolean isComment() {
        return width() > 0 && cells.getFirst().startsWith("#");
    }
}
