package nqueens.parity.units;

import nqueens.parity.lines.Lines;

/**
 * The solutions in which the large colour's anchor takes its family's rows and these columns.
 *
 * @param weight how many choices of rows and columns this one stands for, by symmetry
 */
public record LopsidedTerm(Lines columns, int weight) {}
