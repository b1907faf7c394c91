/** Rows of floats: their layout, the arithmetic on them, and the search for the nearest. */
@NullMarked
package firth.internal.simd;

import org.jspecify.annotations.NullMarked;
