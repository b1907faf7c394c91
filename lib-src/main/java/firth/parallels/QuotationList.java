package firth.parallels;

import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import firth.core.FirthException;
import firth.core.Tabular;
import firth.eval.MarkedQuotation;
import firth.eval.Recall;
import firth.internal.index.Excerpts;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import tech.tablesaw.api.Table;

/**
 * An immutable list of quotations, the best first. Its table has both passages, with their citations and links.
 *
 * <pre>{@code
 * QuotationList found = Quotations.of(augustine).in(lombard);
 * Csv.write(found.where(quotation -> quotation.score() > 50), Path.of("quotations.csv"));
 * }</pre>
 */
public final class QuotationList extends AbstractList<Quotation> implements Tabular, RandomAccess {
    private final List<Located> found;
    private final Tokenizer tokenizer;

    QuotationList(List<Located> found, Tokenizer tokenizer) {
        this.found = found;
        this.tokenizer = tokenizer;
    }

    @Override
    public Quotation get(int index) {
        return found.get(index).quotation();
    }

    @Override
    public int size() {
        return found.size();
    }

    @Override
    public QuotationList subList(int from, int to) {
        return new QuotationList(found.subList(from, to), tokenizer);
    }

    /**
     * The first quotations.
     *
     * @param count the most to keep
     */
    public QuotationList best(int count) {
        return subList(0, Math.min(size(), FirthException.atLeast(0, "The number of quotations", count)));
    }

    /**
     * The quotations that pass a test.
     *
     * @param test such as {@code quotation -> quotation.source().equals("adt-l5")}
     */
    public QuotationList where(Predicate<Quotation> test) {
        return new QuotationList(
                found.stream().filter(one -> test.test(one.quotation())).toList(), tokenizer);
    }

    /**
     * The share of the marked quotations that one of these {@link Quotation#finds}.
     *
     * @param marks such as those of {@code Dataset.quotationsOf}
     * @throws FirthException if there is no mark
     */
    public Recall recall(List<MarkedQuotation> marks) {
        Multimap<String, Quotation> byDocument = Multimaps.index(this, Quotation::document);
        return Recall.of(marks, mark -> byDocument.get(mark.document()).stream().anyMatch(one -> one.finds(mark)));
    }

    /**
     * What became of each word of a quotation and of its source.
     *
     * @param quotation one of this list
     * @throws FirthException if it is not
     */
    public List<WordChange> changes(Quotation quotation) {
        return locate(quotation).changes(tokenizer);
    }

    /**
     * The document that has a quotation.
     *
     * @param quotation one of this list
     */
    public Document document(Quotation quotation) {
        return locate(quotation).document();
    }

    /**
     * The document that a quotation comes from.
     *
     * @param quotation one of this list
     */
    public Document source(Quotation quotation) {
        return locate(quotation).source();
    }

    private Located locate(Quotation quotation) {
        int index = indexOf(quotation);
        if (index < 0) {
            throw new FirthException("This list does not have " + quotation + ". Use the list that it came from.");
        }
        return found.get(index);
    }

    @Override
    public Table toTable() {
        TableBuilder<Located> table = TableBuilder.of("Quotations: " + size(), found)
                .number("Score", one -> one.quotation().score())
                .text("Document", one -> one.document().title())
                .text("Text", one -> Excerpts.oneLine(one.text()))
                .text("Source", one -> one.source().title())
                .text("Source text", one -> Excerpts.oneLine(one.sourceText()))
                .whole("Shared words", one -> one.alignment().positions().length)
                .text("Id", one -> one.document().id())
                .whole("Start", one -> one.quotation().start())
                .whole("End", one -> one.quotation().end())
                .text("Source id", one -> one.source().id())
                .whole("Source start", one -> one.quotation().sourceStart())
                .whole("Source end", one -> one.quotation().sourceEnd());
        return table.text("Link", one -> one.document().get("link"))
                .text("Source link", one -> one.source().get("link"))
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
