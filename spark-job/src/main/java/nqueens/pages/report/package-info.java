/** An experiment's table, CSV files and HTML page. Not API. */
@NullMarked
package nqueens.pages.report;

import org.jspecify.annotations.NullMarked;
