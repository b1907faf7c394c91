package firth.internal.index;

import firth.core.FirthException;
import firth.internal.store.ModelFile;
import firth.text.Document;
import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names of a Space's rows: words with the tokenizer that folds them, or document ids with their titles. */
public final class Keys {
    /** How keys are saved. {@code tokenizer} is empty for keys that are matched exactly. */
    private record Saved(List<String> names, List<String> labels, List<String> leftOut, String tokenizer) {}

    public static final Keys NONE = new Keys(List.of(), List.of(), List.of(), null);

    private static final Pattern SPELLING = Pattern.compile("[\\p{L}\\p{M}\\p{Cf}'’´᾽᾿]+");

    private final List<String> names;
    private final List<String> labels;
    private final List<String> leftOut;
    private final @Nullable Tokenizer tokenizer;
    private final Object2IntMap<String> positions;

    /** {@code labels} is empty if keys show as themselves. Only words have a tokenizer. */
    public Keys(List<String> names, List<String> labels, List<String> leftOut, @Nullable Tokenizer tokenizer) {
        this.names = List.copyOf(names);
        this.labels = List.copyOf(labels);
        this.leftOut = List.copyOf(leftOut);
        this.tokenizer = tokenizer;
        positions = new Object2IntOpenHashMap<>(names.size());
        positions.defaultReturnValue(-1);
        for (String name : names) {
            if (positions.put(name, positions.size()) >= 0) {
                throw new FirthException("The key \"" + name + "\" occurs twice. Give each row its own.");
            }
        }
    }

    public static Keys ofWords(List<String> words, Tokenizer tokenizer) {
        return new Keys(words, List.of(), List.of(), tokenizer);
    }

    /** The ids of the documents at the positions that pass a test. The others are remembered as left out. */
    public static Keys ofDocuments(List<Document> documents, IntPredicate usable) {
        List<String> ids = new ArrayList<>();
        List<String> titles = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (int d = 0; d < documents.size(); d++) {
            if (usable.test(d)) {
                ids.add(documents.get(d).id());
                titles.add(documents.get(d).title());
            } else {
                leftOut.add(documents.get(d).id());
            }
        }
        return new Keys(ids, titles, leftOut, null);
    }

    public List<String> names() {
        return names;
    }

    public int size() {
        return names.size();
    }

    /** The ids of documents that have no row because none of their words is known. */
    public List<String> leftOut() {
        return leftOut;
    }

    /** The position of the key as given, or else as the tokenizer folds it, or else -1. */
    public int indexOf(String key) {
        int index = positions.getInt(key);
        if (index < 0 && tokenizer != null) {
            List<String> folded = tokenizer.tokenize(key);
            int found = folded.size() == 1 ? positions.getInt(folded.getFirst()) : -1;
            return found >= 0 && symbols(key).equals(symbols(folded.getFirst())) ? found : -1;
        }
        return index;
    }

    /** Folding may respell a word's letters. If it drops anything else, as from C++, the result is another word. */
    private static String symbols(String word) {
        return Normalizer.normalize(SPELLING.matcher(word.strip()).replaceAll(""), Normalizer.Form.NFKC);
    }

    /** The position of a token that is already folded, or -1. */
    public int indexOfToken(String token) {
        return positions.getInt(token);
    }

    /** What to show for a key: for a document, its title. */
    public String label(String key) {
        int index = indexOf(key);
        return index < 0 ? key : (labels.isEmpty() ? names : labels).get(index);
    }

    /** The tokenizer of words. Documents have none. */
    public Optional<Tokenizer> tokenizer() {
        return Optional.ofNullable(tokenizer);
    }

    /** The start of a Space's description, which always mentions documents that were left out. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>(Map.of("keys", size()));
        if (!leftOut.isEmpty()) {
            facts.put("left out", leftOut.size());
            facts.put("left out, such as", leftOut.stream().limit(5).collect(Collectors.joining(", ")));
        }
        return facts;
    }

    public void save(ModelFile.Out out, String part) {
        out.json(part, new Saved(names, labels, leftOut, tokenizer == null ? "" : SavedTokenizers.nameOf(tokenizer)));
    }

    public static Keys load(ModelFile.In in, String part, @Nullable Tokenizer given) {
        Saved saved = in.json(part, Saved.class);
        Tokenizer tokenizer = saved.tokenizer().isEmpty() ? null : SavedTokenizers.restore(saved.tokenizer(), given);
        return new Keys(saved.names(), saved.labels(), saved.leftOut(), tokenizer);
    }
}
