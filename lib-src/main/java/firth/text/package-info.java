/** Documents, tokenizers, and corpora of token ids. */
@NullMarked
package firth.text;

import org.jspecify.annotations.NullMarked;
