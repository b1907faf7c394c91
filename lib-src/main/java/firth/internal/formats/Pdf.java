package firth.internal.formats;

import firth.core.FirthException;
import firth.internal.runtime.Workers;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;

/** The text of a PDF, by way of the optional PDFBox, which guesses the paragraphs from gaps and indents. */
final class Pdf extends PDFTextStripper {
    /** A word that the typesetter broke, perhaps across pages. */
    private static final Pattern BROKEN_WORD = Pattern.compile("(?<=\\p{L})[-\u00ad‐] *[\\f\\n]\\s*(?=\\p{Ll})");

    private Pdf() {
        setLineSeparator("\f");
        setParagraphEnd("\n");
        setPageEnd("\n");
    }

    static Prose read(Input input) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(input.bytes())) {
            Prose prose = Prose.ofLines(
                    "", BROKEN_WORD.matcher(new Pdf().getText(pdf)).replaceAll(""));
            if (prose.text().isEmpty()) {
                throw new FirthException(input.name() + " has no text, so it is probably a scan. Put it through text"
                        + " recognition (OCR), or move it out of the folder.");
            }
            return prose;
        }
    }

    @Override
    protected void startPage(PDPage page) {
        Workers.stopIfInterrupted();
    }
}
