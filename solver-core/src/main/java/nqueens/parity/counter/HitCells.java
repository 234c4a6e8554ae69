package nqueens.parity.counter;

/**
 * Adds up the cells that the hits of a {@link ShadeJoin} name. It takes three short loops, so that
 * few branches depend on a hit, and the cache misses of the cells overlap.
 */
final class HitCells {
  /**
   * Hits are copied this many at a time, even if there are fewer, and the surplus is overwritten.
   * That saves an unpredictable branch for each.
   */
  private static final int COPIES_PER_STEP = 4;

  /** For each probe that hit, a layer with a bit for each hit. */
  final long[] hits;

  /** For each such probe, the lines of its placement. */
  final int[] owners;

  private final int wordShift;

  /** The words of {@link #hits} that are not zero. */
  private final int[] live;

  /** The lines of whole partners. */
  private final int[] partners;

  HitCells(int batch, int words, Aligned arrays) {
    this.wordShift = Integer.numberOfTrailingZeros(words);
    this.hits = arrays.longs(batch * words);
    this.owners = new int[batch];
    this.live = new int[batch * words];
    this.partners = new int[live.length * Long.SIZE + COPIES_PER_STEP];
  }

  /** Returns the sum for so many probes, against the block of lines from {@code first} on. */
  long sum(int probes, int[] lines, int first, LineCells cells) {
    int liveWords = findLive(hits, probes << wordShift, live);
    return cells.sum(partners, listPartners(liveWords, lines, first));
  }

  private static int findLive(long[] hits, int words, int[] live) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      live[count] = word;
      count += BitSlices.any(hits[Aligned.START + word]);
    }
    return count;
  }

  private int listPartners(int liveWords, int[] lines, int first) {
    int[] out = partners;
    int lastWord = (1 << wordShift) - 1;
    int count = 0;
    for (int next = 0; next < liveWords; next++) {
      int word = live[next];
      long bits = hits[Aligned.START + word];
      int owner = owners[word >>> wordShift];
      int lanes = first + (word & lastWord) * Long.SIZE;
      int at = count;
      count += Long.bitCount(bits);
      do {
        out[at] = owner | lines[lanes + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        out[at + 1] = owner | lines[lanes + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        out[at + 2] = owner | lines[lanes + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        out[at + 3] = owner | lines[lanes + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        at += COPIES_PER_STEP;
      } while (at < count);
    }
    return count;
  }
}
