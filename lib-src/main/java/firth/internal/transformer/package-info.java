/** Finds a pretrained transformer's files, and runs it on ONNX Runtime. */
@NullMarked
package firth.internal.transformer;

import org.jspecify.annotations.NullMarked;
