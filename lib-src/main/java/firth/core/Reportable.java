package firth.core;

/** A result that can show itself as a table: in a notebook, in a terminal or in a spreadsheet. */
public interface Reportable {
    Report report();
}
