package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.lines.LargeAnchor;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;

/**
 * Copies the cells into {@link Regions}, and joins a batch of anchors' shades one region at a time.
 * That suits anchors with many partners, whose cells would else mostly miss the cache.
 */
final class SumByRegion extends PartnerSum {
  /** Each batch brings the cells into the cache again, so its size follows their number. */
  private static final int BATCH_BYTES_PER_CELL = 4;

  private final SmallColour smallColour;
  private final Regions regions;
  private final int[] columnSets;

  /** The cells by region and index. A region that weighs 0 has none. */
  private final char[][] cells;

  /** What each row set adds to a cell's place in the small colour, its pattern and its index. */
  private final int[] rowPlaces;

  private final int[] rowPatterns;
  private final int[] rowIndexes;

  /** A batch has its anchors in two joins, and those of the second again in the twin. */
  private final RegionJoin unchecked;

  private final RegionJoin checked;
  private final RegionJoin twin;
  private final long batchBytes;

  SumByRegion(Workbench bench, LargeAnchor anchor, SmallColour smallColour, Regions regions) {
    int size = bench.board().size();
    this.smallColour = smallColour;
    this.regions = regions;
    this.columnSets = anchor.partnerColumns(size);
    boolean[] live = regions.patternsWithin(columnSets);
    this.cells = new char[live.length][];
    Arrays.setAll(cells, region -> new char[live[region] ? regions.size() : 0]);
    int[] rowSets = smallColour.rowSets;
    this.rowPlaces = new int[rowSets.length];
    Arrays.setAll(rowPlaces, smallColour::placeOfRows);
    this.rowPatterns = Arrays.stream(rowSets).map(set -> regions.pattern(set, 0)).toArray();
    this.rowIndexes = Arrays.stream(rowSets).map(set -> regions.index(set, 0)).toArray();
    ShadePair shades = new ShadePair(size, anchor, false, regions::lines, regions::index);
    ShadePair twins = new ShadePair(size, anchor, true, regions::lines, regions::index);
    this.unchecked = new RegionJoin(shades, regions, live, bench.kernel.regions());
    this.checked = new RegionJoin(shades, regions, live, bench.kernel.regions());
    this.twin = new RegionJoin(twins, regions, live, bench.kernel.regions());
    // The streams have up to twice the room that they fill.
    this.batchBytes = Math.min(BATCH_BYTES_PER_CELL * anchor.cells(size), bench.keptBytes / 2);
  }

  @Override
  void begin() {
    for (int set : columnSets) {
      copy(smallColour.placeOfColumns(set), regions.pattern(0, set), regions.index(0, set));
    }
  }

  private void copy(int place, int pattern, int index) {
    short[] counted = smallColour.cells;
    for (int row = 0; row < rowPlaces.length; row++) {
      cells[pattern + rowPatterns[row]][index + rowIndexes[row]] =
          (char) counted[place + rowPlaces[row]];
    }
  }

  @Override
  long sum(long[] anchors, Cancellation cancellation) {
    long sum = 0;
    for (int next = 0; next < anchors.length; ) {
      unchecked.clear();
      checked.clear();
      twin.clear();
      do {
        cancellation.check();
        addToBatch(anchors[next++]);
      } while (next < anchors.length
          && unchecked.bytes() + checked.bytes() + twin.bytes() < batchBytes);
      for (int region = 0; region < cells.length; region++) {
        cancellation.check();
        sum += sumOfRegion(region);
      }
    }
    checkCopies();
    return sum;
  }

  private long sumOfRegion(int region) {
    try {
      long part = checked.sum(region, cells[region]);
      requireEqual(part, twin.sum(region, cells[region]));
      return part + unchecked.sum(region, cells[region]);
    } catch (ArrayIndexOutOfBoundsException noCell) {
      throw new SelfCheckException("a partner has two queens on one line", noCell);
    }
  }

  private void addToBatch(long anchor) {
    if (checksNext()) {
      checked.add(anchor);
      twin.add(anchor);
    } else {
      unchecked.add(anchor);
    }
  }

  /** Holds some of the regions' cells, which have now been read, against the small colour's. */
  private void checkCopies() {
    for (int column = 0; column < columnSets.length; column += SmallColour.COPY_PERIOD) {
      int place = smallColour.placeOfColumns(columnSets[column]);
      int pattern = regions.pattern(0, columnSets[column]);
      int index = regions.index(0, columnSets[column]);
      for (int row = 0; row < rowPlaces.length; row++) {
        int cell = cells[pattern + rowPatterns[row]][index + rowIndexes[row]];
        SmallColour.requireEqual(cell == (char) smallColour.cells[place + rowPlaces[row]]);
      }
    }
  }
}
