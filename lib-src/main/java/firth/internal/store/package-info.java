/** Files that are written whole, and the archive that holds a saved model. */
@NullMarked
package firth.internal.store;

import org.jspecify.annotations.NullMarked;
