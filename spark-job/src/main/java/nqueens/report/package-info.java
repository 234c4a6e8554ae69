/** An experiment's table, CSV files and HTML page. */
@NullMarked
package nqueens.report;

import org.jspecify.annotations.NullMarked;
