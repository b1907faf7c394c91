package firth.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import firth.dense.DenseSpace;
import firth.internal.tables.TableText;
import firth.space.Match;
import firth.sparse.Terms;
import firth.text.Corpus;
import firth.text.Document;
import firth.text.Tokenizer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class DisplayTest {
    @Test
    void textStaysTextInATable() {
        String html =
                Html.table(TableText.of(Table.create("<b>", StringColumn.create("<i>", "<script>", "$5 or $10"))));
        assertTrue(html.contains("&lt;script&gt;") && html.contains("mathjax_ignore"));
        assertFalse(html.contains("<script>") || html.contains("<i>"));
    }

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
                Charts.bars("", "", List.of(new Match("a", 3))),
                Charts.heatMap("", new float[] {0}),
                Charts.surface("", new float[4]),
                Charts.map("", one, one.keys()))) {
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

    @Test
    void aFailedCheckSaysWhatWasExpectedAndThrowsNothing() {
        PrintStream before = System.err;
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        System.setErr(new PrintStream(errors, true, UTF_8));
        try {
            Check.that("right", List.of(1, 2), () -> new double[] {1.00001, 2}, "");
            assertEquals(0, errors.size());
            Check.that("wrong", 5, () -> 4, "Add one.");
            Check.that(
                    "unsolved",
                    5,
                    () -> {
                        throw new Unsolved();
                    },
                    "");
        } finally {
            System.setErr(before);
        }
        assertTrue(errors.toString(UTF_8).matches("(?s).*expected: 5.*got: +4.*Add one.*still to be done.*"));
    }
}
