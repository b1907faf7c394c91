package firth.notebook;

import firth.internal.tables.Tabulation;
import tech.tablesaw.api.Table;

/**
 * Makes a Tablesaw table of any result, to sort, filter, join or summarise.
 *
 * <pre>{@code
 * Table nearest = Tables.of(space.neighbors("actor", 20));
 * nearest.sortAscendingOn("Match")
 * }</pre>
 */
public final class Tables {
    private Tables() {}

    /**
     * Numbers come as number columns, and what is missing as missing. A value with an interval takes three columns,
     * such as "MRR", "MRR low" and "MRR high".
     *
     * @param result a ranking, an evaluation, a comparison, a model, or a list of records such as {@code List<Match>}
     * @return a new table, which you may change
     * @throws FirthException if the value is none of these
     */
    public static Table of(Object result) {
        return Tabulation.of(result);
    }
}
