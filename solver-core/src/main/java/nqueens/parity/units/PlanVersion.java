package nqueens.parity.units;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.parity.lines.OpenLines;

/**
 * The versions of the parity plan, oldest first, each as a row of rules. Checkpoints store units by
 * number, so a row never changes.
 *
 * <p>A plain board has bundles of rings where the colours are balanced, ordered by the anchor's
 * queens, then by anchor, then by partner. Lopsided units follow. A board with constraints has the
 * same units in every version, unless it is {@linkplain #counted transposed}.
 */
public enum PlanVersion {
  ONE(false, false, false, Long.MAX_VALUE, Long.MAX_VALUE, new int[][] {{0, 33, 0, 1}}),
  TWO(
      true,
      false,
      false,
      Long.MAX_VALUE,
      Long.MAX_VALUE,
      new int[][] {
        {0, 33, 32, 4},
        {19, 11, 32, 4},
        {20, 14, 12, 1},
        {21, 13, 32, 4},
        {22, 14, 12, 1},
        {23, 13, 32, 8},
        {24, 16, 12, 8},
        {25, 15, 32, 8},
        {26, 16, 12, 8},
        {27, 17, 32, 8},
        {28, 18, 12, 8},
        {29, 17, 32, 8},
        {30, 18, 12, 8},
        {31, 19, 32, 8},
        {32, 20, 12, 8}
      }),
  THREE(
      true,
      true,
      true,
      600_000_000,
      25_000_000,
      new int[][] {
        {0, 33, 32, 4},
        {17, 9, 32, 4},
        {18, 33, 12, 1},
        {19, 11, 32, 4},
        {20, 14, 12, 1},
        {21, 13, 32, 16},
        {22, 14, 12, 1},
        {23, 13, 64, 16},
        {24, 16, 64, 16},
        {25, 15, 64, 16},
        {26, 16, 64, 16},
        {27, 15, 64, 16},
        {28, 18, 56, 16},
        {29, 17, 90, 16},
        {30, 18, 20, 16},
        {31, 18, 20, 16},
        {32, 20, 20, 16}
      });

  private static final int MAX_LOPSIDED_TERMS = 64;

  /** On smaller even boards the tiles of a whole family stay in memory, so bundles save nothing. */
  private static final int FIRST_BUNDLED_EVEN_SIZE = 24;

  final boolean oddRings;
  private final boolean ranksWhite;
  private final boolean transposes;
  private final long lopsidedCells;
  private final long wholeRingCells;

  @SuppressWarnings("ImmutableEnumChecker") // It is never written.
  private final int[][] bySize;

  /**
   * Takes the numbers that {@link Rules} describes.
   *
   * @param oddRings whether an odd board has rings too
   * @param transposes see {@link #counted}
   * @param wholeRingCells on an even board, a ring whose grid has more cells is cut in two
   * @param bySize lines of N and what holds from that N on: where lopsided units start, which is
   *     where they were measured or projected to be quicker, and the most cells, in millions, and
   *     rings of a balanced unit
   */
  PlanVersion(
      boolean oddRings,
      boolean ranksWhite,
      boolean transposes,
      long lopsidedCells,
      long wholeRingCells,
      int[][] bySize) {
    this.oddRings = oddRings;
    this.ranksWhite = ranksWhite;
    this.transposes = transposes;
    this.lopsidedCells = lopsidedCells;
    this.wholeRingCells = wholeRingCells;
    this.bySize = bySize;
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
    int[] line = bySize[0];
    for (int[] later : bySize) {
      line = later[0] <= size ? later : line;
    }
    int rings = size % 2 == 0 && size < FIRST_BUNDLED_EVEN_SIZE ? 1 : line[3];
    return new Rules(
        line[1], line[2] * 1_000_000L, rings, lopsidedCells, MAX_LOPSIDED_TERMS, ranksWhite);
  }

  /**
   * Returns the board whose solutions the units are. If each row is open to one colour only, every
   * term would have a single cell. The transposed board has a single term instead.
   */
  public Board counted(Board board) {
    if (!transposes || board.isPlain() || !new OpenLines(board).fixesTheRows()) {
      return board;
    }
    int size = board.size();
    int[] open = board.candidateMasks();
    Stream<Square> squares =
        IntStream.range(0, size * size).mapToObj(at -> new Square(at / size, at % size));
    return Board.plain(size)
        .with(List.of(), squares.filter(at -> (open[at.column()] >>> at.row() & 1) == 0).toList());
  }

  /** Lists the families of a board of at most 32 rows. */
  public List<Family> families(Board board) {
    if (board.isPlain()) {
      return families(board.size(), rules(board.size()));
    }
    Board counted = counted(board);
    return new ConstrainedSplit(counted).families(!counted.equals(board));
  }

  /** Lists the families of a plain board by any rules. Only {@link #rules} gives this version. */
  public List<Family> families(int size, Rules rules) {
    int maxQueens = rules.maxBalancedQueens(size);
    List<BalancedFamily> balanced =
        size % 2 == 0
            ? new EvenSplit(size, wholeRingCells).families(maxQueens)
            : new OddSplit(size, oddRings).families(maxQueens);
    return rules.arrange(balanced, AnchorLines.families(size, rules));
  }
}
