/** Refusing bad input, numbers as text, and this machine. Not API. */
@NullMarked
package nqueens.support;

import org.jspecify.annotations.NullMarked;
