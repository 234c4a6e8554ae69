package nqueens.parity.counter;

import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PartnerCodes;

/**
 * A partner placement as the kernels read it. It has a key for each pair of its columns, which is
 * where that pair's entry starts in the {@link PairTables}. Four keys fit a {@code long}, which is
 * enough for a class of eight queens.
 *
 * <p>An instance converts the placements of one class.
 */
final class Keys {
  static final int PER_LONG = Long.SIZE / Character.SIZE;

  /** Stands for no placement. It takes every diagonal, so it never survives a sieve. */
  static final long NOBODY = 0;

  static final Keys NONE = new Keys(new Lines(0, 0), 0, TileShape.of(1, 0, 0, Tuning.FASTEST));

  /** About the memory of an instance. */
  static final int BYTES = Long.BYTES * PartnerCodes.MAX_PAIRS * PairTables.STRIDE;

  /** Whether the class has more than four keys. */
  final boolean needsMore;

  /** Every diagonal that a placement can take. */
  final long anyDiagonals;

  private final int widthShift;
  private final int emptyTables;
  private final long[] diagonalsByEntry = new long[PartnerCodes.MAX_PAIRS * PairTables.STRIDE];

  /** For a class with so many rows to choose from. */
  Keys(Lines columns, int rows, TileShape shape) {
    needsMore = shape.tables() > PER_LONG;
    widthShift = Integer.numberOfTrailingZeros(shape.width());
    emptyTables = shape.tuning().emptyTables();
    long any = 0;
    int rest = columns.shape();
    for (int pair = emptyTables; rest != 0; pair++) {
      long left = Diagonals.of(0, Integer.numberOfTrailingZeros(rest));
      rest &= rest - 1;
      long right = rest == 0 ? 0 : Diagonals.of(0, Integer.numberOfTrailingZeros(rest));
      rest &= rest - 1;
      for (int entry = 0; entry < rows * rows; entry++) {
        long diagonals = (left << (entry % rows)) | (right << (entry / rows));
        diagonalsByEntry[pair * PairTables.STRIDE + entry + 1] = diagonals;
        any |= diagonals;
      }
    }
    diagonalsByEntry[key(NOBODY, 0)] = -1;
    anyDiagonals = any;
  }

  /** Returns one of the four keys in a long. */
  static int key(long keys, int index) {
    return (int) (keys >>> (Character.SIZE * index) & Character.MAX_VALUE);
  }

  /** Writes four keys of each of {@code count} codes, from one pair of columns on. */
  void write(long[] codes, int from, int count, int firstPair, long[] target, int at) {
    long tables = 0;
    for (int pair = firstPair;
        pair < Math.min(PartnerCodes.MAX_PAIRS, firstPair + PER_LONG);
        pair++) {
      tables |= ((long) pair * PairTables.STRIDE) << (Character.SIZE * (pair - firstPair));
    }
    for (int index = 0; index < count; index++) {
      long code = PartnerCodes.afterEmptyPairs(codes[from + index], emptyTables);
      // Spreads four bytes over the four quarters of a long.
      long entries = code >>> (Byte.SIZE * firstPair) & 0xffffffffL;
      entries = (entries | entries << 16) & 0x0000ffff0000ffffL;
      entries = (entries | entries << 8) & 0x00ff00ff00ff00ffL;
      target[at + index] = (entries + tables) << widthShift;
    }
  }

  /** Writes the diagonals that each place of a word leaves free, {@code stride} apart. */
  void freeDiagonals(PartnerPiece piece, int word, long[] target, int at, int stride) {
    long[] table = diagonalsByEntry;
    long[] keys = piece.keys;
    int first = word * Long.SIZE;
    for (int index = 0; index < Long.SIZE; index++) {
      long entries = keys[first + index] >>> widthShift;
      target[at + index * stride] =
          ~(table[key(entries, 0)]
              | table[key(entries, 1)]
              | table[key(entries, 2)]
              | table[key(entries, 3)]);
    }
    for (int index = 0; needsMore && index < Long.SIZE; index++) {
      long entries = piece.moreKeys[first + index] >>> widthShift;
      target[at + index * stride] &= ~(table[key(entries, 0)] | table[key(entries, 1)]);
    }
  }
}
