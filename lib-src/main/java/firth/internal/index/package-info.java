/** What Spaces look things up in: keys, their spellings, and sparse matrices. */
@NullMarked
package firth.internal.index;

import org.jspecify.annotations.NullMarked;
