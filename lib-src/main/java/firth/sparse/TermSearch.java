package firth.sparse;

import firth.core.FirthException;
import firth.internal.index.Excerpts;
import firth.internal.index.Spelling;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleRBTreeMap;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * Reads a text from outside the corpus as the documents were read.
 *
 * @param termsOf the steps from tokens to terms
 * @param ids a term's number, or -1
 * @param words the corpus's words, for advice on spelling
 */
record TermSearch(
        Excerpts excerpts,
        UnaryOperator<List<String>> termsOf,
        ToIntFunction<String> ids,
        Supplier<List<String>> words) {

    /** The same with one more step, which makes other terms. */
    TermSearch then(UnaryOperator<List<String>> step, ToIntFunction<String> newIds) {
        return new TermSearch(excerpts, tokens -> step.apply(termsOf.apply(tokens)), newIds, words);
    }

    /** How often the text has each known term, in the order of their numbers. */
    Int2DoubleMap counts(String text) {
        List<String> tokens = excerpts.tokenizer().tokenize(text);
        Int2DoubleMap counts = new Int2DoubleRBTreeMap();
        for (String term : termsOf.apply(tokens)) {
            int id = ids.applyAsInt(term);
            if (id >= 0) {
                counts.put(id, counts.get(id) + 1);
            }
        }
        if (counts.isEmpty()) {
            List<String> known = words.get();
            throw new FirthException(
                    tokens.isEmpty() || !known.contains(tokens.getFirst())
                            ? "No document has a word of this text. " + Spelling.adviceOnText(tokens, known)
                            : "No document has these words together, and this Space counts them only so.");
        }
        return counts;
    }

    /** A document that has no term of the text is no result. */
    static double[] withoutZeros(double[] scores) {
        for (int d = 0; d < scores.length; d++) {
            scores[d] = scores[d] > 0 ? scores[d] : Double.NaN;
        }
        return scores;
    }

    String passage(String id, String text, IntToDoubleFunction idf) {
        return excerpts.of(id, text, termsOf, term -> idf.applyAsDouble(ids.applyAsInt(term)));
    }
}
