package firth.eval;

import firth.core.FirthException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The share of the editors' marked quotations that a method found. Its metric is "recall". Returning more matches can
 * only raise it, so compare methods at the same number of matches.
 *
 * <pre>{@code
 * Recall recall = found.best(1000).recall(marks);
 * recall.missed()
 * }</pre>
 */
public final class Recall extends Evaluation {
    private final List<MarkedQuotation> marks;
    private final List<Boolean> found;

    /** One document's marks share an editor and a scan, so they are resampled together. */
    private Recall(List<MarkedQuotation> marks, List<Boolean> found) {
        super(marks, i -> marks.get(i).document(), _ -> true);
        this.marks = List.copyOf(marks);
        this.found = found;
    }

    /**
     * Scores a method of your own.
     *
     * @param marks what should be found
     * @param isFound whether the method found one
     * @throws FirthException if there is no mark
     */
    public static Recall of(List<MarkedQuotation> marks, Predicate<MarkedQuotation> isFound) {
        if (marks.isEmpty()) {
            throw new FirthException(
                    "There is no marked quotation to look for. The editors have marked only some works.");
        }
        return new Recall(marks, marks.stream().map(isFound::test).toList());
    }

    @Override
    SequencedMap<String, Metric> metrics() {
        return new LinkedHashMap<>(Map.of("recall", share(found::get)));
    }

    /** The marks that were not found. */
    public List<MarkedQuotation> missed() {
        return IntStream.range(0, marks.size())
                .filter(i -> !found.get(i))
                .mapToObj(marks::get)
                .toList();
    }
}
