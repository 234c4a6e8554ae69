/**
 * The inner loops, which count the pairs of an anchor and a partner placement that share no
 * diagonal. The classes that use the Vector API are in {@code src/vector}, and are loaded by name.
 */
@NullMarked
package nqueens.parity.kernel;

import org.jspecify.annotations.NullMarked;
