/** Finds the queens that attack each other, for reports and drawings. */
@NullMarked
package nqueens.internal.attacks;

import org.jspecify.annotations.NullMarked;
