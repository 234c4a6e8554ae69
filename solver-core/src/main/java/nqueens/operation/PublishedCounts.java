package nqueens.operation;

import java.math.BigInteger;
import java.util.Optional;
import nqueens.board.Board;
import nqueens.plan.Target;

/**
 * Counts of plain boards from the OEIS (The OEIS Foundation, CC BY-SA 4.0), and the totals of 28
 * and 29 from the programs that reported them in 2026.
 */
public final class PublishedCounts {
  private static final String UNKNOWN = "-";

  /** N, all solutions, those that a half turn fixes, and those that a quarter turn fixes. */
  private static final String TABLE =
      """
      1                     1            1      1
      2                     0            0      0
      3                     0            0      0
      4                     2            2      2
      5                    10            2      2
      6                     4            4      0
      7                    40            8      0
      8                    92            4      0
      9                   352           16      0
      10                  724           12      0
      11                 2680           48      0
      12                14200           80      8
      13                73712          136      8
      14               365596          420      0
      15              2279184         1240      0
      16             14772512         3000     64
      17             95815104         8152    128
      18            666090624        18104      0
      19           4968057848        44184      0
      20          39029188884       144620    480
      21         314666222712       375664    704
      22        2691008701644      1250692      0
      23       24233937684440      3581240      0
      24      227514171973736     11675080   3328
      25     2207893435808352     34132592   3264
      26    22317699616364044    115718268      0
      27   234907967154122528    320403024      0
      28  2564269152506723832   1250901440  32896
      29 28898919943828158328   3600075088  43776
      30                    -  14589438024      0
      31                    -  43266334696      0
      32                    - 181254386312 406784
      """;

  private PublishedCounts() {}

  /** Returns the published count of a board, if there is one. */
  public static Optional<BigInteger> of(Board board, Target target) {
    if (!board.isPlain()) {
      return Optional.empty();
    }
    return TABLE
        .lines()
        .skip(board.size() - 1L)
        .findFirst()
        .map(row -> row.split(" +", -1)[column(target)])
        .filter(value -> !value.equals(UNKNOWN))
        .map(BigInteger::new);
  }

  /** Tells whether a board's total, if it has one here, rests on more than one program. */
  static boolean isConfirmed(Board board) {
    return board.size() <= 28;
  }

  /** Names where a board's count comes from. */
  static String source(Board board, Target target) {
    return switch (target) {
      case ALL ->
          switch (board.size()) {
            case 28 -> "the value of peterallenwebb/pnqueens and SergeyChere/colorsplit-nqueens";
            case 29 -> "the value of peterallenwebb/pnqueens, which no other program had confirmed";
            default -> "OEIS A000170";
          };
      case HALF_TURN -> "OEIS A032522";
      case QUARTER_TURN -> "OEIS A033148";
    };
  }

  private static int column(Target target) {
    return switch (target) {
      case ALL -> 1;
      case HALF_TURN -> 2;
      case QUARTER_TURN -> 3;
    };
  }
}
