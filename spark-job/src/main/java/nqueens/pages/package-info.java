/** What the self-contained pages are built from. */
@NullMarked
package nqueens.pages;

import org.jspecify.annotations.NullMarked;
