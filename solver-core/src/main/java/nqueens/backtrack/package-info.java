/** The counting engine that visits every solution, from prefixes as its units. Not API. */
@NullMarked
package nqueens.backtrack;

import org.jspecify.annotations.NullMarked;
