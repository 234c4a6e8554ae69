package nqueens.parity;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.search.Cancellation;

/**
 * Lists and prepares the placements of classes in pieces of bounded size, and keeps recent ones.
 */
final class PieceStore {
  /** More would not keep a block's cells in the processor's caches. */
  private static final int BLOCK_ROW_SETS = 256;

  private final int size;
  private final boolean plain;
  private final int words;
  private final int tiledPlacements;
  private final int blockPlacements;
  private final ClassLister lister;
  private final Placements listed = new Placements();
  private final PieceCache<TiledPiece> anchors;
  private final PieceCache<ProbeBlock> partners;
  private int queens;

  PieceStore(Board board, int words, long memoryBytes) {
    this.size = board.size();
    this.plain = board.isPlain();
    this.words = words;
    this.lister = new ClassLister(board);
    // The pieces in the making, and the buffers to sieve them, take the rest of the memory.
    this.tiledPlacements = (int) Math.min(1 << 24, memoryBytes / 160 + 1);
    this.blockPlacements = Math.min(1 << 21, tiledPlacements / 4 + 1);
    this.anchors = new PieceCache<>(memoryBytes * 2 / 5);
    this.partners = new PieceCache<>(memoryBytes / 5);
  }

  /** Forgets what a family cannot use. */
  void begin(Family family) {
    anchors.clear();
    if (family.queens() != queens) {
      partners.clear();
      queens = family.queens();
    }
  }

  /** Returns the anchor piece that starts at row set {@code first}. */
  TiledPiece tiles(Rectangle rectangle, Lines columns, int first, Cancellation cancellation) {
    int[] sets = rectangle.anchorSets;
    long key = key(rectangle, columns, first);
    TiledPiece piece = anchors.get(key);
    if (piece == null) {
      listed.size = 0;
      int count = 0;
      while (first + count < sets.length && listed.size < tiledPlacements) {
        cancellation.check();
        int start = listed.size;
        lister.list(new Lines(rectangle.anchorParity, sets[first + count]), columns, listed);
        Arrays.fill(listed.codes, start, listed.size, count++);
      }
      piece = TiledPiece.of(Tiler.tile(listed, count, words), count);
      anchors.put(key, piece);
    }
    return piece;
  }

  /**
   * Returns the partner piece that starts at row set {@code first}. It ends with a whole group, or
   * at or beyond the last row set.
   */
  ProbeBlock block(Rectangle rectangle, Lines columns, int first, Cancellation cancellation) {
    int[] sets = rectangle.partnerSets;
    long key = key(rectangle, columns, first);
    int wanted = sets.length - first;
    ProbeBlock block = partners.get(key);
    if (block == null || (block.rowSets() < wanted && block.rowSets() % Cells.GROUP != 0)) {
      listed.size = 0;
      int[] starts = new int[Math.min(wanted, BLOCK_ROW_SETS) + 1];
      int count = 0;
      while (count + 1 < starts.length
          && (listed.size < blockPlacements || count % Cells.GROUP != 0)) {
        cancellation.check();
        lister.list(new Lines(1 - rectangle.anchorParity, sets[first + count]), columns, listed);
        for (int index = starts[count]; index < listed.size; index++) {
          listed.codes[index] = ProbeBlock.withRowSet(listed.codes[index], count);
        }
        starts[++count] = listed.size;
      }
      block =
          new ProbeBlock(
              listed.codes,
              starts,
              count,
              new Codes(columns, Lines.count(size, 1 - rectangle.anchorParity)));
      partners.put(key, block);
    }
    return block;
  }

  private long key(Rectangle rectangle, Lines columns, int first) {
    long place = (long) first << 3 | (long) rectangle.tier << 1 | rectangle.anchorParity;
    return place << Integer.SIZE | (plain ? columns.shape() : columns.mask());
  }
}
