/** What a notebook shows: tables, charts, the progress bar and the checks of exercises. */
@NullMarked
package firth.notebook;

import org.jspecify.annotations.NullMarked;
