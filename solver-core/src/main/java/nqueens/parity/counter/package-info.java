/**
 * Counts a unit: the joins with their kernels, and the matrices that they fill. The classes that
 * use the Vector API are in {@code src/vector}, and are loaded by name. Not API.
 */
@NullMarked
package nqueens.parity.counter;

import org.jspecify.annotations.NullMarked;
