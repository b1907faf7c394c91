package firth.sparse;

import firth.internal.index.SparseMatrix;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The documents that can be among a search's best, with their exact scores. Common terms have the longest lists and add
 * the least, so they are looked up only for the documents that the rare terms leave in the race.
 */
final class Shortlist {
    /** A term that the query has {@code times} times, and the most that it can add to any score. */
    record Term(int id, double times, double most) {}

    /** Below 1, or a document with none of the terms read could still win. The lower, the shorter the shortlist. */
    private static final double UNREAD_SHARE = 0.3;

    private final SparseMatrix weights;
    private final int count;
    private final double[] sums;
    private final IntArrayList documents = new IntArrayList();

    /** At least {@code count} documents score this much. */
    private double bar;
    /** The sums above the bar among the documents that the present term has been added to. */
    private final DoubleHeapPriorityQueue best = new DoubleHeapPriorityQueue();

    /** {@code weights} has a row for each term. */
    Shortlist(SparseMatrix weights, List<Term> query, int count) {
        this.weights = weights;
        this.count = count;
        sums = new double[weights.columnCount()];
        List<Term> terms = new ArrayList<>(query);
        terms.sort(Comparator.comparingDouble(term -> -term.most));
        double[] unread = new double[terms.size() + 1]; // the most that the terms from each on can add
        for (int t = terms.size() - 1; t >= 0; t--) {
            unread[t] = unread[t + 1] + terms.get(t).most;
        }
        int t = 0;
        for (; t < terms.size() && unread[t] >= UNREAD_SHARE * bar; t++) {
            addToAll(terms.get(t));
        }
        list(Math.max(Double.MIN_VALUE, bar - unread[t]));
        for (; t < terms.size(); t++) {
            addToListed(terms.get(t), unread[t]);
        }
    }

    /** The documents are in ascending order. */
    int document(int position) {
        return documents.getInt(position);
    }

    double[] scores() {
        double[] scores = new double[documents.size()];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = sums[document(i)];
        }
        return scores;
    }

    private void addToAll(Term term) {
        best.clear();
        for (int cell = weights.start(term.id), end = cell + weights.rowLength(term.id); cell < end; cell++) {
            add(weights.column(cell), term.times * weights.value(cell));
        }
    }

    private void list(double least) {
        for (int document = 0; document < sums.length; document++) {
            if (sums[document] >= least) {
                documents.add(document);
            }
        }
    }

    /** Also strikes off the documents that the unread terms can no longer lift to the bar. */
    private void addToListed(Term term, double unread) {
        best.clear();
        int kept = 0;
        for (int i = 0; i < documents.size(); i++) {
            int document = document(i);
            if (sums[document] + unread >= bar) {
                add(document, term.times * weight(term.id, document));
                documents.set(kept++, document);
            }
        }
        documents.size(kept);
    }

    private void add(int document, double amount) {
        sums[document] += amount;
        if (sums[document] > bar) {
            best.enqueue(sums[document]);
            bar = best.size() == count ? best.dequeueDouble() : bar;
        }
    }

    /** A binary search of the term's row. */
    private float weight(int term, int document) {
        int low = weights.start(term);
        for (int length = weights.rowLength(term); length > 1; length -= length / 2) {
            low += weights.column(low + length / 2) <= document ? length / 2 : 0;
        }
        return weights.column(low) == document ? weights.value(low) : 0;
    }
}
