/** What commands read and print: streams, files, progress and JSON. */
@NullMarked
package nqueens.cli.console;

import org.jspecify.annotations.NullMarked;
