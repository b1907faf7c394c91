package firth.internal.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One TEI element: its header's title and author, its language, and its reading text. */
record Tei(String title, String author, String language, String text, List<Division> divisions, List<Quote> quotes) {
    /** A {@code div} directly inside the body's outer {@code div}: in scholastic works, an article. */
    record Division(String id, List<String> headings, String text, List<Quote> quotes) {}

    /** A {@code quote} that names its source. It starts about here in the text of its element. */
    record Quote(String source, int start, String text) {}

    private static final Set<String> ROOTS = Set.of("TEI", "TEI.2", "teiCorpus", "teiCorpus.2");

    /** One for a TEI file, several for a teiCorpus, and none for other XML. */
    static List<Tei> read(Input input) {
        return Xml.read(input, xml -> {
            List<Tei> texts = new ArrayList<>();
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT && ROOTS.contains(xml.getLocalName())) {
                    collect(xml, texts);
                }
            }
            return texts;
        });
    }

    private static void collect(XMLStreamReader xml, List<Tei> texts) throws XMLStreamException {
        Map<String, String> header = new HashMap<>();
        while (Xml.nextChild(xml)) {
            if (ROOTS.contains(xml.getLocalName())) {
                collect(xml, texts);
            } else if (xml.getLocalName().equals("teiHeader")) {
                header(xml, header);
            } else if (xml.getLocalName().equals("text")) {
                String language = Xml.attribute(xml, "lang");
                TeiWalk walk = new TeiWalk(xml);
                String text = walk.text();
                texts.add(new Tei(
                        header.getOrDefault("title", ""),
                        header.getOrDefault("author", ""),
                        language,
                        text,
                        walk.divisions(),
                        walk.quotesSince(0, 0)));
            } else {
                Xml.skip(xml);
            }
        }
    }

    private static void header(XMLStreamReader xml, Map<String, String> header) throws XMLStreamException {
        while (Xml.nextChild(xml)) {
            String name = xml.getLocalName();
            switch (name) {
                case "fileDesc", "titleStmt" -> header(xml, header);
                case "title", "author" -> header.putIfAbsent(name, new TeiWalk(xml).name());
                default -> Xml.skip(xml);
            }
        }
    }
}
