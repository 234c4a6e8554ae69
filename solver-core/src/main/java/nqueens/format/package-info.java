/** Reading and writing boards and placements. */
@NullMarked
package nqueens.format;

import org.jspecify.annotations.NullMarked;
