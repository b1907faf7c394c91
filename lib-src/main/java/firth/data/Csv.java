package firth.data;

import firth.core.FirthException;
import firth.internal.formats.CsvWriter;
import firth.internal.tables.Tabulation;
import java.nio.file.Path;

/**
 * Writes tables for spreadsheets.
 *
 * <pre>{@code
 * Csv.write(space.neighbors("river", 20), Path.of("neighbours.csv"));
 * }</pre>
 */
public final class Csv {
    private Csv() {}

    /**
     * Writes all rows of a table or a result, with all their digits.
     *
     * @param result a Tablesaw table, one of Firth's results, or a list of records
     * @param file where to write it; a name that ends in .tsv gets tabs, and one that ends in .gz or .zip is packed
     * @return the file
     * @throws FirthException if the result is no table, or the file cannot be written
     */
    public static Path write(Object result, Path file) {
        return CsvWriter.write(Tabulation.of(result), file);
    }
}
