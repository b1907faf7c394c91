package firth.sparse;

import firth.internal.index.SparseMatrix;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The documents that can be among a search's best, with their exact scores. Common terms have the longest lists and add
 * the least, so they are looked up only for the documents that the rare terms leave in the race.
 *
 * @param documents in ascending order
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Shortlist(int[] documents, double[] scores) {
    /** A term that the query has {@code times} times, and the most that it can add to any score. */
    record Term(int id, double times, double most) {}

    /** Below 1, or a document with none of the terms read could still win. The lower, the shorter the shortlist. */
    private static final double UNREAD_SHARE = 0.3;

    /** {@code weights} has a row for each term. */
    static Shortlist of(SparseMatrix weights, List<Term> query, int count) {
        List<Term> terms = query.stream()
                .sorted(Comparator.comparingDouble(term -> -term.most))
                .toList();
        double unread = terms.stream().mapToDouble(Term::most).sum();
        double[] sums = new double[weights.columnCount()];
        double bar = 0; // at least count documents score this much
        int read = 0;
        for (; read < terms.size() && unread >= UNREAD_SHARE * bar; read++) {
            bar = add(weights, terms.get(read), sums, count, bar);
            unread -= terms.get(read).most;
        }
        int[] documents = reaching(sums, Math.max(Double.MIN_VALUE, bar - Math.max(0, unread)));
        double[] scores = new double[documents.length];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = sums[documents[i]];
        }
        for (Term term : terms.subList(read, terms.size())) {
            for (int i = 0; i < scores.length; i++) {
                scores[i] += term.times * weight(weights, term.id, documents[i]);
            }
        }
        return new Shortlist(documents, scores);
    }

    /** Adds a term to all its documents, and returns the bar, which they may have raised. */
    private static double add(SparseMatrix weights, Term term, double[] sums, int count, double oldBar) {
        DoubleHeapPriorityQueue best = new DoubleHeapPriorityQueue();
        double bar = oldBar;
        for (int cell = weights.start(term.id), end = cell + weights.rowLength(term.id); cell < end; cell++) {
            double sum = sums[weights.column(cell)] += term.times * weights.value(cell);
            if (sum > bar) {
                best.enqueue(sum);
                bar = best.size() == count ? best.dequeueDouble() : bar;
            }
        }
        return bar;
    }

    private static int[] reaching(double[] sums, double least) {
        IntArrayList documents = new IntArrayList();
        for (int document = 0; document < sums.length; document++) {
            if (sums[document] >= least) {
                documents.add(document);
            }
        }
        return documents.toIntArray();
    }

    /** A binary search of the term's row. */
    private static float weight(SparseMatrix weights, int term, int document) {
        int low = weights.start(term);
        for (int length = weights.rowLength(term); length > 1; length -= length / 2) {
            low += weights.column(low + length / 2) <= document ? length / 2 : 0;
        }
        return weights.column(low) == document ? weights.value(low) : 0;
    }
}
