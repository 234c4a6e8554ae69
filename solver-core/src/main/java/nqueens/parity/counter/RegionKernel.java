package nqueens.parity.counter;

/** The inner loops of a {@link RegionJoin}. A kernel serves one thread. */
interface RegionKernel {
  /** Most lists of one pattern fill fewer words than these, so wider vectors would not help. */
  int BLOCK_WORDS = 4;

  /** The most lanes of a block. */
  int BLOCK = BLOCK_WORDS * Long.SIZE;

  /** Returns the words of the next block, if so many lanes are left. */
  static int width(int lanes) {
    return Math.min(BLOCK_WORDS, (lanes + Long.SIZE - 1) / Long.SIZE);
  }

  /**
   * Takes up a block of {@link ShadeStream#slices}, which has {@code width} words for each of some
   * squares, for probes of so many queens.
   */
  void load(long[] slices, int from, int width, int squares, int queens);

  /**
   * For each of a range of codes, queues the AND of its squares' slices, given their first lane.
   */
  void probe(long[] codes, int from, int to, int lane, HitQueue queue);
}
