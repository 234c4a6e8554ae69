package nqueens.parity.units;

/**
 * The numbers that fix version 2 for one size of board. Tests give other ones, to take a large
 * board's paths on a small one.
 *
 * @param lopsidedFrom a colour with at least this many queens is counted in lopsided units
 * @param cellsPerUnit a balanced unit has as many rings as have this many cells in their grids
 * @param maxRingsPerUnit but no more than these, and at least one
 * @param termsPerLopsidedUnit the terms of each lopsided unit but the last of its family
 */
public record Rules(
    int lopsidedFrom, long cellsPerUnit, int maxRingsPerUnit, int termsPerLopsidedUnit) {
  /** Smaller boards have no lopsided units. */
  private static final int FIRST_LOPSIDED_SIZE = 19;

  /** From that size on. Each is where lopsided units were measured, or projected, to be quicker. */
  private static final int[] LOPSIDED_FROM = {
    11, 14, 13, 14, 13, 16, 15, 16, 17, 18, 17, 18, 19, 20
  };

  /**
   * On smaller boards the tiles of a whole family stay in memory, so bundles would save nothing.
   */
  private static final int FIRST_BUNDLED_SIZE = 23;

  /** Returns the rules of version 2. Checkpoints rely on them, so they never change. */
  public static Rules of(int size) {
    int lopsidedFrom =
        size < FIRST_LOPSIDED_SIZE ? size + 1 : LOPSIDED_FROM[size - FIRST_LOPSIDED_SIZE];
    // An odd board's ring has half as many terms, and counts half of its grid.
    boolean even = size % 2 == 0;
    int rings = size >= FIRST_BUNDLED_SIZE ? 8 : even ? 1 : 4;
    return new Rules(lopsidedFrom, even ? 12_000_000 : 32_000_000, rings, 64);
  }

  /** Tells whether the solutions with so many black queens are counted in balanced units. */
  boolean isBalanced(int size, int blackQueens) {
    return Math.max(blackQueens, size - blackQueens) < lopsidedFrom;
  }

  int ringsPerUnit(long cells) {
    return (int) Math.max(1, Math.min(maxRingsPerUnit, cellsPerUnit / cells));
  }
}
