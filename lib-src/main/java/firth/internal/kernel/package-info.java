/** What Firth adds to the IJava kernel: a stop button that works, plain errors, kept variables and help. */
@NullMarked
package firth.internal.kernel;

import org.jspecify.annotations.NullMarked;
