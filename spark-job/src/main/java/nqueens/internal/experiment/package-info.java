/** An experiment's variants, the spread of its costs, and the tests that compare its series. */
@NullMarked
package nqueens.internal.experiment;

import org.jspecify.annotations.NullMarked;
