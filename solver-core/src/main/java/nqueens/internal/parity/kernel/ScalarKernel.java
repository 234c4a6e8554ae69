package nqueens.internal.parity.kernel;

import nqueens.internal.parity.placement.PartnerCodes;

/** The kernel in plain longs, for small boards and for JVMs without the Vector API. */
final class ScalarKernel implements Kernel {
  private static final int WORDS = 4;
  private static final int WIDTH = Tile.LAYERS * WORDS;

  @Override
  public String name() {
    return "scalar";
  }

  @Override
  public int words() {
    return WORDS;
  }

  @Override
  public void intersect(long[] source, int one, int other, long[] target, int at) {
    for (int word = 0; word < WIDTH; word++) {
      target[at + word] = source[one + word] & source[other + word];
    }
  }

  @Override
  public void intersectEach(long[] source, int rows, int other, long[] target, int at) {
    for (int rest = rows; rest != 0; rest &= rest - 1) {
      int entry = Integer.numberOfTrailingZeros(rest) * WIDTH;
      intersect(source, Aligned.START + entry, other, target, at + entry);
    }
  }

  @Override
  public void count(Tile tile, PairTables tables, Survivors survivors, Cells cells) {
    int[] starts = survivors.starts();
    for (int rowSet = 0; rowSet < survivors.rowSets; rowSet++) {
      for (int word = 0; word < WORDS; word++) {
        countWord(tile, tables, survivors.codes, starts, rowSet, word, cells);
      }
    }
  }

  /** Sums the hits of one row set for 64 lanes at once, with one long for each binary digit. */
  private static void countWord(
      Tile tile, PairTables tables, long[] codes, int[] starts, int rowSet, int word, Cells cells) {
    long[] entries = tables.entries;
    long ones = 0;
    long twos = 0;
    long fours = 0;
    for (int probe = starts[rowSet]; probe < starts[rowSet + 1]; probe++) {
      long code = codes[probe];
      int first = entry(code, 0) + word;
      int second = entry(code, 1) + word;
      int third = entry(code, 2) + word;
      long upper = entries[first] & entries[second] & entries[third];
      long lower = entries[first + WORDS] & entries[second + WORDS] & entries[third + WORDS];
      for (int pair = PairTables.MIN_PAIRS; pair < tables.pairs; pair++) {
        upper &= entries[entry(code, pair) + word];
        lower &= entries[entry(code, pair) + word + WORDS];
      }
      long toTwos = (upper & lower) | (ones & (upper ^ lower));
      long toFours = twos & toTwos;
      cells.add(rowSet, tile, word, fours & toFours, 8);
      ones ^= upper ^ lower;
      twos ^= toTwos;
      fours ^= toFours;
    }
    cells.add(rowSet, tile, word, ones, 1);
    cells.add(rowSet, tile, word, twos, 2);
    cells.add(rowSet, tile, word, fours, 4);
  }

  private static int entry(long code, int pair) {
    return Aligned.START + (pair * PairTables.STRIDE + PartnerCodes.entry(code, pair)) * WIDTH;
  }
}
