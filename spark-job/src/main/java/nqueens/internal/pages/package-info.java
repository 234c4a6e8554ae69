/** What the self-contained pages are built from. */
@NullMarked
package nqueens.internal.pages;

import org.jspecify.annotations.NullMarked;
