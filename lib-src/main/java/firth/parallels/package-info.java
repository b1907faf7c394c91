/** The strongest way that Firth has to find similar documents. */
@NullMarked
package firth.parallels;

import org.jspecify.annotations.NullMarked;
