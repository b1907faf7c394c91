package firth.internal.formats;

import java.io.IOException;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.zwobble.mammoth.DocumentConverter;

/** The text of a .docx file, by way of the optional Mammoth: its body, tables and notes, with changes accepted. */
final class Word {
    private Word() {}

    static Prose read(Input input) throws IOException {
        DocumentConverter converter =
                new DocumentConverter().disableEmbeddedStyleMap().imageConverter(_ -> Map.of());
        Document page = Jsoup.parse(converter.convertToHtml(input.stream()).getValue());
        page.select("a[href^=#footnote-], a[href^=#endnote-]").remove(); // the links between a note and its mark
        return Html.visible(input, page, "");
    }
}
