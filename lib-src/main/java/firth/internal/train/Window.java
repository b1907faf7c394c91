package firth.internal.train;

/**
 * The positions from {@code from} up to {@code to}, shared as a window by a block of words that ends at {@code blockEnd}.
 *
 * <p>Word2vec gives each word a window of its own, with a random radius from 1 to 5. Here one word in five has the radius
 * 1, and the next four share a window that reaches 2 past their block. Two words at any distance are as likely to meet
 * as in word2vec, but a window's rows are fetched once for a whole block. One block of five would be faster still, but
 * it gives near words too little weight in the mean, and solves fewer analogies.
 */
record Window(int from, int to, int blockEnd) {
    /** The window of a position. A random {@code phase} decides where the blocks start. */
    static Window at(int position, int phase, int farthest) {
        int offset = (position + phase) % farthest;
        int cycle = position - offset;
        int near = farthest / 3;
        return offset < near
                ? new Window(cycle - 1, cycle + near + 1, cycle + near)
                : new Window(cycle - 1, cycle + farthest + near + 1, cycle + farthest);
    }
}
