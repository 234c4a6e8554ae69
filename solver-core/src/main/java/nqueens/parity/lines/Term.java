package nqueens.parity.lines;

/**
 * The solutions in which one colour, called the first, takes the given columns. Its queens in the
 * anchor columns stand on even rows, and those in the partner columns on odd rows. So the first
 * colour is black if the anchor columns are even, and white if they are odd.
 *
 * @param weight how many column sets this one stands for, by symmetry
 */
public record Term(Columns columns, int weight) {}
