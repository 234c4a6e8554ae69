/**
 * The fast counting engine. Queens on squares of different colours never share a diagonal, so it
 * counts each colour alone and multiplies. {@code docs/parity.md} derives the method. Only {@code
 * ParityEngine} is API.
 */
@NullMarked
package nqueens.parity;

import org.jspecify.annotations.NullMarked;
