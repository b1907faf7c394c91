package firth.text;

import firth.core.FirthException;
import firth.core.Progress;
import firth.core.Tabular;
import firth.internal.runtime.Heap;
import firth.internal.runtime.Workers;
import firth.internal.tables.TableBuilder;
import firth.internal.tables.TableText;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * Documents cut into tokens, ready for counting or training. Each token is a number from one {@link Vocabulary}.
 *
 * <pre>{@code
 * Corpus corpus = Corpus.of(Texts.read(Path.of("letters")), Tokenizer.words());
 * }</pre>
 */
public final class Corpus implements Tabular {
    private final List<Document> documents;
    private final Map<String, Document> byId;
    private final Tokenizer tokenizer;
    private final Vocabulary vocabulary;
    private final int[][] tokens;

    private Corpus(List<Document> documents, Tokenizer tokenizer) {
        this.documents = documents;
        this.tokenizer = tokenizer;
        byId = HashMap.newHashMap(documents.size());
        for (Document document : documents) {
            if (byId.put(document.id(), document) != null) {
                throw new FirthException("Two documents have the id \"" + document.id() + "\". Give each its own.");
            }
        }
        // Each core encodes one run of documents with a lexicon of its own. Joining the lexicons in order gives
        // the same numbers as one core would.
        tokens = new int[documents.size()][];
        int[] bounds = equalRuns(documents, Workers.cores());
        List<Lexicon> lexicons = encode(bounds);
        Lexicon all = lexicons.getFirst();
        List<int[]> joined =
                new ArrayList<>(List.of(IntStream.range(0, all.size()).toArray()));
        lexicons.stream().skip(1).forEachOrdered(lexicon -> joined.add(all.addAll(lexicon)));
        vocabulary = new Vocabulary(all);
        int[] renumbering = vocabulary.renumbering();
        Workers.forEach(joined.size(), run -> {
            int[] ids =
                    Arrays.stream(joined.get(run)).map(id -> renumbering[id]).toArray();
            for (int d = bounds[run]; d < bounds[run + 1]; d++) {
                for (int i = 0; i < tokens[d].length; i++) {
                    tokens[d][i] = ids[tokens[d][i]];
                }
            }
        });
    }

    /**
     * Cuts documents into tokens, on all cores.
     *
     * @param documents such as those of {@code Texts.read}
     * @param tokenizer {@code Tokenizer.words()}, {@code latin()}, {@code whitespace()} or a lambda
     * @throws FirthException if two documents have one id, or there is no token at all
     */
    public static Corpus of(List<Document> documents, Tokenizer tokenizer) {
        long characters = documents.stream().mapToLong(d -> d.text().length()).sum();
        Heap.require(characters * 2 / 3, "Encoding these documents", "Use fewer documents");
        Corpus corpus = new Corpus(List.copyOf(documents), tokenizer);
        if (corpus.vocabulary.size() == 0) {
            throw new FirthException("There are no tokens in these " + documents.size()
                    + " documents. Check that they have text, and that the tokenizer suits it.");
        }
        return corpus;
    }

    private List<Lexicon> encode(int[] bounds) {
        try (Progress progress = new Progress("Tokenizing", documents.size())) {
            return Workers.map(bounds.length - 1, run -> {
                Lexicon lexicon = new Lexicon();
                IntArrayList ids = new IntArrayList();
                BuiltInTokenizer.Sink sink = (token, length) -> ids.add(lexicon.add(token, length));
                for (int d = bounds[run]; d < bounds[run + 1]; d++) {
                    ids.clear();
                    scan(documents.get(d).text(), sink);
                    tokens[d] = ids.toIntArray();
                    if (d % 64 == 0) {
                        progress.advance(64);
                    }
                    Workers.stopIfInterrupted();
                }
                return lexicon;
            });
        }
    }

    private void scan(String text, BuiltInTokenizer.Sink sink) {
        if (tokenizer instanceof BuiltInTokenizer builtIn) {
            builtIn.scan(text, sink);
        } else {
            tokenizer.tokenize(text).forEach(token -> sink.accept(token.toCharArray(), token.length()));
        }
    }

    /** Where to cut the list into runs of about equal length in characters. */
    private static int[] equalRuns(List<Document> documents, int runs) {
        long total = documents.stream().mapToLong(d -> d.text().length() + 1L).sum();
        int[] bounds = new int[runs + 1];
        long before = 0;
        for (int d = 0; d < documents.size(); d++) {
            Arrays.fill(bounds, (int) (before * runs / total) + 1, runs + 1, d + 1);
            before += documents.get(d).text().length() + 1L;
        }
        return bounds;
    }

