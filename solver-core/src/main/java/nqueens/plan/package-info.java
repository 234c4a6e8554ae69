/** What every counting engine offers: a fixed, numbered list of independent units. */
@NullMarked
package nqueens.plan;

import org.jspecify.annotations.NullMarked;
