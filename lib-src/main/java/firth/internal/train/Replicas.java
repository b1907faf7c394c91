package firth.internal.train;

import firth.internal.simd.Rows;
import firth.internal.simd.Simd;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One copy of the word weights for each lane, and the agreed weights that they last had in common. Documents are not
 * copied, but lent to a lane for a round. Lanes never see each other's writes, and are merged in a fixed order. That is
 * why timing and thread counts cannot change a result.
 */
final class Replicas {
    /** The most documents that a lane can borrow at once. */
    static final int LOANS = 4096;

    private final Layout layout;
    private final Rows rows;
    private final float[] agreed;
    private final float[][] copies;

    /** For each lane, the documents that it has borrowed and their rows in its copy. */
    private final Int2IntMap[] loans;

    Replicas(Layout layout, float[] agreed, int lanes) {
        this.layout = layout;
        this.rows = layout.rows();
        this.agreed = agreed;
        copies = new float[lanes][];
        loans = new Int2IntMap[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            copies[lane] = rows.allocate(rowsOfCopy(layout));
            System.arraycopy(agreed, 0, copies[lane], 0, rows.at(layout.wordRows()));
            loans[lane] = new Int2IntOpenHashMap();
        }
    }

    /** A copy has the words, then a batch's scratch rows, and then the borrowed documents. */
    static int rowsOfCopy(Layout layout) {
        return layout.wordRows() + Batch.SCRATCH_ROWS + Math.min(LOANS, layout.documents());
    }

    float[] of(int lane) {
        return copies[lane];
    }

    /** Puts the pieces' documents into a lane's copy, in place of the last ones, and returns each piece's row there. */
    int[] lend(int lane, List<Piece> pieces) {
        Int2IntMap borrowed = loans[lane];
        borrowed.clear();
        int[] places = new int[pieces.size()];
        for (int i = 0; i < places.length; i++) {
            int document = pieces.get(i).document();
            borrowed.putIfAbsent(document, layout.wordRows() + Batch.SCRATCH_ROWS + borrowed.size());
            places[i] = borrowed.get(document);
            rows.copy(agreed, layout.document(document), copies[lane], places[i]);
        }
        return places;
    }

    /** Takes a lane's documents back. One that was in several lanes gets their mean, and the first of them sees to it. */
    void takeBack(int lane) {
        Simd simd = rows.simd();
        for (int document : loans[lane].keySet()) {
            if (nextHolder(document, 0) < lane) {
                continue;
            }
            rows.copy(copies[lane], loans[lane].get(document), agreed, layout.document(document));
            int at = rows.at(layout.document(document));
            for (int other = lane, n = 2; (other = nextHolder(document, other + 1)) < copies.length; n++) {
                simd.set(1 - 1f / n, agreed, at, agreed, at);
                simd.add(1f / n, copies[other], rows.at(loans[other].get(document)), agreed, at);
            }
        }
    }

    private int nextHolder(int document, int from) {
        int lane = from;
        while (lane < loans.length && !loans[lane].containsKey(document)) {
            lane++;
        }
        return lane;
    }

    /** Makes all lanes agree on these words again. Their changes add up, unless a word has had time to settle. */
    void merge(int firstWord, int endWord, IntPredicate settled) {
        Simd simd = rows.simd();
        for (int word = firstWord; word < endWord; word++) {
            for (int row = layout.output(word); row < layout.output(word + 1); row++) {
                merge(simd, rows.at(row), settled.test(word));
            }
        }
    }

    private void merge(Simd simd, int at, boolean settled) {
        for (float[] copy : copies) {
            simd.add(-1, agreed, at, copy, at);
        }
        // Two lanes' changes can at worst overshoot to the other side. A plain sum of more would diverge.
        for (int gap = 1; gap < copies.length; gap *= 2) {
            for (int lane = 0; lane + gap < copies.length; lane += 2 * gap) {
                combine(simd, copies[lane], copies[lane + gap], at, settled || gap > 1);
            }
        }
        simd.add(1, copies[0], at, agreed, at);
        for (float[] copy : copies) {
            System.arraycopy(agreed, at, copy, at, rows.length());
        }
    }

    /**
     * Adds the second change to a row to the first. If the row has settled in both lanes, then as far as the changes
     * agree they are one correction made twice, and are averaged (Adasum; Maleki and others, 2021).
     */
    private static void combine(Simd simd, float[] a, float[] b, int at, boolean settled) {
        float overlap = settled ? simd.dot(a, at, b, at) : 0;
        float shareOfB = 1;
        if (overlap != 0) {
            shareOfB -= overlap / (2 * simd.dot(b, at, b, at) + Float.MIN_NORMAL);
            simd.set(1 - overlap / (2 * simd.dot(a, at, a, at) + Float.MIN_NORMAL), a, at, a, at);
        }
        simd.add(shareOfB, b, at, a, at);
    }
}
