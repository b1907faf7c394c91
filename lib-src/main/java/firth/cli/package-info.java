/** The commands behind the launcher. */
@NullMarked
package firth.cli;

import org.jspecify.annotations.NullMarked;
