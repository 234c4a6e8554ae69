package nqueens;

/** Counts for N = 1..27 from OEIS A000170, A002562, A032522 and A033148 (CC BY-SA 4.0). */
public final class Published {
  private static final long[] ALL = {
    1L,
    0L,
    0L,
    2L,
    10L,
    4L,
    40L,
    92L,
    352L,
    724L,
    2680L,
    14200L,
    73712L,
    365596L,
    2279184L,
    14772512L,
    95815104L,
    666090624L,
    4968057848L,
    39029188884L,
    314666222712L,
    2691008701644L,
    24233937684440L,
    227514171973736L,
    2207893435808352L,
    22317699616364044L,
    234907967154122528L
  };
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
  private static final long[] HALF_TURN = {
    1L,
    0L,
    0L,
    2L,
    2L,
    4L,
    8L,
    4L,
    16L,
    12L,
    48L,
    80L,
    136L,
    420L,
    1240L,
    3000L,
    8152L,
    18104L,
    44184L,
    144620L,
    375664L,
    1250692L,
    3581240L,
    11675080L,
    34132592L,
    115718268L,
    320403024L
  };
  private static final long[] QUARTER_TURN = {
    1L, 0L, 0L, 2L, 2L, 0L, 0L, 0L, 0L, 0L, 0L, 8L, 8L, 0L, 0L, 64L, 128L, 0L, 0L, 480L, 704L, 0L,
    0L, 3328L, 3264L, 0L, 0L
  };

  private Published() {}

  public static long all(int n) {
    return ALL[n - 1];
  }

  public static long unique(int n) {
    return UNIQUE[n - 1];
  }

  public static long halfTurn(int n) {
    return HALF_TURN[n - 1];
  }

  public static long quarterTurn(int n) {
    return QUARTER_TURN[n - 1];
  }
}
