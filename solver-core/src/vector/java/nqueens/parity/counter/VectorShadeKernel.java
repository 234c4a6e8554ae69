package nqueens.parity.counter;

import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.OR;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;

/** Joins shades in vectors, by the rules in {@link VectorKernel}. */
final class VectorShadeKernel extends VectorKernel implements ShadeKernel {
  @Override
  public void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables) {
    for (int table = 0; table < Integer.BYTES; table++) {
      int first = Aligned.START + table * LINE_TABLE_STRIDE * WORDS;
      Arrays.fill(tables, first, first + WORDS, -1L);
      for (int line = 0; line < linesPerByte; line++) {
        int slice = Aligned.START + (firstSlice + table * Byte.SIZE + line) * WORDS;
        doubleTable(tables, first, WORDS << line, slices, slice);
      }
    }
  }

  /** Follows the first {@code length} longs of a table with their ANDs with one slice. */
  private static void doubleTable(long[] tables, int first, int length, long[] slices, int slice) {
    for (int at = 0; at < length; at += STEP) {
      LongVector.fromArray(LONGS, tables, first + at)
          .lanewise(
              AND, LongVector.fromArray(LONGS, slices, slice + (STEP == WORDS ? 0 : at % WORDS)))
          .intoArray(tables, first + length + at);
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
      int at = Aligned.START + (kept & 0xffff) * WORDS;
      LongVector bits =
          LongVector.fromArray(LONGS, wanted, 0)
              .lanewise(AND, LongVector.fromArray(LONGS, tables, first))
              .lanewise(AND, LongVector.fromArray(LONGS, tables, second))
              .lanewise(AND, LongVector.fromArray(LONGS, tables, third))
              .lanewise(AND, LongVector.fromArray(LONGS, tables, fourth));
      bits.intoArray(hits, at);
      if (STEP < WORDS) {
        LongVector rest =
            LongVector.fromArray(LONGS, wanted, STEP)
                .lanewise(AND, LongVector.fromArray(LONGS, tables, first + STEP))
                .lanewise(AND, LongVector.fromArray(LONGS, tables, second + STEP))
                .lanewise(AND, LongVector.fromArray(LONGS, tables, third + STEP))
                .lanewise(AND, LongVector.fromArray(LONGS, tables, fourth + STEP));
        rest.intoArray(hits, at + STEP);
        bits = bits.lanewise(OR, rest);
      }
      owners[kept] = lines;
      kept += bits.reinterpretAsShorts().eq((short) 0).allTrue() ? 0 : 1;
    }
    return kept;
  }
}
