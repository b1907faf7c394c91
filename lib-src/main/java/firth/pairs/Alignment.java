package firth.pairs;

import firth.dense.DenseSpace;
import firth.dense.Origin;
import firth.internal.index.Keys;
import firth.internal.simd.VectorTable;
import firth.internal.store.ModelFile;
import firth.text.Document;
import firth.text.Tokenizer;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Statistics of how two questions line up: what they share, what is left over, and how alike the leftovers are.
 *
 * <pre>{@code
 * Features alignment = Alignment.of(words, training).features();
 * alignment.show(new Pair("How do I learn Java?", "How can I study Java?", true))
 * }</pre>
 */
public final class Alignment {
    private static final int TOPIC_DIMENSIONS = 32;
    private static final Set<String> NEGATIONS =
            Set.of("no", "not", "never", "without", "don't", "doesn't", "can't", "isn't", "won't");
    private static final List<String> OPENERS = List.of(
            "what", "how", "why", "which", "who", "where", "when", "is", "are", "can", "do", "does", "should", "will");
    private static final Pattern NAME = Pattern.compile("(?<=[\\p{L},] )\\p{Lu}[\\p{L}\\d]+");
    private static final Pattern SYMBOL = Pattern.compile("[^\\p{L}\\d\\s]");

    private final DenseSpace words;
    private final Tokenizer tokenizer;
    private final Map<String, Float> rarities;
    private final float unseen;
    private final SimilarityImages images;

    private Alignment(DenseSpace words, Tokenizer tokenizer, Map<String, Float> rarities) {
        this.words = words;
        this.tokenizer = tokenizer;
        this.rarities = rarities;
        unseen = rarities.values().stream().max(Float::compare).orElse(1f);
        images = SimilarityImages.of(words, tokenizer).withExactMatches();
    }

    /**
     * Prepares to measure pairs.
     *
     * @param words the vectors that say how alike two words are
     * @param training the pairs in which to count how rare each word is; their labels are not looked at
     */
    public static Alignment of(DenseSpace words, List<Pair> training) {
        return of(words, training, Tokenizer.words());
    }

    static Alignment of(DenseSpace words, List<Pair> training, Tokenizer tokenizer) {
        List<Document> questions = Questions.distinct(training);
        Map<String, Long> having = questions.parallelStream()
                .flatMap(question ->
                        Question.of(question.text(), tokenizer).stems().stream().distinct())
                .collect(Collectors.groupingBy(stem -> stem, Collectors.counting()));
        // Below a few questions all stems are equally rare. Otherwise training would never meet an unseen one.
        having.values().removeIf(count -> count < 4);
        Map<String, Float> rarities = new HashMap<>(Map.of("", (float) StrictMath.log(1 + questions.size() / 3.0)));
        having.forEach((stem, count) ->
                rarities.put(stem, (float) StrictMath.log(1 + (double) questions.size() / count)));
        return new Alignment(words, tokenizer, rarities);
    }

    /** What cuts up the questions. A loaded model keeps the one that it was trained with. */
    Tokenizer tokenizer() {
        return tokenizer;
    }

    /** The statistics as features. Related ones share a name, and the order of the two questions does not matter. */
    public Features features() {
        List<String> names = new ArrayList<>();
        measure(new Pair("", "", false), (name, _) -> names.add(name));
        return new Features(names, pair -> {
            FloatArrayList values = new FloatArrayList(names.size());
            measure(pair, (_, value) -> values.add((float) value));
            return values.toFloatArray();
        });
    }

