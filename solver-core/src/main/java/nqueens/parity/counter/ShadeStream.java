package nqueens.parity.counter;

import static nqueens.parity.counter.RegionKernel.BLOCK;
import static nqueens.parity.counter.RegionKernel.BLOCK_WORDS;

import java.util.Arrays;
import nqueens.parity.placement.PlacementList;
import nqueens.parity.placement.Shade;

/**
 * The placements of one pattern, for many pairs of lists in a row. One list of each pair is sliced,
 * and the other one probes it. Were each anchor's lists kept together, the reads would be too short
 * for the processor to fetch ahead.
 */
final class ShadeStream {
  /** The codes of the placements that probe. */
  long[] codes = new long[64];

  /** The index of each sliced placement. Its place here is its lane. */
  int[] indexes = new int[64];

  /**
   * For each block of lanes and each square of the probing shade, a bit for the placements that are
   * on neither its row nor its column. Square 0 has all placements.
   */
  long[] slices = new long[64];

  /** For each pair of lists, where it starts in those three. */
  private int[] starts = new int[3 * 64];

  private final long[] byLine = new long[Integer.SIZE];
  private int codeCount;
  private int laneCount;
  private int sliceCount;

  void clear() {
    codeCount = 0;
    laneCount = 0;
    sliceCount = 0;
  }

  void addProbes(PlacementList list) {
    if (codes.length < codeCount + list.size) {
      codes = Arrays.copyOf(codes, withRoom(codeCount + list.size));
    }
    System.arraycopy(list.codes, 0, codes, codeCount, list.size);
    codeCount += list.size;
  }

  void addSliced(PlacementList list, Shade probing) {
    if (indexes.length < laneCount + list.size) {
      indexes = Arrays.copyOf(indexes, withRoom(laneCount + list.size));
    }
    for (int index = 0; index < list.size; index++) {
      indexes[laneCount + index] = (int) (list.codes[index] & Shade.INDEX_MASK);
    }
    laneCount += list.size;
    // Whole vectors are read from the slices.
    int end = sliceCount + (list.size / Long.SIZE + 1) * probing.numbers + BLOCK_WORDS;
    if (slices.length < end) {
      slices = Arrays.copyOf(slices, withRoom(end));
    }
    for (int first = 0; first < list.size; first += BLOCK) {
      int width = RegionKernel.width(list.size - first);
      for (int word = 0; word < width; word++) {
        slice(list, first + word * Long.SIZE, probing, sliceCount + word, width);
      }
      sliceCount += width * probing.numbers;
    }
  }

  private static int withRoom(int length) {
    return length + length / 4;
  }

  private void slice(PlacementList list, int first, Shade probing, int at, int stride) {
    long[] lines = list.diagonals;
    for (int bit = 0; bit < Integer.SIZE; bit++) {
      byLine[bit] =
          (lines[first + bit] & 0xffffffffL) | lines[first + Integer.SIZE + bit] << Integer.SIZE;
    }
    BitSlices.transposeHalves(byLine);
    long everyone = -1L >>> -Math.min(Long.SIZE, list.size - first);
    slices[at] = everyone;
    for (int number = 1; number < probing.numbers; number++) {
      int square = (int) probing.squares[number];
      long row = byLine[Integer.numberOfTrailingZeros(square)];
      long column = byLine[Integer.numberOfTrailingZeros(square & (square - 1))];
      slices[at + number * stride] = everyone & ~(row | column);
    }
  }

  /** Ends a pair of lists. Returns the memory that the stream has filled. */
  long endPair(int pair) {
    int at = 3 * (pair + 1);
    if (at == starts.length) {
      starts = Arrays.copyOf(starts, 2 * at);
    }
    starts[at] = codeCount;
    starts[at + 1] = laneCount;
    starts[at + 2] = sliceCount;
    return (long) Long.BYTES * (codeCount + sliceCount) + (long) Integer.BYTES * (laneCount + at);
  }

  int firstCode(int pair) {
    return starts[3 * pair];
  }

  int firstLane(int pair) {
    return starts[3 * pair + 1];
  }

  int firstSlice(int pair) {
    return starts[3 * pair + 2];
  }
}
