package nqueens.parity.counter;

import java.util.Random;
import java.util.function.LongPredicate;
import nqueens.parity.CountedBy;

/** The scalar kernel on a machine that flips bits. */
final class FaultyKernel extends ScalarKernel.Pieces {
  /** Where a bit flips. */
  enum Place {
    /** In the tables of one tile's probes. */
    TABLE,
    /** In a tile, which stays wrong while it is kept. */
    TILE,
    /** In any stored cell that a tile could have added to. */
    CELL,
    /** In the tables that join two shades. */
    SHADE_TABLE,
    /** In the slices of a shade that is joined by region. */
    SHADE_SLICE
  }

  private final Place place;
  private final LongPredicate strikes;
  private final Random random;
  private long chances;

  /** Flips a bit at those of its chances, numbered from 0, that {@code strikes} picks. */
  FaultyKernel(Place place, LongPredicate strikes, Random random) {
    this.place = place;
    this.strikes = strikes;
    this.random = random;
  }

  KernelChoice choice() {
    KernelChoice choice =
        new KernelChoice(this, new FaultyShades(), new FaultyRegions(), new Aligned(0));
    return place == Place.SHADE_SLICE
        ? CountedBy.tuned(choice, new Tuning(0, Integer.MAX_VALUE, 20, 0, 10_000))
        : choice;
  }

  long chances() {
    return chances;
  }

  private boolean strikes(Place at) {
    return at == place && strikes.test(chances++);
  }

  private void flip(long[] words, int from, int length) {
    words[from + random.nextInt(length)] ^= 1L << random.nextInt(Long.SIZE);
  }

  @Override
  public void count(Tile tile, PairTables tables, Sieve sieve, Cells cells) {
    if (strikes(Place.TILE)) {
      flip(tile.free, 0, tile.free.length);
      tables.fill(tile);
    }
    if (strikes(Place.TABLE)) {
      int table = random.nextInt(tables.pairs) * PairTables.STRIDE * tables.width;
      // A board of 20 has 10 rows of a parity, and so 100 entries in a table.
      flip(tables.entries, Aligned.START + table, 101 * tables.width);
    }
    super.count(tile, tables, sieve, cells);
    if (strikes(Place.CELL)) {
      int offset = Cells.STRIP * random.nextInt(tile.maxCellOffset / Cells.STRIP + 1);
      cells.values[cells.of(random.nextInt(sieve.rowSets())) + offset] ^=
          (short) (1 << random.nextInt(12));
    }
  }

  private final class FaultyRegions extends ScalarRegionKernel {
    @Override
    public void load(long[] slices, int from, int width, int squares, int queens) {
      if (strikes(Place.SHADE_SLICE)) {
        flip(slices, from, width * squares);
      }
      super.load(slices, from, width, squares, queens);
    }
  }

  private final class FaultyShades extends ScalarKernel.Shades {
    @Override
    public void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables) {
      super.tabulateLines(slices, firstSlice, linesPerByte, tables);
      if (strikes(Place.SHADE_TABLE)) {
        int table = random.nextInt(Integer.BYTES) * LINE_TABLE_STRIDE * words();
        flip(tables, Aligned.START + table, words() << linesPerByte);
      }
    }
  }
}
