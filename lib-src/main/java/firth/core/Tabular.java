package firth.core;

import tech.tablesaw.api.Table;

/** A result that is a table. A notebook shows it as one, and {@code Tables.of(result)} hands it to you. */
public interface Tabular {
    /** A new Tablesaw table. Changing it leaves the result as it was. */
    Table toTable();
}
