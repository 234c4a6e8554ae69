package nqueens.bench;

/** The baseline: the textbook recursion on three bit masks, with no symmetry, on one thread. */
final class TextbookCounter {
  private TextbookCounter() {}

  public static void main(String[] args) {
    System.out.println(count(Integer.parseInt(args[0])));
  }

  static long count(int n) {
    return count(-1 >>> (Integer.SIZE - n), 0, 0, 0);
  }

  private static long count(int all, int columns, int left, int right) {
    if (columns == all) {
      return 1;
    }
    long solutions = 0;
    for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
      int queen = free & -free;
      solutions += count(all, columns | queen, (left | queen) << 1, (right | queen) >>> 1);
    }
    return solutions;
  }
}
