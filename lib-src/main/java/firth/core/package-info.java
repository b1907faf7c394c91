/** Firth's error type, progress, random samples, and results that are tables. */
@NullMarked
package firth.core;

import org.jspecify.annotations.NullMarked;
