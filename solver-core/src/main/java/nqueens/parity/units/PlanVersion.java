package nqueens.parity.units;

import java.util.List;
import nqueens.board.Board;

/**
 * The versions of the parity plan, oldest first, each as a row of rules. Checkpoints store units by
 * number, so a row never changes.
 *
 * <p>A plain board has bundles of rings where the colours are balanced, ordered by the anchor's
 * queens, then by anchor, then by partner. Lopsided units follow. A board with constraints has the
 * same units in every version.
 */
public enum PlanVersion {
  ONE(false, 1, 1, 1, 1, new int[] {}),
  TWO(
      true,
      8,
      12_000_000,
      32_000_000,
      64,
      new int[] {11, 14, 13, 14, 13, 16, 15, 16, 17, 18, 17, 18, 19, 20});

  /** Smaller boards have no lopsided units. */
  private static final int FIRST_LOPSIDED_SIZE = 19;

  /**
   * On smaller boards the tiles of a whole family stay in memory, so bundles would save nothing.
   */
  private static final int FIRST_BUNDLED_SIZE = 23;

  final boolean oddRings;
  private final int maxRings;
  private final long evenCells;
  private final long oddCells;
  private final int lopsidedTerms;

  @SuppressWarnings("ImmutableEnumChecker") // It is never written.
  private final int[] lopsidedFrom;

  /**
   * Takes the numbers that {@link Rules} describes.
   *
   * @param oddRings whether an odd board has rings too
   * @param lopsidedFrom for each size from 19 on, or for none. Each is where lopsided units were
   *     measured, or projected, to be quicker
   */
  PlanVersion(
      boolean oddRings,
      int maxRings,
      long evenCells,
      long oddCells,
      int lopsidedTerms,
      int[] lopsidedFrom) {

    this.oddRings = oddRings;
    this.maxRings = maxRings;
    this.evenCells = evenCells;
    this.oddCells = oddCells;
    this.lopsidedTerms = lopsidedTerms;
    this.lopsidedFrom = lopsidedFrom;
  }

  /** Returns the version of a known {@link #number}. */
  public static PlanVersion numbered(int number) {
    return values()[number - 1];
  }

  /** Returns the number that a checkpoint stores: its place among the rows, from 1. */
  @SuppressWarnings("EnumOrdinal") // Rows are only ever added, at the end.
  public int number() {
    return ordinal() + 1;
  }

  public Rules rules(int size) {
    int index = size - FIRST_LOPSIDED_SIZE;
    int from = index < 0 || lopsidedFrom.length == 0 ? size + 1 : lopsidedFrom[index];
    // An odd board's ring has half as many terms, and counts half of its grid.
    boolean even = size % 2 == 0;
    int rings = size >= FIRST_BUNDLED_SIZE ? maxRings : Math.min(maxRings, even ? 1 : 4);
    return new Rules(from, even ? evenCells : oddCells, rings, lopsidedTerms);
  }

  /** Lists the families of a board of at most 32 rows. */
  public List<Family> families(Board board) {
    return board.isPlain()
        ? families(board.size(), rules(board.size()))
        : new ConstrainedSplit(board).families();
  }

  /** Lists the families of a plain board by any rules. Only {@link #rules} gives this version. */
  public List<Family> families(int size, Rules rules) {
    int maxQueens = rules.maxBalancedQueens(size);
    List<BalancedFamily> balanced =
        size % 2 == 0
            ? new EvenSplit(size).families(maxQueens)
            : new OddSplit(size, oddRings).families(maxQueens);
    return rules.arrange(balanced, AnchorLines.families(size, rules));
  }
}
