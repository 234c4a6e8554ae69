/** Gathers what a sceptic needs to believe a count. */
@NullMarked
package nqueens.internal.certificate;

import org.jspecify.annotations.NullMarked;
