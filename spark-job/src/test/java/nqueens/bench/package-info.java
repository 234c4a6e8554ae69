/** The code of {@code scripts/bench}, which times whole processes. */
@NullMarked
package nqueens.bench;

import org.jspecify.annotations.NullMarked;