    /** The documents, in their given order. */
    public List<Document> documents() {
        return documents;
    }

    /**
     * The document with this id.
     *
     * @param id such as a match's key
     * @throws FirthException if there is none
     */
    public Document document(String id) {
        Document document = byId.get(id);
        if (document == null) {
            throw new FirthException("No document has the id \"" + id + "\". The first id is \""
                    + documents.getFirst().id() + "\".");
        }
        return document;
    }

    /**
     * Looks a document up by its id, or by some words of its title: {@code find("ST I, q. 2, a. 3")}.
     *
     * @param name an id, a title, or words that stand together in one; their case and punctuation do not matter
     * @throws FirthException if no document fits, or several do; the message lists some
     */
    public Document find(String name) {
        if (byId.containsKey(name)) {
            return document(name);
        }
        List<String> wanted = Tokenizer.words().tokenize(name);
        Function<Document, List<String>> title = document -> Tokenizer.words().tokenize(document.title());
        List<Document> fitting = documents.stream()
                .filter(document -> !wanted.isEmpty() && Collections.indexOfSubList(title.apply(document), wanted) >= 0)
                .toList();
        // "Utrum Deus sit" is one article's whole heading, and the start of many others'.
        List<Document> ending = fitting.stream()
                .filter(document ->
                        Collections.indexOfSubList(title.apply(document).reversed(), wanted.reversed()) == 0)
                .toList();
        if (fitting.size() == 1 || ending.size() == 1) {
            return (ending.size() == 1 ? ending : fitting).getFirst();
        }
        String problem = fitting.isEmpty()
                ? "No title has \"" + name + "\" in it. The first are:"
                : fitting.size() + " titles have \"" + name + "\" in them. Give more of one, or its id:";
        throw new FirthException((fitting.isEmpty() ? documents : fitting)
                .stream()
                        .limit(8)
                        .map(document -> "\n  " + document.title() + " [" + document.id() + "]")
                        .collect(Collectors.joining("", problem, "")));
    }

    /**
     * A test for the ids of documents with some metadata, such as {@code where("work", "Scriptum")}.
     *
     * @param field the name of a piece of metadata, such as a column's heading
     * @param value what it must be, exactly
     * @throws FirthException if no document has that field, or that value in it
     */
    public Predicate<String> where(String field, String value) {
        if (documents.stream().allMatch(document -> document.find(field).isEmpty())) {
            throw new FirthException("No document has a field called \"" + field + "\". Their fields are "
                    + documents.stream()
                            .flatMap(document -> document.metadata().keySet().stream())
                            .distinct()
                            .limit(20)
                            .toList()
                    + ".");
        }
        Set<String> ids = documents.stream()
                .filter(document -> document.get(field).equals(value))
                .map(Document::id)
                .collect(Collectors.toUnmodifiableSet());
        if (ids.isEmpty()) {
            throw new FirthException("No document has " + field + " = \"" + value + "\". Some of its values are "
                    + documents.stream()
                            .map(document -> document.get(field))
                            .distinct()
                            .limit(10)
                            .toList() + ".");
        }
        return ids::contains;
    }

    /** What cut the documents into tokens. */
    public Tokenizer tokenizer() {
        return tokenizer;
    }

    /** The distinct tokens, the commonest first. */
    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** The number of documents. */
    public int size() {
        return tokens.length;
    }

    /** The number of tokens in the document at this position. */
    public int length(int document) {
        return tokens[document].length;
    }

    /** The number of tokens in all the documents. */
    public long tokenCount() {
        return Arrays.stream(tokens).mapToLong(ids -> ids.length).sum();
    }

    /** A copy of the token ids of the document at this position. */
    public int[] tokenIds(int document) {
        return tokens[document].clone();
    }

    /** A copy of some of them. */
    public int[] tokenIds(int document, int from, int to) {
        return Arrays.copyOfRange(tokens[document], from, to);
    }

    @Override
    public Table toTable() {
        return TableBuilder.of("Corpus", List.of(this))
                .whole("Documents", Corpus::size)
                .any("Tokens", Corpus::tokenCount)
                .whole("Distinct words", _ -> vocabulary.size())
                .build();
    }

    @Override
    public String toString() {
        return TableText.of(this).toString();
    }
}
