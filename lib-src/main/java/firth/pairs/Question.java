package firth.pairs;

import firth.text.Stems;
import firth.text.Tokenizer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A question cut up in the ways that the features need. */
record Question(String text, List<String> words, List<String> stems) {
    /** Only so many words are compared, because the work grows with the product of two lengths. */
    private static final int MOST_WORDS = 200;

    static Question of(String text, Tokenizer tokenizer) {
        List<String> words = tokenizer.tokenize(text).stream().limit(MOST_WORDS).toList();
        return new Question(text, words, words.stream().map(Stems::english).toList());
    }

    /** A pair's two questions, the shorter first. Features see them only in this order, so swapping changes nothing. */
    static List<Question> inOrder(Pair pair, Tokenizer tokenizer) {
        return Stream.of(of(pair.first(), tokenizer), of(pair.second(), tokenizer))
                .sorted(Comparator.comparingInt((Question q) -> q.words().size())
                        .thenComparing(Question::text))
                .toList();
    }

    boolean isContent(int position) {
        return !StopWords.ENGLISH.contains(words.get(position));
    }

    List<String> contentStems() {
        return IntStream.range(0, words.size())
                .filter(this::isContent)
                .mapToObj(stems::get)
                .toList();
    }

    /** Each run of this many stems. */
    List<String> phrases(int length) {
        return IntStream.rangeClosed(length, stems.size())
                .mapToObj(end -> String.join(" ", stems.subList(end - length, end)))
                .toList();
    }
}
