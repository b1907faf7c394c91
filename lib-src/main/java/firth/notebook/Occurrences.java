package firth.notebook;

import com.google.common.base.Strings;
import firth.sparse.SparseSpace;
import firth.text.Document;
import firth.text.Tokenizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds where a Space's terms stand in a text, by repeating on its words the steps that made the terms. */
final class Occurrences {
    private static final Pattern RUN = Pattern.compile("(?U)\\S+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}](.*[\\p{L}\\p{N}\\p{M}])?");
    private static final Pattern LETTERS = Pattern.compile("runs of (\\d+) letters");

    private record Term(String name, int start, int end) {}

    private Occurrences() {}

    /** The characters of a document that belong to one of the terms. */
    static BitSet of(Collection<String> wanted, Document document, Tokenizer tokenizer, SparseSpace space) {
        List<Term> terms = words(document.text(), tokenizer);
        Matcher letters = LETTERS.matcher(space.method());
        if (letters.find()) {
            terms = letters(terms, Integer.parseInt(letters.group(1)));
        } else if (space.method().contains("stems")) {
            terms = stems(terms, space.vector(document.id()).keySet());
        }
        for (long times = Pattern.compile("pairs of")
                        .matcher(space.method())
                        .results()
                        .count();
                times > 0;
                times--) {
            terms = pairs(terms);
        }
        BitSet marked = new BitSet();
        terms.stream().filter(term -> wanted.contains(term.name)).forEach(term -> marked.set(term.start, term.end));
        return marked;
    }

    /** A tokenizer gives no positions. Between spaces, a token is the shortest stretch that yields it. */
    private static List<Term> words(String text, Tokenizer tokenizer) {
        List<Term> words = new ArrayList<>();
        for (Matcher run = RUN.matcher(text); run.find(); ) {
            List<String> tokens = tokenizer.tokenize(run.group());
            Matcher word = WORD.matcher(text).region(run.start(), run.end());
            if (tokens.size() == 1 && word.find()) {
                words.add(new Term(tokens.getFirst(), word.start(), word.end()));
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
                    words.add(new Term(token, start, start));
                    continue;
                }
                while (start < end && yields(tokenizer, text.substring(start + 1, end), token)) {
                    start++;
                }
                while (end < run.end() && Character.getType(text.charAt(end)) == Character.NON_SPACING_MARK) {
                    end++;
                }
                words.add(new Term(token, start, end));
                start = end;
            }
        }
        return words;
    }

    /** A dictionary may cut a word differently when it stands alone, so the pieces are joined. */
    private static boolean yields(Tokenizer tokenizer, String stretch, String token) {
        return String.join("", tokenizer.tokenize(stretch)).contains(token);
    }

    private static List<Term> letters(List<Term> words, int length) {
        List<Term> runs = new ArrayList<>();
        for (Term word : words) {
            int[] letters = ("_" + word.name + "_").codePoints().toArray();
            for (int at = 0, run = Math.min(length, letters.length); at + run <= letters.length; at++) {
                runs.add(new Term(new String(letters, at, run), word.start, word.end));
            }
        }
        return runs;
    }

    /** A Space does not keep its stemmer, so each word takes the document's stem that starts most like it. */
    private static List<Term> stems(List<Term> words, Collection<String> contexts) {
        List<String> stems = contexts.stream()
                .flatMap(Pattern.compile(" ")::splitAsStream)
                .distinct()
                .toList();
        Map<String, String> known = new HashMap<>();
        return words.stream()
                .map(word -> new Term(
                        known.computeIfAbsent(
                                word.name,
                                name -> stems.stream()
                                        .filter(stem -> likeness(name, stem) > 0)
                                        .max(Comparator.comparingInt(stem -> likeness(name, stem)))
                                        .orElse(name)),
                        word.start,
                        word.end))
                .toList();
    }

    /** The letters that a word and a stem start with, less twice the stem's other letters, as in happy and happi. */
    private static int likeness(String word, String stem) {
        return 3 * Strings.commonPrefix(word, stem).length() - 2 * stem.length();
    }

    private static List<Term> pairs(List<Term> terms) {
        return IntStream.range(1, terms.size())
                .mapToObj(i -> new Term(
                        terms.get(i - 1).name + " " + terms.get(i).name, terms.get(i - 1).start, terms.get(i).end))
                .toList();
    }
}
