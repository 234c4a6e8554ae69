/** The genetic algorithm, its hybrid with hill climbing, and islands that exchange migrants. */
@NullMarked
package nqueens.genetic;

import org.jspecify.annotations.NullMarked;
