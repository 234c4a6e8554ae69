/** An experiment's table, CSV files and HTML page. Not part of the API. */
@NullMarked
package nqueens.report;

import org.jspecify.annotations.NullMarked;
