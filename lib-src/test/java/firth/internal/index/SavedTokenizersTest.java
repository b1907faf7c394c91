package firth.internal.index;

import static firth.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import firth.text.Tokenizer;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedTokenizersTest {
    @Test
    void aModelFromTheFirstReleaseKeepsItsWordRules() {
        String text = "L’homme, Straße 北京大学 Caes(ar) İz";
        assertEquals(
                List.of("l'homme", "straße", "北京大学", "caes", "ar", "i\u0307z"),
                SavedTokenizers.restore("words", null).tokenize(text));
        assertEquals(
                List.of("l", "homme", "straße", "北京大学", "ces", "ar", "iz"),
                SavedTokenizers.restore("latin", Tokenizer.latin()).tokenize(text));
        assertEquals(
                "i\u0307z",
                SavedTokenizers.restore("whitespace", null).tokenize(text).getLast());
    }

    @Test
    void aNewModelGetsTodaysRules() {
        assertEquals(Tokenizer.words(), SavedTokenizers.restore(SavedTokenizers.nameOf(Tokenizer.words()), null));
        assertRefused(() -> SavedTokenizers.restore("words 2", Tokenizer.latin()), "Tokenizer.words()");
    }
}
