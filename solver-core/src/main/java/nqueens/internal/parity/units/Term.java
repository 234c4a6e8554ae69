package nqueens.internal.parity.units;

import nqueens.internal.parity.lines.Columns;

/**
 * The solutions whose first colour takes the given columns. That colour pairs the even rows with
 * the anchor and the odd rows with the partner.
 *
 * @param weight how many column sets this one stands for, by symmetry
 */
public record Term(Columns columns, int weight) {}
