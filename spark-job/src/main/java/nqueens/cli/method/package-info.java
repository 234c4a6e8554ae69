/** The options of the search methods, which solve and experiment share. Not API. */
@NullMarked
package nqueens.cli.method;

import org.jspecify.annotations.NullMarked;
