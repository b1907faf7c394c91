/** The catalogue of datasets, their downloads and checksums, and the practice set. */
@NullMarked
package firth.internal.fetch;

import org.jspecify.annotations.NullMarked;
