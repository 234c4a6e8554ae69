package nqueens.parity;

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
      intersect(source, entry, other, target, at + entry);
    }
  }

  @Override
  public void count(
      Tile tile, PairTables tables, Survivors survivors, int first, short[] cells, int at) {
    for (int member = 0; member < GROUP; member++) {
      for (int word = 0; word < WORDS; word++) {
        countWord(tile, tables, survivors, first + member, word, cells, at + member);
      }
    }
  }

  /** Counts 64 lanes at once in binary, one long for each digit. */
  private void countWord(
      Tile tile,
      PairTables tables,
      Survivors survivors,
      int rowSet,
      int word,
      short[] cells,
      int at) {
    long[] entries = tables.entries;
    long ones = 0;
    long twos = 0;
    long fours = 0;
    for (int probe = survivors.starts[rowSet]; probe < survivors.starts[rowSet + 1]; probe++) {
      long code = survivors.codes[probe];
      int first = entry(code, 0) + word;
      int second = entry(code, 1) + word;
      int third = entry(code, 2) + word;
      long upper = entries[first] & entries[second] & entries[third];
      long lower = entries[first + WORDS] & entries[second + WORDS] & entries[third + WORDS];
      for (int pair = PairTables.LEAST_PAIRS; pair < tables.pairs; pair++) {
        upper &= entries[entry(code, pair) + word];
        lower &= entries[entry(code, pair) + word + WORDS];
      }
      long toTwos = (upper & lower) | (ones & (upper ^ lower));
      long toFours = twos & toTwos;
      add(tile, word, fours & toFours, 8, cells, at);
      ones ^= upper ^ lower;
      twos ^= toTwos;
      fours ^= toFours;
    }
    add(tile, word, ones, 1, cells, at);
    add(tile, word, twos, 2, cells, at);
    add(tile, word, fours, 4, cells, at);
  }

  private static int entry(long code, int pair) {
    int index = (int) (code >>> (Byte.SIZE * pair)) & 0xff;
    return Aligned.START + (pair * PairTables.STRIDE + index) * WIDTH;
  }
}
