package firth.internal.formats;

import firth.internal.runtime.Heap;
import it.unimi.dsi.fastutil.chars.CharArrays;

/** The reading text as it grows: one space between words, and one line break between blocks. */
final class TeiText {
    private static final String HYPHENS = "-‐\u00ad¬⸗";
    private static final String CLOSING = ",.;:!?)]»”";

    private char[] text = new char[1 << 12];
    private int length;
    /** In the middle of a word, where white space does not count. */
    private boolean joining;
    /** At the edge of an element that parts words, though it keeps a comma beside its word. */
    private boolean parting;

    int length() {
        return length;
    }

    @SuppressWarnings("ShortCircuitBoolean") // a branch at each space would be mispredicted
    void append(char[] characters, int from, int count) {
        if (count == 0) {
            return;
        }
        if (parting && length > 0 && Character.isLetterOrDigit(characters[from]) && endsWord(text[length - 1])) {
            space();
        }
        parting = false;
        reserve(count);
        char[] out = text;
        int end = length;
        boolean afterSpace = joining || end == 0 || out[end - 1] <= ' ';
        for (int i = from; i < from + count; i++) {
            char c = characters[i];
            boolean isSpace = c <= ' ';
            out[end] = (char) Math.max(c, ' ');
            end += isSpace & afterSpace ? 0 : 1;
            afterSpace = isSpace;
        }
        joining &= end == length;
        length = end;
    }

    private static boolean endsWord(char c) {
        return Character.isUnicodeIdentifierPart(c) || CLOSING.indexOf(c) >= 0;
    }

    private void reserve(int count) {
        if (length + count > text.length) {
            Heap.require(4L * (length + count), "This XML file's text", "Split the file");
            text = CharArrays.grow(text, length + count);
        }
    }

    void partWords() {
        parting = true;
    }

    void space() {
        if (!joining && length > 0 && text[length - 1] > ' ') {
            reserve(1);
            text[length++] = ' ';
        }
    }

    void newLine() {
        joining = false;
        dropLast(" \n");
        if (length > 0) {
            reserve(1);
            text[length++] = '\n';
        }
    }

    /** Joins what comes next to the last word. */
    void join() {
        dropLast(" ");
        joining = true;
    }

    /** The end of a line in the middle of a word, where a hyphen is the printer's. */
    void breakInWord() {
        if (!joining) {
            join();
            dropLast(HYPHENS);
            dropLast(" ");
        }
    }

    private void dropLast(String characters) {
        length -= length > 0 && characters.indexOf(text[length - 1]) >= 0 ? 1 : 0;
    }

    /** Forgets everything after this position. */
    void cut(int start) {
        length = Math.min(length, start);
    }

    String since(int start) {
        return new String(text, Math.min(start, length), Math.max(0, length - start));
    }
}
