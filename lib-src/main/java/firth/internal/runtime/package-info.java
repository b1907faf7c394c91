/** Parallel work that can be stopped, and checks of the heap. */
@NullMarked
package firth.internal.runtime;

import org.jspecify.annotations.NullMarked;
