/**
 * What {@code solve --trace} writes: the events of a search as text, JSON lines or a page. Not API.
 */
@NullMarked
package nqueens.cli.trace;

import org.jspecify.annotations.NullMarked;
