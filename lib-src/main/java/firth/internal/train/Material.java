package firth.internal.train;

import firth.internal.index.Keys;
import firth.text.Corpus;
import firth.text.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A corpus in a network's terms. A continued network numbers its words and documents in another way than the corpus. */
final class Material {
    /** The word of a token that has no vector. */
    static final int UNKNOWN = Integer.MAX_VALUE;

    /** How often each of the network's words occurs here. */
    final int[] counts;

    final List<Piece> pieces = new ArrayList<>();

    private final Corpus corpus;
    private final int[] wordOf;
    private final int[] documentRows;

    Material(Corpus corpus, Network network) {
        this.corpus = corpus;
        wordOf = wordsOf(corpus.vocabulary(), network.wordKeys());
        counts = new int[network.wordKeys().size()];
        for (int token = 0; token < wordOf.length; token++) {
            if (wordOf[token] != UNKNOWN) {
                counts[wordOf[token]] = corpus.vocabulary().count(token);
            }
        }
        documentRows = new int[corpus.size()];
        for (int d = 0; d < corpus.size(); d++) {
            int key = network.documentKeys().indexOf(corpus.documents().get(d).id());
            documentRows[d] = key < 0 ? Batch.NONE : network.layout().document(key);
            pieces.addAll(Piece.cut(d, corpus.length(d)));
        }
    }

    /** For each token id, its position among these words. */
    static int[] wordsOf(Vocabulary vocabulary, Keys words) {
        int[] wordOf = new int[vocabulary.size()];
        Arrays.fill(wordOf, UNKNOWN);
        for (int word = 0; word < words.size(); word++) {
            int token = vocabulary.id(words.names().get(word));
            if (token >= 0) {
                wordOf[token] = word;
            }
        }
        return wordOf;
    }

    int[] words(Piece piece) {
        int[] words = corpus.tokenIds(piece.document(), piece.from(), piece.to());
        for (int i = 0; i < words.length; i++) {
            words[i] = wordOf[words[i]];
        }
        return words;
    }

    int documentRow(Piece piece) {
        return documentRows[piece.document()];
    }
}
