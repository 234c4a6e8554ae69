package nqueens.parity.counter;

import nqueens.parity.placement.Shade;

/** Joins shades in plain longs. */
class ScalarRegionKernel implements RegionKernel {
  private static final int NUMBER_MASK = (1 << Shade.NUMBER_BITS) - 1;

  private long[] slices = new long[0];
  private int first;
  private int width;
  private int queens;

  @Override
  public void load(long[] slices, int from, int width, int squares, int queens) {
    this.slices = slices;
    this.first = from;
    this.width = width;
    this.queens = queens;
  }

  @Override
  public void probe(long[] codes, int from, int to, int lane, HitQueue queue) {
    for (int word = 0; word < width; word++) {
      long owner = HitQueue.owner(lane + word * Long.SIZE);
      for (int index = from; index < to; index++) {
        long bits = slices[first + word];
        for (int queen = 0; queen < queens; queen++) {
          int number =
              (int) (codes[index] >>> (Shade.INDEX_BITS + Shade.NUMBER_BITS * queen)) & NUMBER_MASK;
          bits &= slices[first + word + width * number];
        }
        queue.words[queue.size] = bits;
        queue.words[HitQueue.OWNER + queue.size++] = owner + (codes[index] & Shade.INDEX_MASK);
      }
    }
  }
}
