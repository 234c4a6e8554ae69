package nqueens.parity.kernel;

/** Prepared placements of a class, for a range of row sets that is sized to the memory. */
public interface Piece {
  int rowSets();

  long bytes();
}
