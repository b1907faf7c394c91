package firth.space;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import firth.Fixtures;
import firth.sparse.Contexts;
import firth.sparse.SparseSpace;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SpaceTest {
    private static final SparseSpace WORDS = Contexts.bag(2).count(Fixtures.ENCYCLOPEDIA, 200);

    @Test
    void aKeyIsFoundAsTheTokenizerFoldsIt() {
        assertEquals(WORDS.neighbors("actor", 5), WORDS.neighbors("Actor", 5));
        assertFalse(WORDS.neighbors("Actor", 999).keys().contains("actor"));
    }

    @Test
    void anUnknownKeyGetsCloseSpellings() {
        assertRefused(() -> WORDS.neighbors("actr", 5), "\"actr\"", "actor");
    }

    @Property(seed = "1", tries = 200)
    void aRankingIsAStableSort(
            @ForAll @Size(max = 300) List<@IntRange(max = 9) Integer> scores, @ForAll @IntRange(max = 200) int count) {
        List<String> sorted = IntStream.range(0, scores.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -scores.get(i)))
                .limit(count)
                .map(String::valueOf)
                .toList();
        assertEquals(
                sorted,
                Ranking.top("", scores.stream().mapToDouble(s -> s).toArray(), count, String::valueOf, key -> key)
                        .keys());
    }

    @Test
    void theEndsOfABlendRankAsItsParts() {
        SparseSpace other = WORDS.ppmi();
        assertEquals(
                WORDS.neighbors("actor", 5).keys(),
                Spaces.blend(WORDS, other, 0).neighbors("actor", 5).keys());
        assertEquals(
                other.neighbors("actor", 5).keys(),
                Spaces.blend(WORDS, other, 1).neighbors("actor", 5).keys());
    }
}
