/** An experiment's table, CSV files and HTML page. */
@NullMarked
package nqueens.pages.report;

import org.jspecify.annotations.NullMarked;
