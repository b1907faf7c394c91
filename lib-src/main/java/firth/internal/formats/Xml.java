package firth.internal.formats;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import firth.core.FirthException;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** Streams XML. It never fetches anything that a file refers to. */
final class Xml {
    /** Takes what it needs from a stream of XML events. */
    interface Parser<T> {
        T parse(XMLStreamReader xml) throws XMLStreamException;
    }

    private static final XMLInputFactory FACTORY = new WstxInputFactory();

    static {
        FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        FACTORY.setXMLResolver((_, _, _, _) -> InputStream.nullInputStream()); // an external DTD reads as empty
        FACTORY.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        FACTORY.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, 500);
        FACTORY.setProperty(WstxInputProperties.P_MAX_ENTITY_DEPTH, 10);
        FACTORY.setProperty(WstxInputProperties.P_MAX_ENTITY_COUNT, 1_000_000);
    }

    private Xml() {}

    static <T> T read(Input input, Parser<T> parser) {
        try {
            XMLStreamReader xml = FACTORY.createXMLStreamReader(new ByteArrayInputStream(input.bytes()));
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
                            + " Mend it in an XML editor.",
                    e);
        }
    }

    /** The current element's attribute, in any namespace, or "". */
    static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
