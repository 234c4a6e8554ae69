package nqueens;

import nqueens.board.Board;
import nqueens.operation.PublishedCounts;
import nqueens.plan.Target;

/**
 * The program's published counts, and the unique ones for N = 1..27 from OEIS A002562 (CC BY-SA
 * 4.0).
 */
public final class Published {
  private static final long[] UNIQUE = {
    1L,
    0L,
    0L,
    1L,
    2L,
    1L,
    6L,
    12L,
    46L,
    92L,
    341L,
    1787L,
    9233L,
    45752L,
    285053L,
    1846955L,
    11977939L,
    83263591L,
    621012754L,
    4878666808L,
    39333324973L,
    336376244042L,
    3029242658210L,
    28439272956934L,
    275986683743434L,
    2789712466510289L,
    29363495934315694L
  };

  private Published() {}

  public static long all(int n) {
    return of(n, Target.ALL);
  }

  public static long unique(int n) {
    return UNIQUE[n - 1];
  }

  public static long halfTurn(int n) {
    return of(n, Target.HALF_TURN);
  }

  public static long quarterTurn(int n) {
    return of(n, Target.QUARTER_TURN);
  }

  private static long of(int n, Target target) {
    return PublishedCounts.of(Board.plain(n), target).orElseThrow().longValueExact();
  }
}
