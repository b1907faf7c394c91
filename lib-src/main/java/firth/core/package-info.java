/** The error type, progress, stoppable parallel work, tables of results, and files that are written whole. */
@NullMarked
package firth.core;

import org.jspecify.annotations.NullMarked;
