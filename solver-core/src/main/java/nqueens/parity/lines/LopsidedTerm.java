package nqueens.parity.lines;

/**
 * The solutions in which the large colour's anchor takes its family's rows and these columns.
 *
 * @param weight how many choices of rows and columns this one stands for, by symmetry
 */
public record LopsidedTerm(Lines columns, int weight) implements TermRun {}
