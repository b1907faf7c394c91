package firth.internal.formats;

import firth.internal.runtime.Heap;
import it.unimi.dsi.fastutil.chars.CharArrays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/** What one TEI file holds: its header's title and author, its language, and the reading text of its body. */
public record Tei(String title, String author, String language, String text, List<Division> divisions) {
    /** A {@code div} directly inside the body's outer {@code div}: in scholastic works, an article. */
    public record Division(String id, List<String> headings, String text) {}

    /** The editor's apparatus, and readings that the editor rejected. */
    private static final Set<String> NOT_TEXT =
            Set.of("head", "note", "bibl", "rdg", "rdgGrp", "witDetail", "del", "fw", "figure", "desc", "surplus");

    private static final Set<String> BLOCKS = Set.of("p", "lg", "l", "ab");
    private static final Set<String> BREAKS = Set.of("lb", "pb", "cb");
    private static final Set<String> PREFERRED = Set.of("corr", "reg", "expan");

    public static Tei read(Input input) {
        return Xml.read(input, xml -> new Walk(xml).file());
    }

    /** Descends through the elements. Each method starts on an opening tag and ends on its closing tag. */
    private static final class Walk {
        private final XMLStreamReader xml;
        private final List<Division> divisions = new ArrayList<>();
        private final Map<String, String> header = new HashMap<>();
        private final List<String> headings = new ArrayList<>();
        private char[] text = new char[1 << 12];
        private int length;
        private boolean joining;

        Walk(XMLStreamReader xml) {
            this.xml = xml;
        }

        Tei file() throws XMLStreamException {
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    switch (xml.getLocalName()) {
                        case "title", "author" -> header.putIfAbsent(xml.getLocalName(), aside());
                        case "text" -> header.putIfAbsent("language", Xml.attribute(xml, "lang"));
                        case "body" -> children(0, false);
                        case "sourceDesc", "front", "back" -> skip();
                        default -> {}
                    }
                }
            }
            return new Tei(field("title"), field("author"), field("language"), since(0), divisions);
        }

        private String field(String name) {
            return header.getOrDefault(name, "");
        }

        /** {@code depth} counts enclosing divs. Characters are text only {@code inBlock}, such as a paragraph. */
        private void children(int depth, boolean inBlock) throws XMLStreamException {
            for (int event; (event = xml.next()) != XMLStreamConstants.END_ELEMENT; ) {
                if (event == XMLStreamConstants.START_ELEMENT) {
                    element(depth, inBlock);
                } else if (inBlock && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                    append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                }
            }
        }

        private void element(int depth, boolean inBlock) throws XMLStreamException {
            String name = xml.getLocalName();
            if (BREAKS.contains(name)) {
                lineBreak(Xml.attribute(xml, "break").equals("no"));
                skip();
            } else if (name.equals("head") && depth == 2) {
                headings.add(aside());
            } else if (NOT_TEXT.contains(name)) {
                skip();
            } else if (name.equals("div") && depth == 1) {
                division();
            } else if (name.equals("choice")) {
                choice(depth, inBlock);
            } else if (BLOCKS.contains(name)) {
                space();
                children(depth, true);
                joining = false;
                space();
            } else {
                children(name.equals("div") ? depth + 1 : depth, inBlock);
            }
        }

        private void division() throws XMLStreamException {
            String id = Xml.attribute(xml, "id");
            int start = length;
            headings.clear();
            children(2, false);
            divisions.add(new Division(id, List.copyOf(headings), since(start)));
        }

        /** Keeps the corrected, regularised or expanded reading, or else the first. */
        private void choice(int depth, boolean inBlock) throws XMLStreamException {
            int start = length;
            for (int event; (event = xml.next()) != XMLStreamConstants.END_ELEMENT; ) {
                if (event == XMLStreamConstants.START_ELEMENT) {
                    if (PREFERRED.contains(xml.getLocalName()) || length <= start) {
                        length = Math.min(length, start);
                        children(depth, inBlock);
                    } else {
                        skip();
                    }
                }
            }
        }

        private void lineBreak(boolean insideWord) {
            if (insideWord) {
                length -= length > 0 && text[length - 1] == ' ' ? 1 : 0;
                joining = true;
            } else {
                space();
            }
        }

        private void space() {
            append(new char[] {' '}, 0, 1);
        }

        /** Appends characters, with each run of white space as one space, or as none in the middle of a word. */
        @SuppressWarnings("ShortCircuitBoolean") // a branch at each space would be mispredicted
        private void append(char[] characters, int from, int count) {
            if (length + count > text.length) {
                Heap.require(4L * (length + count), "This XML file's text", "Split the file");
                text = CharArrays.grow(text, length + count);
            }
            char[] out = text;
            int end = length;
            boolean afterSpace = joining || end == 0 || out[end - 1] == ' ';
            for (int i = from; i < from + count; i++) {
                char c = characters[i];
                boolean isSpace = c <= ' ';
                out[end] = (char) Math.max(c, ' ');
                end += isSpace & afterSpace ? 0 : 1;
                afterSpace = isSpace;
            }
            joining &= end == length;
            length = end;
        }

        /** Reads an element's text without adding it to the body's. */
        private String aside() throws XMLStreamException {
            int start = length;
            children(3, true);
            String aside = since(start);
            length = Math.min(length, start);
            return aside;
        }

        private String since(int start) {
            return new String(text, Math.min(start, length), Math.max(0, length - start)).strip();
        }

        private void skip() throws XMLStreamException {
            ((XMLStreamReader2) xml).skipElement();
        }
    }
}
