/** Builds Tablesaw tables from results, and lays them out as text. */
@NullMarked
package firth.internal.tables;

import org.jspecify.annotations.NullMarked;
