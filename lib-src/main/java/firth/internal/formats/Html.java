package firth.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import firth.core.FirthException;
import java.io.IOException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text that a browser shows of a web page, a line for each block. Nothing is fetched and no script is run. */
final class Html {
    private static final String UNSEEN = "script, style, template, noscript, iframe, title, datalist, rp, [hidden],"
            + " [style~=(?i)display\\s*:\\s*none|visibility\\s*:\\s*hidden]";

    private Html() {}

    static Prose read(Input input) {
        Document page = Jsoup.parse((input.hasNamedEncoding() ? input : asDeclared(input)).text());
        return visible(input, page, page.title());
    }

    private static Input asDeclared(Input input) {
        try {
            Document page = Jsoup.parse(input.stream(), null, "");
            if (page.selectFirst("meta[charset], meta[http-equiv][content*=charset]") == null) {
                return input;
            }
            // Browsers take Latin-1 to mean Windows-1252.
            return input.in(
                    page.charset().equals(ISO_8859_1)
                            ? "windows-1252"
                            : page.charset().name());
        } catch (IOException e) {
            throw FirthException.cannot("read", input.name(), e);
        }
    }

    static Prose visible(Input input, Document page, String title) {
        page.body().select(UNSEEN).remove();
        StringBuilder text = new StringBuilder();
        page.body().traverse(new NodeVisitor() {
            @Override
            public void head(Node node, int depth) {
                if (node instanceof TextNode words) {
                    // Only preformatted text marks its paragraphs with blank lines.
                    boolean preformatted = words.parentNameIs("pre");
                    text.append(words.getWholeText()
                            .replaceAll(preformatted ? "(?<![\\r\\n])\\r?\\n(?![\\r\\n])" : "\\R", " "));
                }
                tail(node, depth);
            }

            @Override
            public void tail(Node node, int depth) {
                if (node instanceof Element element) {
                    text.append(separator(element));
                }
            }
        });
        Prose prose = Prose.ofLines(title, text.toString());
        if (prose.text().isEmpty()) {
            throw new FirthException(input.name() + " has no text that a reader would see. Move it out of the folder.");
        }
        return prose;
    }

    private static String separator(Element element) {
        return switch (element.normalName()) {
            case "br", "td", "th", "option", "button", "rt", "img" -> " ";
            case "ins", "del" -> "";
            case "summary", "legend" -> "\n";
            default -> element.isBlock() ? "\n" : "";
        };
    }
}
