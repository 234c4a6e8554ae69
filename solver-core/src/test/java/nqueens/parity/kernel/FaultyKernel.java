package nqueens.parity.kernel;

import java.lang.reflect.Constructor;
import java.util.Random;
import java.util.function.LongPredicate;

/** The scalar kernel on a machine that flips bits. */
public final class FaultyKernel implements Kernel {
  /** Where a bit flips. */
  public enum Place {
    /** In the tables of one tile's probes. */
    TABLE,
    /** In a tile, which stays wrong while it is kept. */
    TILE,
    /** In any stored cell that a tile could have added to. */
    CELL,
    /** In the tables that join two shades. */
    SHADE_TABLE
  }

  private final Kernel sound = new ScalarKernel();
  private final Place place;
  private final LongPredicate strikes;
  private final Random random;
  private long chances;

  /** Flips a bit at those of its chances, numbered from 0, that {@code strikes} picks. */
  public FaultyKernel(Place place, LongPredicate strikes, Random random) {
    this.place = place;
    this.strikes = strikes;
    this.random = random;
  }

  public KernelChoice choice() {
    try {
      Constructor<KernelChoice> hidden =
          KernelChoice.class.getDeclaredConstructor(Kernel.class, Tuning.class, String.class);
      hidden.setAccessible(true);
      return hidden.newInstance(this, Tuning.FASTEST, null);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  public long chances() {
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
    sound.count(tile, tables, sieve, cells);
    if (strikes(Place.CELL)) {
      int offset = Cells.STRIP * random.nextInt(tile.maxCellOffset / Cells.STRIP + 1);
      cells.values[cells.of(random.nextInt(sieve.rowSets())) + offset] ^=
          (short) (1 << random.nextInt(12));
    }
  }

  @Override
  public void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables) {
    sound.tabulateLines(slices, firstSlice, linesPerByte, tables);
    if (strikes(Place.SHADE_TABLE)) {
      int table = random.nextInt(Integer.BYTES) * LINE_TABLE_STRIDE * words();
      flip(tables, Aligned.START + table, words() << linesPerByte);
    }
  }

  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public int words() {
    return sound.words();
  }

  @Override
  public void intersect(long[] source, int one, int other, long[] target, int at, int width) {
    sound.intersect(source, one, other, target, at, width);
  }

  @Override
  public void intersectEach(long[] source, int rows, int other, long[] target, int at, int width) {
    sound.intersectEach(source, rows, other, target, at, width);
  }

  @Override
  public void transpose(long[] rows) {
    sound.transpose(rows);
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
    return sound.probeLines(tables, wanted, placements, from, to, hits, owners);
  }
}
