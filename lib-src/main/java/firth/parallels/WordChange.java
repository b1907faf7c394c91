package firth.parallels;

/**
 * What became of one word in a quotation.
 *
 * @param kind whether it was kept, changed, moved, added or dropped
 * @param word the quoting author's word, or "" if it was dropped
 * @param start where that starts in the document's text, or -1
 * @param sourceWord the source's word, or "" if it was added
 * @param sourceStart where that starts in the source's text, or -1
 */
public record WordChange(Kind kind, String word, int start, String sourceWord, int sourceStart) {
    /** The five fates of a word. */
    public enum Kind {
        /** The same word, as the tokenizer spells it. */
        KEPT,
        /** With another ending or spelling. */
        CHANGED,
        /** The same word, after one that it stood before. */
        MOVED,
        /** Only in the quotation. */
        ADDED,
        /** Only in the source. */
        DROPPED
    }
}
