package firth.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import firth.core.FirthException;
import firth.internal.runtime.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Cuts long documents into short ones, so that a search or a pair points to a page and not to a book.
 *
 * <pre>{@code
 * Corpus pages = Corpus.of(Passages.of(books, 200), Tokenizer.words());
 * }</pre>
 */
public final class Passages {
    private static final Pattern SENTENCE_END = Pattern.compile("[\\n.!?;。！？؟।]");

    private Passages() {}

    /**
     * Passages that end with a sentence where one ends in their second half. No text is lost or repeated. Those of
     * "book" have the ids "book/1", "book/2" and so on. They keep its metadata, and gain "document", its id, and
     * "start" and "end", their place in its text. A passage of a passage still points to the whole.
     *
     * @param documents in any script
     * @param words the most words in a passage
     * @throws FirthException if that is below 1
     */
    public static List<Document> of(List<Document> documents, int words) {
        FirthException.atLeast(1, "The number of words in a passage", words);
        return Workers.map(documents.size(), d -> cut(documents.get(d), words)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<Document> cut(Document document, int size) {
        String text = document.text();
        IntArrayList starts = wordStarts(text);
        List<Document> passages = new ArrayList<>();
        int from = 0;
        for (int word = 0; starts.size() - word > size; ) {
            word = nextStart(text, starts, word, size);
            passages.add(passage(document, passages.size() + 1, from, starts.getInt(word)));
            from = starts.getInt(word);
        }
        passages.add(passage(document, passages.size() + 1, from, text.length()));
        return passages;
    }

    /** A word starts after the space before it, if there is one, so that it keeps its opening bracket or quote. */
    private static IntArrayList wordStarts(String text) {
        BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
        breaks.setText(text);
        IntArrayList starts = new IntArrayList();
        int afterSpace = -1;
        for (int start = 0, end; (end = breaks.next()) != BreakIterator.DONE; start = end) {
            if (Character.isLetterOrDigit(text.codePointAt(start))) {
                starts.add(afterSpace < 0 ? start : afterSpace);
                afterSpace = -1;
            } else if (Character.isWhitespace(text.charAt(start))) {
                afterSpace = end;
            }
        }
        return starts;
    }

    private static int nextStart(String text, IntArrayList starts, int first, int size) {
        for (int word = first + size; word > first + size / 2; word--) {
            if (SENTENCE_END
                    .matcher(text)
                    .region(starts.getInt(word - 1), starts.getInt(word))
                    .find()) {
                return word;
            }
        }
        return first + size;
    }

    private static Document passage(Document whole, int number, int start, int end) {
        String text = whole.text().substring(start, end).stripTrailing();
        Map<String, String> metadata = new LinkedHashMap<>(whole.metadata());
        boolean nested = whole.id().startsWith(whole.get("document") + "/")
                && whole.get("start").matches("\\d{1,9}");
        int shift = nested ? Integer.parseInt(whole.get("start")) : 0;
        metadata.put("document", nested ? whole.get("document") : whole.id());
        metadata.put("start", Integer.toString(shift + start));
        metadata.put("end", Integer.toString(shift + start + text.length()));
        return new Document(whole.id() + "/" + number, whole.title() + ", passage " + number, text, metadata);
    }
}
