package firth.internal.formats;

import firth.core.FirthException;
import firth.internal.runtime.Workers;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** The kinds of file that can be read. A file of any other kind is never taken for prose. */
public enum Format {
    TEXT,
    DELIMITED,
    JSON,
    WORKBOOK,
    TEI,
    HTML,
    WORD,
    PDF,
    UNKNOWN;

    private static final Pattern HTML_START =
            Pattern.compile("(?is)(<\\?xml[^>]*>\\s*)?<(!doctype html|html|head|body)\\b");
    private static final Pattern XML_START = Pattern.compile("<(\\?xml|!DOCTYPE|TEI|teiCorpus)\\b");
    private static final Pattern JSON_START = Pattern.compile("(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:");
    private static final Pattern OTHER_START = Pattern.compile("\\{\\\\rtf|%!PS|\\\\documentclass|PK\\x03\\x04");

    /** By the name's ending. A file that is named as plain text or CSV may still start like something else. */
    public static Format of(Input input) {
        return switch (input.ending()) {
            case "", "txt", "text", "md", "markdown" -> byStart(input, TEXT);
            case "csv", "tsv", "tab", "psv" -> byStart(input, DELIMITED);
            case "json", "jsonl", "ndjson" -> JSON;
            case "xlsx", "xlsm" -> WORKBOOK;
            case "xml", "tei" -> TEI;
            case "html", "htm", "xhtml" -> HTML;
            case "docx" -> WORD;
            case "pdf" -> PDF;
            default -> input.hasNamedEncoding() ? byStart(input, TEXT) : UNKNOWN;
        };
    }

    private static Format byStart(Input input, Format otherwise) {
        String start = input.start(1000)
                .replace("\0", "") // as in UTF-16
                .replaceFirst("^[ï»¿ÿþ\\s]+", ""); // byte-order marks
        if (start.startsWith("%PDF-")) {
            return PDF;
        } else if (HTML_START.matcher(start).lookingAt()) {
            return HTML;
        } else if (XML_START.matcher(start).lookingAt()) {
            return TEI;
        } else if (JSON_START.matcher(start).lookingAt()) {
            return JSON;
        }
        return OTHER_START.matcher(start).lookingAt() ? UNKNOWN : otherwise;
    }

    static FirthException unknown(Input input) {
        return new FirthException(input.name() + " is in no format that Firth reads. Save it as text (.txt, .md), a"
                + " table (CSV, TSV, .xlsx, JSON), TEI, HTML, .docx or PDF, or move it out of the folder. If it is"
                + " plain text already, say so by naming its encoding: read(path, \"UTF-8\").");
    }

    /** Runs another project's parser, which may be absent, and may answer a damaged file with any exception. */
    static <T> T withLibrary(Input input, String kind, String dependency, IOSupplier<T> parser) {
        try {
            return parser.get();
        } catch (NoClassDefFoundError e) {
            throw new FirthException(
                    "Reading " + input.name() + " needs a library. Add the dependency " + dependency
                            + " to your project.",
                    e);
        } catch (FirthException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            Workers.stopIfInterrupted();
            throw new FirthException(
                    input.name() + " cannot be read as " + kind + " (" + e.getMessage() + "). It may be damaged, or"
                            + " have a password. Open it and save a new copy, or save it as text or CSV.",
                    e);
        }
    }
}
