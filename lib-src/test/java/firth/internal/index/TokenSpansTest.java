package firth.internal.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.text.Tokenizer;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class TokenSpansTest {
    private static List<String> stretches(String text, Tokenizer tokenizer) {
        TokenSpans spans = TokenSpans.of(text, tokenizer);
        assertEquals(tokenizer.tokenize(text), spans.tokens());
        return IntStream.range(0, spans.size())
                .mapToObj(i -> text.substring(spans.start(i), spans.end(i)))
                .toList();
    }

    @Test
    void findsTheCharactersOfFoldedTokens() {
        assertEquals(
                List.of("Vita", "æterna", "est", "Caes(ar"),
                stretches("«Vita,æterna»\u00a0est. 12 Caes(ar)", Tokenizer.latin()));
        assertEquals(List.of("L", "homme", "公园", "散步"), stretches("L'homme 公园散步。", Tokenizer.words()));
    }

    @Test
    void followsTokenizersThatLookPastSpaces() {
        assertEquals(
                List.of("a b", "c d"),
                stretches("a b\nc d", text -> text.lines().toList()));
        Tokenizer pairs = text -> {
            List<String> words = Tokenizer.words().tokenize(text);
            return IntStream.range(1, words.size())
                    .mapToObj(i -> words.get(i - 1) + " " + words.get(i))
                    .toList();
        };
        assertEquals(List.of("One two", "two three", "three, four"), stretches("One two three, four", pairs));
    }

    @Property(tries = 300)
    void builtInTokensStayInOrder(
            @ForAll @Chars({'a', 'e', 'V', 'é', '\u0301', ' ', '\n', '\'', '[', '-', '1', '园', 'ß', '\u00a0'})
                    String text) {
        for (Tokenizer tokenizer : List.of(Tokenizer.words(), Tokenizer.latin(), Tokenizer.whitespace())) {
            TokenSpans spans = TokenSpans.of(text, tokenizer);
            assertEquals(tokenizer.tokenize(text), spans.tokens());
            for (int i = 0; i < spans.size(); i++) {
                assertTrue(spans.start(i) <= spans.end(i) && (i == 0 || spans.end(i - 1) <= spans.start(i)));
            }
        }
    }
}
