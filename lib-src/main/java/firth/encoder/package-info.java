/** Pretrained sentence encoders, which give a vector to a text and to each token in it. */
@NullMarked
package firth.encoder;

import org.jspecify.annotations.NullMarked;
