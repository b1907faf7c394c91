package firth.notebook;

import firth.internal.index.TokenSpans;
import firth.sparse.SparseSpace;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Finds where a Space's terms stand in a text. */
final class Occurrences {
    private Occurrences() {}

    /** The characters of a document that belong to one of the terms. */
    static BitSet of(Collection<String> wanted, Document document, Tokenizer tokenizer, SparseSpace space) {
        TokenSpans words = TokenSpans.of(document.text(), tokenizer);
        BitSet marked = new BitSet();
        for (int first = 0; first < words.size(); first++) {
            List<String> tokens = words.termAt(first, space::termsOf);
            if (!Collections.disjoint(space.termsOf(tokens), wanted)) {
                marked.set(words.start(first), words.end(first + tokens.size() - 1));
            }
        }
        return marked;
    }
}
