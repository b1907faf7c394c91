package firth.internal.formats;

import static firth.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeiTest {
    private static List<Tei> read(String xml) {
        return Tei.read(new Input("a.xml", xml.getBytes(UTF_8), null));
    }

    private static String text(String body) {
        return read("<!DOCTYPE TEI SYSTEM 'absent.dtd' [<!ENTITY % iso SYSTEM 'absent.ent'> %iso; %Own;]><TEI><teiHeader>&own;</teiHeader><text><body>"
                        + body + "</body></text></TEI>")
                .getFirst()
                .text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <w>arma</w><pc>,</pc><w>uirum</w><w join='left'>que</w><w>cano</w> | arma, uirumque cano
        farewell<stage>exit</stage>alas<note>no</note>so | farewell exit alas so
        <hi>I</hi>n pr<del>x</del>in<supplied>cipio</supplied> | In principio
        <opener>Sir</opener><list><item>a</item><item>b</item></list><quote>c</quote> | Sir/a/b/c
        <p>one</p> <p>two</p> | one/two
        a <app><rdg>big</rdg><rdg>bag</rdg></app> dog | a big dog
        a <app><rdg>bag</rdg><rdgGrp><lem>big</lem></rdgGrp></app> dog | a big dog
        a <app><lem/><rdg>bag</rdg></app> big<app from='#a'><rdg>bag</rdg></app> dog | a big dog
        mira-<lb break='no'/>bilis mira¬ <pb break='no'/><fw>3</fw><lb/>bilis | mirabilis mirabilis
        <abbr>dns</abbr><expan>dominus</expan> <expan>deus</expan> <abbr>ds</abbr> est | dominus deus est
        <expan><abbr>imp</abbr><ex>erator</ex></expan> <abbr>M.<expan>Marcus</expan></abbr> | imperator Marcus
        <abbr>Dr</abbr> <expan>Smith</expan> <sic>teh</sic><corr>the</corr> | Dr Smith the
        C&aelig;sar &mdash; dux | Cæsar — dux
        """)
    void theReadingTextIsKept(String body, String expected) {
        assertEquals(expected.replace('/', '\n'), text(body));
    }

    @Test
    void anUnknownEntityInTheTextIsNamed() {
        assertRefused(() -> text("<p>&mine;</p>"), "a.xml", "&mine;");
    }

    @Test
    void aCorpusHasATextForEachTeiAndAnAuthorIsAName() {
        String tei =
                "<TEI><teiHeader><fileDesc><titleStmt><title>T</title><author><forename>Ann</forename><surname>Lee</surname><idno>12</idno></author></titleStmt></fileDesc></teiHeader><text><front><p>pre</p></front><body><p>%s</p></body></text></TEI>";
        assertEquals(
                List.of(
                        new Tei("T", "Ann Lee", "", "pre\na", List.of(), List.of()),
                        new Tei("T", "Ann Lee", "", "pre\nb", List.of(), List.of())),
                read("<teiCorpus><teiHeader/>" + tei.replace("%s", "a") + tei.replace("%s", "b") + "</teiCorpus>"));
        assertEquals(List.of(), read("<svg><text>label</text></svg>"));
    }
}
