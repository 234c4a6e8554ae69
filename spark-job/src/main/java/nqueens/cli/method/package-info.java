/** The options of the search methods, which solve and experiment share. */
@NullMarked
package nqueens.cli.method;

import org.jspecify.annotations.NullMarked;
