/** Running searches: the choice of method, islands that resume, and threads for them. */
@NullMarked
package nqueens.solve;

import org.jspecify.annotations.NullMarked;
