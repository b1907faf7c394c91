package firth.space;

import java.util.List;
import java.util.stream.DoubleStream;

/** A Space with a key for each letter, in which every query gives the same scores. */
record Scores(List<String> keys, List<Double> scores) implements Space {
    static Scores of(String letters, double... scores) {
        return new Scores(
                letters.chars().mapToObj(Character::toString).toList(),
                DoubleStream.of(scores).boxed().toList());
    }

    @Override
    public double similarity(String first, String second) {
        return scores.get(require(second));
    }
}