    private void measure(Pair pair, ObjDoubleConsumer<String> out) {
        List<Question> both = Question.inOrder(pair, tokenizer);
        Question a = both.getFirst();
        Question b = both.getLast();
        overlap("words", a.words(), b.words(), out);
        overlap("content words", a.contentStems(), b.contentStems(), out);
        overlap("word pairs", a.phrases(2), b.phrases(2), out);
        overlap("word triples", a.phrases(3), b.phrases(3), out);
        overlap("letter triples", letterTriples(a), letterTriples(b), out);
        overlap("numbers", numbers(a), numbers(b), out);
        overlap("names", find(NAME, a), find(NAME, b), out);
        overlap("punctuation", find(SYMBOL, a), find(SYMBOL, b), out);
        order(a, b, out);
        float[][] image = images.matrix(a.words(), b.words());
        cover("shorter", a, b, (i, j) -> image[i][j], out);
        cover("longer", b, a, (i, j) -> image[j][i], out);
        float[] shared = meaning(a, i -> b.stems().contains(a.stems().get(i)));
        float[] onlyA = meaning(a, i -> !b.stems().contains(a.stems().get(i)));
        float[] onlyB = meaning(b, i -> !a.stems().contains(b.stems().get(i)));
        out.accept("cosine of the questions", cosine(meaning(a, _ -> true), meaning(b, _ -> true)));
        out.accept("cosine of the leftovers", cosine(onlyA, onlyB));
        out.accept("shorter: leftovers fit the topic", cosine(onlyA, shared));
        out.accept("longer: leftovers fit the topic", cosine(onlyB, shared));
        for (int i = 0; i < Math.min(TOPIC_DIMENSIONS, shared.length); i++) {
            out.accept("topic of the shared words", shared[i]);
            out.accept("topic of the leftovers", onlyA[i] + onlyB[i]);
        }
    }

    private static void overlap(String what, List<String> first, List<String> second, ObjDoubleConsumer<String> out) {
        Set<String> a = new HashSet<>(first);
        Set<String> b = new HashSet<>(second);
        double shared = (double) a.stream().filter(b::contains).count();
        out.accept(what, shared);
        out.accept(what, a.size() - shared);
        out.accept(what, b.size() - shared);
        out.accept(what, shared / (a.size() + b.size() - shared + 1e-9));
    }

    private static List<String> letterTriples(Question question) {
        String letters = String.join("", question.words());
        return IntStream.rangeClosed(3, letters.length())
                .mapToObj(end -> letters.substring(end - 3, end))
                .toList();
    }

    private static List<String> numbers(Question question) {
        return question.words().stream()
                .filter(word -> word.chars().anyMatch(Character::isDigit))
                .toList();
    }

