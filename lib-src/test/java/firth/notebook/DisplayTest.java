package firth.notebook;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.dense.DenseSpace;
import firth.space.Match;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class DisplayTest {

    @Test
    void sharedWordsAreMarkedAndOnlyWebLinksAreFollowed() {
        List<Document> documents = List.of(
                new Document("a", "<u>", "Aeternus <s>", Map.of("link", "javascript:x")),
                new Document("b", "", "eternus", Map.of("link", "https://example.org/b")));
        Corpus corpus = Corpus.of(documents, Tokenizer.latin());
        String html = SideBySide.of(corpus, Terms.of(corpus).tfIdf(), "a", "b").html();
        assertTrue(
                html.contains(">Aeternus</mark> &lt;s&gt;") && html.contains("href=\"https://example.org/b\""), html);
        assertFalse(html.contains("javascript") || html.contains("<u>"));
    }

    @Test
    void wordsThatMostDocumentsHaveLinkNothing() {
        List<String> texts = new ArrayList<>(List.of("et et et angelus", "et et angelus"));
        texts.addAll(Collections.nCopies(20, "et lex"));
        Corpus corpus = Corpus.of(Document.numbered(texts), Tokenizer.latin());
        assertTrue(SideBySide.of(corpus, Terms.of(corpus).tfIdf(), "1", "2")
                .toString()
                .endsWith("words: angelus"));
    }

    @Test
    void onePointAndEqualValuesAreDrawnInColour() throws IOException {
        DenseSpace one = DenseSpace.of(Map.of("a", new float[] {1}));
        for (Picture picture : List.of(
                Picture.of(Charts.lines("", "x", "y", Map.of("one", List.of(1)))),
                Picture.of(Charts.lines("", "x", "y", Map.of("flat", List.of(2, 2, 2)))),
                Picture.of(Charts.bars("", "", List.of(new Match("a", 3)))),
                Picture.of(Charts.heatMap("", new float[] {0})),
                Charts.surface("", new float[4]),
                Picture.of(Charts.map("", one, one.keys())))) {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.png()));
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            assertTrue(
                    Arrays.stream(pixels)
                                    .filter(rgb -> (rgb & 255) != (rgb >> 16 & 255))
                                    .count()
                            > 20,
                    picture::toString);
        }
    }
}
