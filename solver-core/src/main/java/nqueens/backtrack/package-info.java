/** The counting engine that visits every solution: prefixes as units, finished on bitboards. */
@NullMarked
package nqueens.backtrack;

import org.jspecify.annotations.NullMarked;
