/** Question pairs: similarity images, features, boosted trees and the classifier. */
@NullMarked
package firth.pairs;

import org.jspecify.annotations.NullMarked;
