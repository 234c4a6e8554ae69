/**
 * The fast counting engine. Queens on squares of different colours never share a diagonal, so it
 * counts each colour alone and multiplies. Its parts are in {@code nqueens.internal.parity}, and
 * {@code docs/parity.md} derives the method.
 */
@NullMarked
package nqueens.parity;

import org.jspecify.annotations.NullMarked;
