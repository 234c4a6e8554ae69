package nqueens.parity.counter;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.PlacementList;
import nqueens.parity.placement.Shade;

/**
 * Joins the lists of two shades into whole partner placements, and adds up a cell for each.
 *
 * <pre>{@code
 * sum = Σ over the pairs with the right number of queens, and no row or column in common
 *       cell(their rows, their columns)
 * }</pre>
 *
 * <p>Cost: the longer list is cut into blocks of one bit for each placement. For each block, four
 * tables say which of them avoid any byte of {@link #lines(int, int)}. So a probe of four loads
 * tests a placement of the other list against the whole block.
 */
final class ShadeJoin {
  /** The placements that are probed before their hits are read. */
  private static final int BATCH = 256;

  private static final int TABLES = Integer.BYTES;

  private final ShadeKernel kernel;
  private final int words;
  private final int blockSize;
  private final int linesPerByte;
  private final HitCells hitCells;

  /** The lines of the longer list's placements, by rising number of queens. */
  private int[] lines = new int[0];

  /** Where those of each number of queens start among {@link #lines}. */
  private final int[] starts = new int[Integer.SIZE];

  /** For each line, who avoids it: rows 0..31 for one block, and 32..63 for the next. */
  private final long[] slices;

  private final long[] tables;
  private final long[] wanted;

  ShadeJoin(int boardSize, KernelChoice choice) {
    this.kernel = choice.shades();
    this.words = kernel.words();
    this.blockSize = words * Long.SIZE;
    this.linesPerByte = linesPerByte(boardSize);
    this.hitCells = new HitCells(BATCH, words, choice.arrays());
    this.slices = choice.arrays().longs(Long.SIZE * words);
    this.tables = choice.arrays().longs(TABLES * ShadeKernel.LINE_TABLE_STRIDE * words);
    this.wanted = new long[words];
  }

  private static int linesPerByte(int boardSize) {
    return (Lines.count(boardSize, 0) + 1) / 2;
  }

  /** Deals a mask of rows, or of columns, evenly into two bytes. Each byte indexes a table. */
  static int lines(int boardSize, int mask) {
    int low = linesPerByte(boardSize);
    return (mask & ((1 << low) - 1)) | mask >>> low << Byte.SIZE;
  }

  /**
   * Returns what lays out a set of rows in the low half of a mask, and columns in the high half.
   */
  static IntBinaryOperator lines(int boardSize) {
    return (rows, columns) -> lines(boardSize, rows) | lines(boardSize, columns) << Short.SIZE;
  }

  /** Returns the sum over the placements of so many queens, of the cells that they name. */
  long sum(Shade one, Shade other, int queens, LineCells cells) {
    int oneSize = 0;
    int otherSize = 0;
    for (int own = 0; own <= queens; own++) {
      if (one.placements[own].size > 0 && other.placements[queens - own].size > 0) {
        oneSize += one.placements[own].size;
        otherSize += other.placements[queens - own].size;
      }
    }
    Shade longer = oneSize < otherSize ? other : one;
    Shade shorter = oneSize < otherSize ? one : other;
    int size = Math.max(oneSize, otherSize);
    collect(longer, shorter, queens, size);
    long sum = 0;
    for (int first = 0; first < size; first += blockSize) {
      int half = first / blockSize % 2;
      if (half == 0) {
        slice(first, size);
      }
      kernel.tabulateLines(slices, half * Integer.SIZE, linesPerByte, tables);
      for (int own = 0; own <= queens; own++) {
        int from = Math.max(starts[own] - first, 0);
        int to = Math.min(starts[own + 1] - first, blockSize);
        if (from < to) {
          want(from, to);
          sum += probe(shorter.placements[queens - own], first, cells);
        }
      }
    }
    return sum;
  }

  /** Copies the lines of those placements whose number of queens the other shade can complete. */
  private void collect(Shade shade, Shade other, int queens, int size) {
    if (lines.length < size + 2 * blockSize + 1) {
      lines = new int[2 * (size + blockSize) + 1];
    }
    for (int own = 0; own <= queens; own++) {
      int count = other.placements[queens - own].size == 0 ? 0 : shade.placements[own].size;
      long[] placements = shade.placements[own].diagonals;
      int start = starts[own];
      for (int index = 0; index < count; index++) {
        lines[start + index] = (int) placements[index];
      }
      starts[own + 1] = start + count;
    }
  }

  /** Slices two blocks. What lies beyond the list's end is never wanted. */
  private void slice(int first, int size) {
    int[] all = lines;
    int stride = words;
    for (int word = 0; word < stride && first + word * Long.SIZE < size; word++) {
      int low = first + word * Long.SIZE;
      int high = low + blockSize;
      for (int bit = 0; bit < Long.SIZE; bit++) {
        slices[Aligned.START + bit * stride + word] =
            ~(Integer.toUnsignedLong(all[low + bit]) | (long) all[high + bit] << Integer.SIZE);
      }
    }
    kernel.transpose(slices);
  }

  /** Lets only a range of the block's placements hit. */
  private void want(int from, int to) {
    Arrays.fill(wanted, 0);
    for (int word = from / Long.SIZE; word * Long.SIZE < to; word++) {
      wanted[word] = -1;
    }
    wanted[from / Long.SIZE] &= -1L << from;
    wanted[(to - 1) / Long.SIZE] &= -1L >>> -to;
  }

  private long probe(PlacementList list, int firstOfBlock, LineCells cells) {
    long[] placements = list.diagonals;
    int count = list.size;
    long sum = 0;
    for (int from = 0; from < count; from += BATCH) {
      int to = Math.min(count, from + BATCH);
      int kept =
          kernel.probeLines(tables, wanted, placements, from, to, hitCells.hits, hitCells.owners);
      sum += hitCells.sum(kept, lines, firstOfBlock, cells);
    }
    return sum;
  }
}
