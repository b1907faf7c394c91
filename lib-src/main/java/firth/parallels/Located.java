package firth.parallels;

import firth.internal.index.TokenSpans;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A quotation with what it takes to show it.
 *
 * @param shift the place of the source's first word among the {@link Sources}
 */
record Located(Quotation quotation, Document document, Document source, Alignment alignment, int shift) {
    String text() {
        return document.text().substring(quotation.start(), quotation.end());
    }

    String sourceText() {
        return source.text().substring(quotation.sourceStart(), quotation.sourceEnd());
    }

    /** The passage's words in their order, with the source's dropped words before the next word that was taken. */
    List<WordChange> changes(Tokenizer tokenizer) {
        TokenSpans here = TokenSpans.of(document.text(), tokenizer);
        TokenSpans there = TokenSpans.of(source.text(), tokenizer);
        BitSet taken = new BitSet();
        for (int place : alignment.places()) {
            taken.set(place - shift);
        }
        List<WordChange> changes = new ArrayList<>();
        int position = alignment.first();
        int next = alignment.firstPlace() - shift;
        for (int link = 0; link < alignment.positions().length; link++, position++) {
            int place = alignment.places()[link] - shift;
            for (; position < alignment.positions()[link]; position++) {
                changes.add(change(WordChange.Kind.ADDED, here, position, there, -1));
            }
            boolean moved = place < next;
            for (; next <= place; next++) {
                if (!taken.get(next)) {
                    changes.add(change(WordChange.Kind.DROPPED, here, -1, there, next));
                }
            }
            boolean same = here.tokens().get(position).equals(there.tokens().get(place));
            WordChange.Kind kind =
                    !same ? WordChange.Kind.CHANGED : moved ? WordChange.Kind.MOVED : WordChange.Kind.KEPT;
            changes.add(change(kind, here, position, there, place));
        }
        return changes;
    }

    private WordChange change(WordChange.Kind kind, TokenSpans here, int position, TokenSpans there, int place) {
        return new WordChange(
                kind,
                position < 0 ? "" : document.text().substring(here.start(position), here.end(position)),
                position < 0 ? -1 : here.start(position),
                place < 0 ? "" : source.text().substring(there.start(place), there.end(place)),
                place < 0 ? -1 : there.start(place));
    }
}
