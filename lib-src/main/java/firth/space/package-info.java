/** The one interface that every method implements, with rankings, blends and maps. */
@NullMarked
package firth.space;

import org.jspecify.annotations.NullMarked;
