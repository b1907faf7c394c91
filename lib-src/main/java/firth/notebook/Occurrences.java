package firth.notebook;

import firth.sparse.SparseSpace;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a Space's terms stand in a text. */
final class Occurrences {
    private static final Pattern RUN = Pattern.compile("(?U)\\S+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}](.*[\\p{L}\\p{N}\\p{M}])?");
    private static final int MOST_WORDS_IN_A_TERM = 8;

    private record Word(String name, int start, int end) {}

    private Occurrences() {}

    /** The characters of a document that belong to one of the terms. */
    static BitSet of(Collection<String> wanted, Document document, Tokenizer tokenizer, SparseSpace space) {
        List<Word> words = words(document.text(), tokenizer);
        List<String> tokens = words.stream().map(Word::name).toList();
        BitSet marked = new BitSet();
        for (int first = 0; first < words.size(); first++) {
            // One word makes a stem, but it takes two to make a pair.
            List<String> terms = List.of();
            int end = first;
            while (terms.isEmpty() && end < Math.min(words.size(), first + MOST_WORDS_IN_A_TERM)) {
                terms = space.termsOf(tokens.subList(first, ++end));
            }
            if (!Collections.disjoint(terms, wanted)) {
                marked.set(words.get(first).start, words.get(end - 1).end);
            }
        }
        return marked;
    }

    /** A tokenizer gives no positions. Between spaces, a token is the shortest stretch that yields it. */
    private static List<Word> words(String text, Tokenizer tokenizer) {
        List<Word> words = new ArrayList<>();
        for (Matcher run = RUN.matcher(text); run.find(); ) {
            List<String> tokens = tokenizer.tokenize(run.group());
            Matcher word = WORD.matcher(text).region(run.start(), run.end());
            if (tokens.size() == 1 && word.find()) {
                words.add(new Word(tokens.getFirst(), word.start(), word.end()));
                continue;
            }
            int start = run.start();
            for (String token : tokens) {
                int limit = Math.min(run.end(), start + token.length() + 100);
                int end = start;
                while (end <= limit && !yields(tokenizer, text.substring(start, end), token)) {
                    end++;
                }
                if (end > limit) {
                    words.add(new Word(token, start, start));
                    continue;
                }
                while (start < end && yields(tokenizer, text.substring(start + 1, end), token)) {
                    start++;
                }
                while (end < run.end() && Character.getType(text.charAt(end)) == Character.NON_SPACING_MARK) {
                    end++;
                }
                words.add(new Word(token, start, end));
                start = end;
            }
        }
        return words;
    }

    /** A dictionary may cut a word differently when it stands alone, so the pieces are joined. */
    private static boolean yields(Tokenizer tokenizer, String stretch, String token) {
        return String.join("", tokenizer.tokenize(stretch)).contains(token);
    }
}
