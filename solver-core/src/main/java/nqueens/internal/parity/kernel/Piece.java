package nqueens.internal.parity.kernel;

/** Prepared placements of a class, for as many consecutive row sets as suit the memory. */
public interface Piece {
  int rowSets();

  long bytes();
}
