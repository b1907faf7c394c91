/** Readers of file formats: archives, tables, TEI, prose and vectors. */
@NullMarked
package firth.internal.formats;

import org.jspecify.annotations.NullMarked;
