package nqueens.parity.counter;

import java.util.Arrays;

/** The kernels in plain longs, for small boards and for JVMs without the Vector API. */
abstract class ScalarKernel implements Kernel {
  @Override
  public String name() {
    return "scalar";
  }

  @Override
  public void transpose(long[] rows) {
    BitSlices.transpose(rows, Aligned.START, words());
  }

  static class Pieces extends ScalarKernel implements PieceKernel {
    private static final int WORDS = 4;
    private static final int DIGITS = 4;

    private final long[] hits = new long[TileShape.MAX_LAYERS * WORDS];

    /** Each lane's hits on one row set, with a layer for each binary digit. */
    private final long[] digits = new long[DIGITS * WORDS];

    @Override
    public int words() {
      return WORDS;
    }

    @Override
    public void intersect(long[] source, int one, int other, long[] target, int at, int width) {
      for (int word = 0; word < width; word++) {
        target[at + word] = source[one + word] & source[other + word];
      }
    }

    @Override
    public void intersectEach(
        long[] source, int rows, int other, long[] target, int at, int width) {
      for (int rest = rows; rest != 0; rest &= rest - 1) {
        int entry = Integer.numberOfTrailingZeros(rest) * width;
        intersect(source, Aligned.START + entry, other, target, at + entry, width);
      }
    }

    @Override
    public void count(Tile tile, PairTables tables, Sieve sieve, Cells cells) {
      long[] alive = sieve.survivors();
      PartnerPiece piece = sieve.piece();
      for (int rowSet = 0; rowSet < sieve.rowSets(); rowSet++) {
        for (int word = piece.firstWords[rowSet]; word < piece.firstWords[rowSet + 1]; word++) {
          for (long rest = alive[word]; rest != 0; rest &= rest - 1) {
            probe(tables, piece, word * Long.SIZE + Long.numberOfTrailingZeros(rest));
            if (add(tables.width)) {
              empty(DIGITS - 1, tile, rowSet, cells);
            }
          }
        }
        empty(0, tile, rowSet, cells);
      }
    }

    private void probe(PairTables tables, PartnerPiece piece, int place) {
      long[] entries = tables.entries;
      int first = Aligned.START + Keys.key(piece.keys[place], 0);
      int second = Aligned.START + Keys.key(piece.keys[place], 1);
      int third = Aligned.START + Keys.key(piece.keys[place], 2);
      for (int word = 0; word < tables.width; word++) {
        hits[word] = entries[first + word] & entries[second + word] & entries[third + word];
      }
      for (int pair = TileShape.MIN_TABLES; pair < tables.pairs; pair++) {
        long keys = pair < Keys.PER_LONG ? piece.keys[place] : piece.moreKeys[place];
        int entry = Aligned.START + Keys.key(keys, pair % Keys.PER_LONG);
        for (int word = 0; word < tables.width; word++) {
          hits[word] &= entries[entry + word];
        }
      }
    }

    /** Adds a probe's hits to the counters, and tells whether any has reached its top digit. */
    private boolean add(int width) {
      long top = 0;
      for (int word = 0; word < WORDS; word++) {
        long ones = digits[word];
        long twos = digits[WORDS + word];
        long fours = digits[2 * WORDS + word];
        long eights = 0;
        for (int layer = word; layer < width; layer += 2 * WORDS) {
          long either = hits[layer] ^ hits[layer + WORDS];
          long toTwos = (hits[layer] & hits[layer + WORDS]) | (ones & either);
          eights |= fours & twos & toTwos;
          fours ^= twos & toTwos;
          twos ^= toTwos;
          ones ^= either;
        }
        digits[word] = ones;
        digits[WORDS + word] = twos;
        digits[2 * WORDS + word] = fours;
        digits[3 * WORDS + word] = eights;
        top |= eights;
      }
      return top != 0;
    }

    /** Moves the counters' digits, from one upwards, to the cells. */
    private void empty(int lowest, Tile tile, int rowSet, Cells cells) {
      for (int at = lowest * WORDS; at < digits.length; at++) {
        cells.add(rowSet, tile, at % WORDS, digits[at], 1 << (at / WORDS));
        digits[at] = 0;
      }
    }
  }

  static class Shades extends ScalarKernel implements ShadeKernel {
    /** On the small boards that this kernel mostly counts, few lists would fill more. */
    private static final int WORDS = 2;

    @Override
    public int words() {
      return WORDS;
    }

    @Override
    public void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables) {
      for (int table = 0; table < Integer.BYTES; table++) {
        int first = Aligned.START + table * LINE_TABLE_STRIDE * WORDS;
        Arrays.fill(tables, first, first + WORDS, -1L);
        for (int line = 0; line < linesPerByte; line++) {
          int slice = Aligned.START + (firstSlice + table * Byte.SIZE + line) * WORDS;
          for (int at = 0; at < WORDS << line; at++) {
            tables[first + (WORDS << line) + at] = tables[first + at] & slices[slice + at % WORDS];
          }
        }
      }
    }

    @Override
    public int probeLines(
        long[] tables,
        long[] wanted,
        long[] placements,
        int from,
        int to,
        long[] hits,
        int[] owners) {
      int kept = 0;
      for (int index = from; index < to; index++) {
        int lines = (int) placements[index];
        int first = Aligned.START + (lines & 0xff) * WORDS;
        int second = Aligned.START + (LINE_TABLE_STRIDE + (lines >>> 8 & 0xff)) * WORDS;
        int third = Aligned.START + (2 * LINE_TABLE_STRIDE + (lines >>> 16 & 0xff)) * WORDS;
        int fourth = Aligned.START + (3 * LINE_TABLE_STRIDE + (lines >>> 24)) * WORDS;
        long any = 0;
        for (int word = 0; word < WORDS; word++) {
          long bits = wanted[word] & tables[first + word] & tables[second + word];
          bits &= tables[third + word] & tables[fourth + word];
          hits[Aligned.START + kept * WORDS + word] = bits;
          any |= bits;
        }
        owners[kept] = lines;
        kept += BitSlices.any(any);
      }
      return kept;
    }
  }
}
