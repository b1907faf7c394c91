package firth.data;

import firth.core.FirthException;
import firth.internal.formats.Column;
import firth.internal.formats.Documents;
import firth.internal.formats.TextTable;
import firth.text.Document;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads your own documents: plain text, tables (CSV, TSV, Excel, JSON), TEI, HTML, Word, PDF, or a folder or zip of
 * these.
 *
 * <pre>{@code
 * List<Document> letters = Texts.read(Path.of("letters"));
 * List<Document> passages = Texts.paragraphs(Path.of("book.txt"));
 * List<Document> papers = Texts.column("abstract").id("doi").from(Path.of("papers.xlsx"));
 * }</pre>
 */
public final class Texts {
    private static final Texts USUAL = new Texts(TextTable.USUAL);

    private final TextTable table;

    private Texts(TextTable table) {
        this.table = table;
    }

    /**
     * Reads documents. In a text file each line is one, with its line number as id. In a folder each file is one, with
     * its name as id. In a table each row is one, from the columns text, id and title; the others become metadata.
     *
     * <p>With no id column, the first text is "1", although a spreadsheet shows it in row 2. For the spreadsheet's own
     * numbers, use {@code Texts.reader().sheetRows().from(path)}.
     *
     * @param path a file or a folder
     * @throws FirthException if there is no text, or a file is damaged or in an unknown format
     */
    public static List<Document> read(Path path) {
        return USUAL.from(path);
    }

    /**
     * Reads documents whose encoding you know, where the guess is wrong.
     *
     * @param path a file or a folder
     * @param encoding such as "windows-1252" or "UTF-8"
     * @throws FirthException as {@link #read(Path)} does, or if a file is not in this encoding
     */
    public static List<Document> read(Path path, String encoding) {
        return USUAL.from(path, encoding);
    }

    /**
     * Makes a document of each paragraph. In plain text, blank lines part the paragraphs, and wrapped lines are joined.
     * The ids are 1, 2, 3 for a single text file, and otherwise like "chapter3:1".
     *
     * @param path a file or a folder
     * @throws FirthException as {@link #read(Path)} does
     */
    public static List<Document> paragraphs(Path path) {
        return paragraphs(path, "");
    }

    /**
     * Makes a document of each paragraph of files whose encoding you know.
     *
     * @param path a file or a folder
     * @param encoding such as "windows-1252" or "UTF-8"
     * @throws FirthException as {@link #read(Path)} does, or if a file is not in this encoding
     */
    public static List<Document> paragraphs(Path path, String encoding) {
        return new Documents(TextTable.USUAL, encoding, true).read(path);
    }

    /** Starts from the usual columns, as in {@code Texts.reader().id("doi").from(path)}. */
    public static Texts reader() {
        return USUAL;
    }

    /**
     * Chooses the column of texts, as in {@code Texts.column("abstract").id("doi").from(path)}.
     *
     * @param text its heading; case, spaces and punctuation do not matter
     */
    public static Texts column(String text) {
        return new Texts(new TextTable(Column.required(text), USUAL.table.id(), USUAL.table.title(), false));
    }

    /**
     * Chooses the column of ids.
     *
     * @param column its heading
     */
    public Texts id(String column) {
        return new Texts(new TextTable(table.text(), Column.required(column), table.title(), table.sheetRows()));
    }

    /**
     * Chooses the column of titles.
     *
     * @param column its heading
     */
    public Texts title(String column) {
        return new Texts(new TextTable(table.text(), table.id(), Column.required(column), table.sheetRows()));
    }

    /** Numbers a table that has no id column as a spreadsheet does: the text under a header in row 1 has the id "2". */
    public Texts sheetRows() {
        return new Texts(new TextTable(table.text(), table.id(), table.title(), true));
    }

    /**
     * Reads documents as {@link #read(Path)} does, with the choices made so far.
     *
     * @param path a file or a folder
     * @throws FirthException also if a table lacks a chosen column
     */
    public List<Document> from(Path path) {
        return from(path, "");
    }

    /**
     * Reads documents whose encoding you know, with the choices made so far.
     *
     * @param path a file or a folder
     * @param encoding such as "windows-1252" or "UTF-8"
     * @throws FirthException also if a file is not in this encoding
     */
    public List<Document> from(Path path, String encoding) {
        return new Documents(table, encoding, false).read(path);
    }
}
