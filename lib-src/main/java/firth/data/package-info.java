/** The course's datasets, and readers and writers of your own files. */
@NullMarked
package firth.data;

import org.jspecify.annotations.NullMarked;
