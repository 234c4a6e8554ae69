package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.placement.PlacementList;
import nqueens.parity.placement.Shade;

/**
 * Joins the two shades of a batch of anchors into whole partners, and adds up a cell for each.
 *
 * <pre>{@code
 * sum = Σ over the pairs with the right number of queens, and no row or column in common
 *       cell(their rows, their columns)
 * }</pre>
 *
 * <p>Cost: placements are stored by their pattern in the {@link Regions}. A region's partners come
 * from the ways to deal its pattern to the two shades, so it is read for all anchors while it stays
 * in the cache. A probe tests one placement against a block of the other shade's, with a load for
 * each queen.
 */
final class RegionJoin {
  private final ShadePair shades;
  private final RegionKernel kernel;
  private final HitQueue queue = new HitQueue();
  private final ShadeStream[] streams;
  private final PatternSorter sorter;

  /** Whether a pattern can be part of a partner that counts. */
  private final boolean[] live;

  /** For each pair of lists, the queens of a probe and the numbers of their shade's squares. */
  private int[] probeQueens = new int[64];

  private int[] numbers = new int[64];
  private int pairs;
  private long bytes;

  RegionJoin(ShadePair shades, Regions regions, boolean[] live, RegionKernel kernel) {
    this.shades = shades;
    this.kernel = kernel;
    this.live = live;
    this.sorter = new PatternSorter(regions);
    this.streams = new ShadeStream[regions.count()];
    Arrays.setAll(streams, pattern -> new ShadeStream());
  }

  /** Empties the batch. */
  void clear() {
    for (ShadeStream stream : streams) {
      stream.clear();
    }
    pairs = 0;
    bytes = 0;
  }

  /** Returns the memory that the batch has filled. */
  long bytes() {
    return bytes;
  }

  /** Adds an anchor's shades to the batch. */
  void add(long diagonals) {
    if (!shades.list(diagonals)) {
      return;
    }
    for (int first = 0, second = shades.queens; second >= 0; first++, second--) {
      PlacementList one = shades.first.placements[first];
      PlacementList other = shades.second.placements[second];
      if (one.size > 0 && other.size > 0) {
        // The shorter list probes, if its codes name all its queens. A twin does the opposite.
        boolean named = Math.max(first, second) <= Shade.MAX_NUMBERED;
        if (named ? (one.size < other.size) != shades.twin : first < second) {
          store(shades.first, first, other);
        } else {
          store(shades.second, second, one);
        }
      }
    }
  }

  private void store(Shade probing, int itsQueens, PlacementList sliced) {
    sorter.sort(probing.placements[itsQueens]);
    for (int pattern = 0; pattern < streams.length; pattern++) {
      if (live[pattern]) {
        streams[pattern].addProbes(sorter.withPattern(pattern));
      }
    }
    sorter.sort(sliced);
    bytes = 0;
    for (int pattern = 0; pattern < streams.length; pattern++) {
      if (live[pattern]) {
        streams[pattern].addSliced(sorter.withPattern(pattern), probing);
        bytes += streams[pattern].endPair(pairs);
      }
    }
    if (pairs == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * pairs);
      probeQueens = Arrays.copyOf(probeQueens, 2 * pairs);
    }
    numbers[pairs] = probing.numbers;
    probeQueens[pairs++] = itsQueens;
  }

  /** Returns the sum of one region's cells, for the partners of all anchors in the batch. */
  long sum(int region, char[] cells) {
    if (!live[region]) {
      return 0;
    }
    long sum = 0;
    int pattern = 0;
    do {
      sum += join(streams[pattern], streams[region ^ pattern], cells);
      // The next subset of the region's pattern.
      pattern = (pattern - region) & region;
    } while (pattern != 0);
    return sum;
  }

  private long join(ShadeStream probing, ShadeStream sliced, char[] cells) {
    long sum = 0;
    for (int pair = 0; pair < pairs; pair++) {
      int first = probing.firstCode(pair);
      int end = probing.firstCode(pair + 1);
      int lanesEnd = first == end ? 0 : sliced.firstLane(pair + 1);
      int slice = sliced.firstSlice(pair);
      for (int lane = sliced.firstLane(pair); lane < lanesEnd; lane += RegionKernel.BLOCK) {
        int width = RegionKernel.width(lanesEnd - lane);
        kernel.load(sliced.slices, slice, width, numbers[pair], probeQueens[pair]);
        slice += width * numbers[pair];
        for (int from = first; from < end; from += HitQueue.PROBES) {
          kernel.probe(probing.codes, from, Math.min(end, from + HitQueue.PROBES), lane, queue);
          if (queue.isFull()) {
            sum += queue.empty(sliced.indexes, cells);
          }
        }
      }
    }
    return sum + queue.empty(sliced.indexes, cells);
  }
}
