package nqueens.parity.counter;

/** The inner loops of a {@link ShadeJoin}. */
interface ShadeKernel extends Kernel {
  /** Entries from one table of lines to the next: not 256, so that they share fewer cache sets. */
  int LINE_TABLE_STRIDE = 272;

  /**
   * Fills four tables, one for each byte of 32 slices from {@code firstSlice} on. Entry e of a
   * table is one layer: the AND of the slices that the bits of e name. Both arrays are {@link
   * Aligned}.
   */
  void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables);

  /**
   * For each placement of a range, ANDs {@code wanted} with the four entries that its lowest bytes
   * name. If that is not 0, appends it to the {@link Aligned} hits, and those bytes to the owners.
   * Returns how many it appended.
   */
  int probeLines(
      long[] tables, long[] wanted, long[] placements, int from, int to, long[] hits, int[] owners);
}
