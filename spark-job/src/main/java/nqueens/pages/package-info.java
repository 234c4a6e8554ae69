/** What the self-contained pages are built from. Not API. */
@NullMarked
package nqueens.pages;

import org.jspecify.annotations.NullMarked;
