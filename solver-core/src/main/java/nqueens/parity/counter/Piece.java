package nqueens.parity.counter;

/** Prepared placements of a class, for a range of row sets that is sized to the memory. */
interface Piece {
  int rowSets();

  long bytes();
}
