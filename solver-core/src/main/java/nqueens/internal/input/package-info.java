/** How the library refuses what its caller gave it. */
@NullMarked
package nqueens.internal.input;

import org.jspecify.annotations.NullMarked;
