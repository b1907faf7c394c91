package firth.sparse;

import firth.core.FirthException;
import firth.core.Tabular;
import firth.internal.index.Excerpts;
import firth.internal.index.Spelling;
import firth.internal.index.TokenSpans;
import firth.internal.runtime.Workers;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Vocabulary;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * Every place where a word or phrase occurs, with the words around it: the company that it keeps.
 *
 * <pre>{@code
 * Concordance.of(corpus, "liberum arbitrium")
 * }</pre>
 */
public final class Concordance extends AbstractList<Concordance.Line> implements Tabular {
    /**
     * One occurrence.
     *
     * @param document its document's id
     * @param start where it starts in that document's text
     * @param end where it ends
     * @param before the words before it
     * @param match the phrase, as it is spelt there
     * @param after the words after it
     */
    public record Line(String document, int start, int end, String before, String match, String after) {}

    /** A common word has millions of lines, so their texts are cut out only when they are read. */
    private record Place(Document document, int from, int start, int end, int to) {
        String text(int first, int last) {
            return Excerpts.oneLine(document.text().substring(first, last)).strip();
        }
    }

    private static final int WORDS_AROUND = 7;

    private final String phrase;
    private final List<Place> places;

    private Concordance(String phrase, List<Place> places) {
        this.phrase = phrase;
        this.places = places;
    }

    /**
     * Lists the occurrences, in the order of the corpus.
     *
     * @param corpus the documents
     * @param phrase one word or several; the corpus's tokenizer folds its case and spelling
     * @throws FirthException if the corpus lacks one of the words; the message suggests close spellings
     */
    public static Concordance of(Corpus corpus, String phrase) {
        int[] wanted = ids(corpus.tokenizer().tokenize(phrase), corpus.vocabulary());
        return new Concordance(
                phrase,
                Workers.map(corpus.size(), d -> places(corpus, d, wanted)).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    private static int[] ids(List<String> tokens, Vocabulary vocabulary) {
        List<String> unknown =
                tokens.stream().filter(token -> vocabulary.id(token) < 0).toList();
        if (tokens.isEmpty() || !unknown.isEmpty()) {
            throw new FirthException("The corpus does not have this phrase. "
                    + Spelling.adviceOnText(unknown, vocabulary.words(vocabulary.size())));
        }
        return tokens.stream().mapToInt(vocabulary::id).toArray();
    }

    private static List<Place> places(Corpus corpus, int d, int[] wanted) {
        int[] ids = corpus.tokenIds(d);
        int[] found = IntStream.rangeClosed(0, ids.length - wanted.length)
                .filter(at -> Arrays.equals(ids, at, at + wanted.length, wanted, 0, wanted.length))
                .toArray();
        if (found.length == 0) {
            return List.of();
        }
        Document document = corpus.documents().get(d);
        TokenSpans words = TokenSpans.of(document.text(), corpus.tokenizer());
        return Arrays.stream(found)
                .mapToObj(at -> new Place(
                        document,
                        words.start(Math.max(0, at - WORDS_AROUND)),
                        words.start(at),
                        words.end(at + wanted.length - 1),
                        words.end(Math.min(ids.length, at + wanted.length + WORDS_AROUND) - 1)))
                .toList();
    }

    @Override
    public Line get(int index) {
        Place place = places.get(index);
        return new Line(
                place.document.id(),
                place.start,
                place.end,
                place.text(place.from, place.start),
                place.text(place.start, place.end),
                place.text(place.end, place.to));
    }

    @Override
    public int size() {
        return places.size();
    }

    @Override
    public Table toTable() {
        return TableBuilder.of("Occurrences of “" + phrase + "”: " + size(), places)
                .text("Document", place -> place.document.title())
                .text("Before", place -> place.text(place.from, place.start))
                .text("Match", place -> place.text(place.start, place.end))
                .text("After", place -> place.text(place.end, place.to))
                .text("Id", place -> place.document.id())
                .whole("Start", Place::start)
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