    private static List<String> find(Pattern pattern, Question question) {
        return pattern.matcher(question.text())
                .results()
                .map(found -> found.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static void order(Question a, Question b, ObjDoubleConsumer<String> out) {
        int common = commonSubsequence(a.stems(), b.stems());
        List<String> content = a.contentStems();
        out.accept("words in the same order", common / (b.words().size() + 1e-9));
        out.accept("words in the same order", a.words().size() - common);
        out.accept(
                "words out of order",
                (double) content.stream().filter(b.stems()::contains).count() - commonSubsequence(content, b.stems()));
        out.accept("same start", commonStart(a.stems(), b.stems()));
        out.accept("same end", commonStart(a.stems().reversed(), b.stems().reversed()));
        out.accept("difference in length", b.words().size() - a.words().size());
        out.accept(
                "negation",
                Collections.disjoint(a.words(), NEGATIONS) == Collections.disjoint(b.words(), NEGATIONS) ? 0 : 1);
        for (Question question : List.of(a, b)) {
            out.accept("length", question.words().size());
            out.accept("length", question.text().length());
            out.accept("sentences", (double)
                    question.text().chars().filter(c -> c == '?' || c == '.').count());
            out.accept(
                    "question word",
                    question.words().isEmpty()
                            ? -1
                            : OPENERS.indexOf(question.words().getFirst()));
        }
    }

    private static int commonStart(List<String> a, List<String> b) {
        return (int) IntStream.range(0, Math.min(a.size(), b.size()))
                .takeWhile(i -> a.get(i).equals(b.get(i)))
                .count();
    }

    private static int commonSubsequence(List<String> a, List<String> b) {
        int[][] longest = new int[a.size() + 1][b.size() + 1];
        for (int i = 0; i < a.size(); i++) {
            for (int j = 0; j < b.size(); j++) {
                longest[i + 1][j + 1] =
                        a.get(i).equals(b.get(j)) ? longest[i][j] + 1 : Math.max(longest[i][j + 1], longest[i + 1][j]);
            }
        }
        return longest[a.size()][b.size()];
    }

    private interface Pixels {
        float at(int mine, int theirs);
    }

    /** How well each of one question's words is matched in the other, with rare words counting most. */
    private void cover(String side, Question mine, Question theirs, Pixels image, ObjDoubleConsumer<String> out) {
        DoubleSummaryStatistics shared = new DoubleSummaryStatistics();
        DoubleSummaryStatistics left = new DoubleSummaryStatistics();
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        DoubleSummaryStatistics substitutes = new DoubleSummaryStatistics();
        double lastLeft = 0;
        String theirLetters = String.join("", theirs.words());
        for (int i = 0; i < mine.words().size(); i++) {
            String stem = mine.stems().get(i);
            if (theirs.stems().contains(stem) || (stem.length() > 3 && theirLetters.contains(stem))) {
                shared.accept(rarity(stem));
                continue;
            }
            double best = 0;
            double bestLeftover = 0;
            for (int j = 0; j < theirs.words().size(); j++) {
                best = Math.max(best, image.at(i, j));
                bestLeftover = mine.stems().contains(theirs.stems().get(j))
                        ? bestLeftover
                        : Math.max(bestLeftover, image.at(i, j));
            }
            left.accept(rarity(stem));
            gaps.accept(rarity(stem) * (1 - best));
            if (mine.isContent(i)) {
                substitutes.accept(bestLeftover);
                lastLeft = (i + 1.0) / mine.words().size();
            }
        }
        double all = shared.getSum() + left.getSum() + 1e-9;
        out.accept("rarity of the shared words", shared.getSum());
        out.accept("rarity of the shared words", Math.max(0, shared.getMax()));
        out.accept(side + ": rarity of the leftovers", left.getSum());
        out.accept(side + ": rarity of the leftovers", Math.max(0, left.getMax()));
        out.accept(side + ": share that is matched", shared.getSum() / all);
        out.accept(side + ": share that is matched", 1 - gaps.getSum() / all);
        out.accept(side + ": words with nothing like them", gaps.getSum());
        out.accept(side + ": words with nothing like them", Math.max(0, gaps.getMax()));
        out.accept(side + ": likeness of substitutes", substitutes.getAverage());
        out.accept(side + ": likeness of substitutes", Math.min(2, substitutes.getMin()));
        out.accept(side + ": likeness of substitutes", Math.max(-1, substitutes.getMax()));
        out.accept(side + ": place of the last leftover", lastLeft);
    }

    private float rarity(String stem) {
        return rarities.getOrDefault(stem, unseen);
    }

    /** The direction of some of a question's words, with rare ones counting most. */
    private float[] meaning(Question question, IntPredicate chosen) {
        float[] sum = new float[words.dimensions()];
        for (int i = 0; i < question.words().size(); i++) {
            if (chosen.test(i) && images.hasVector(question.words().get(i))) {
                float[] vector = words.unitVector(question.words().get(i));
                float weight = rarity(question.stems().get(i));
                for (int d = 0; d < sum.length; d++) {
                    sum[d] += weight * vector[d];
                }
            }
        }
        float length = (float) Math.sqrt(cosine(sum, sum)) + 1e-9f;
        for (int d = 0; d < sum.length; d++) {
            sum[d] /= length;
        }
        return sum;
    }

    /** For vectors of length 1 the cosine is the dot product. */
    private static double cosine(float[] a, float[] b) {
        double sum = 0;
        for (int d = 0; d < a.length; d++) {
            sum += a[d] * b[d];
        }
        return sum;
    }

    private record Saved(Map<String, Float> rarities) {}

    void save(ModelFile.Out out) {
        // The questions' tokenizer is saved, not the vectors' own, which is not needed and may be a lambda.
        Keys.ofWords(words.keys(), tokenizer).save(out, "keys.json");
        out.json("origin.json", words.origin());
        new VectorTable(words.keys().size(), i -> words.vector(words.keys().get(i))).save(out);
        out.json("rarities.json", new Saved(new TreeMap<>(rarities)));
    }

    static Alignment load(ModelFile.In in) {
        Keys keys = Keys.load(in, "keys.json", null);
        Tokenizer tokenizer = keys.tokenizer().orElseThrow();
        DenseSpace words =
                DenseSpace.of(keys.names(), tokenizer, VectorTable.load(in), in.json("origin.json", Origin.class));
        return new Alignment(
                words, tokenizer, in.json("rarities.json", Saved.class).rarities());
    }
}
