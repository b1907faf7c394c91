package firth.internal.formats;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxParsingException;
import com.ctc.wstx.stax.WstxInputFactory;
import firth.core.FirthException;
import java.io.CharConversionException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLResolver;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jsoup.nodes.Entities;

/** Streams XML. It never fetches anything that a file refers to. */
final class Xml {
    /** Takes what it needs from a stream of XML events. */
    interface Parser<T> {
        T parse(XMLStreamReader xml) throws XMLStreamException;
    }

    private static final String UNKNOWN_ENTITY = "unknown-entity";
    private static final XMLInputFactory FACTORY = new WstxInputFactory();

    static {
        FACTORY.setProperty(
                WstxInputProperties.P_DTD_RESOLVER, (XMLResolver) (_, _, _, _) -> InputStream.nullInputStream());
        FACTORY.setProperty(WstxInputProperties.P_ENTITY_RESOLVER, (XMLResolver) (_, _, _, name) -> unknown(name));
        FACTORY.setProperty(
                WstxInputProperties.P_UNDECLARED_ENTITY_RESOLVER, (XMLResolver) (_, _, _, name) -> undeclared(name));
        FACTORY.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        FACTORY.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, 500);
        FACTORY.setProperty(WstxInputProperties.P_MAX_ENTITY_DEPTH, 10);
        FACTORY.setProperty(WstxInputProperties.P_MAX_ENTITY_COUNT, 1_000_000);
    }

    private Xml() {}

    /** A DTD that is not at hand usually declares the ISO entities, which HTML has too. */
    private static String undeclared(String name) {
        String characters = Entities.getByName(name);
        return characters.isEmpty()
                ? unknown(name)
                : characters.codePoints().mapToObj(c -> "&#" + c + ";").collect(Collectors.joining());
    }

    /** Leaves a mark, which is an error only in text that is kept. Headers are full of a project's own entities. */
    private static String unknown(String name) {
        return "<?" + UNKNOWN_ENTITY + " " + name + "?>";
    }

    static void requireKnownEntity(XMLStreamReader xml) throws XMLStreamException {
        if (xml.getEventType() == XMLStreamConstants.PROCESSING_INSTRUCTION
                && xml.getPITarget().equals(UNKNOWN_ENTITY)) {
            throw new WstxParsingException(
                    "The entity &" + xml.getPIData() + "; is undeclared or external, and no other file is read",
                    xml.getLocation());
        }
    }

    /** Moves to the current element's next child, or else to its closing tag. */
    static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        int event = xml.next();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
            event = xml.next();
        }
        return event == XMLStreamConstants.START_ELEMENT;
    }

    static void skip(XMLStreamReader xml) throws XMLStreamException {
        ((XMLStreamReader2) xml).skipElement();
    }

    static <T> T read(Input input, Parser<T> parser) {
        try {
            XMLStreamReader xml = input.hasNamedEncoding()
                    ? FACTORY.createXMLStreamReader(new StringReader(input.text()))
                    : FACTORY.createXMLStreamReader(input.stream());
            try {
                return parser.parse(xml);
            } finally {
                xml.close();
            }
        } catch (XMLStreamException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNumber();
            String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new FirthException(
                    input.name() + line + ": this XML cannot be read. " + reason.replaceFirst("\\.?$", ".")
                            + (e.getCause() instanceof CharConversionException
                                    ? " " + Input.NAME_IT
                                    : " Mend it in an XML editor."),
                    e);
        }
    }

    /** The current element's attribute, in any namespace, or "". */
    static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
