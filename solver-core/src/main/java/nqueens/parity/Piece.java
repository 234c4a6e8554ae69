package nqueens.parity;

/** Prepared placements of a class, for as many consecutive row sets as suit the memory. */
interface Piece {
  int rowSets();

  long bytes();
}
