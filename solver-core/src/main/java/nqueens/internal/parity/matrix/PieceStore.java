package nqueens.internal.parity.matrix;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.internal.parity.kernel.AnchorPiece;
import nqueens.internal.parity.kernel.Cells;
import nqueens.internal.parity.kernel.PartnerPiece;
import nqueens.internal.parity.lines.Lines;
import nqueens.internal.parity.placement.ClassLister;
import nqueens.internal.parity.placement.PartnerCodes;
import nqueens.internal.parity.placement.PlacementList;
import nqueens.search.Cancellation;

/**
 * Lists and prepares the placements of classes in pieces of bounded size, and keeps recent ones.
 */
final class PieceStore {
  /** With more row sets, the cells of a partner piece would not stay in the processor's caches. */
  private static final int MAX_PARTNER_ROW_SETS = 256;

  private final int size;
  private final boolean plain;
  private final int words;
  private final int anchorsPerPiece;
  private final int partnersPerPiece;
  private final ClassLister lister;
  private final PlacementList listed = new PlacementList();
  private final PieceCache<AnchorPiece> anchors;
  private final PieceCache<PartnerPiece> partners;
  private int queens;

  PieceStore(Board board, int words, long memoryBytes) {
    this.size = board.size();
    this.plain = board.isPlain();
    this.words = words;
    this.lister = new ClassLister(board);
    // The caches take three fifths of the memory. The rest is for pieces being built and sieved.
    this.anchorsPerPiece = (int) Math.min(1 << 24, memoryBytes / 160 + 1);
    this.partnersPerPiece = Math.min(1 << 21, anchorsPerPiece / 4 + 1);
    this.anchors = new PieceCache<>(memoryBytes / 5 * 2);
    this.partners = new PieceCache<>(memoryBytes / 5);
  }

  /** Starts on a family with this many anchor queens, and forgets the pieces that it cannot use. */
  void begin(int anchorQueens) {
    anchors.clear();
    if (anchorQueens != queens) {
      partners.clear();
      queens = anchorQueens;
    }
  }

  /** Returns the anchor piece that starts at row set {@code first}. */
  AnchorPiece anchors(Rectangle rectangle, Lines columns, int first, Cancellation cancellation) {
    int[] sets = rectangle.anchorSets;
    long key = key(rectangle, columns, first);
    AnchorPiece piece = anchors.get(key);
    if (piece == null) {
      listed.size = 0;
      int count = 0;
      while (first + count < sets.length && listed.size < anchorsPerPiece) {
        cancellation.check();
        int start = listed.size;
        lister.list(new Lines(rectangle.anchorParity, sets[first + count]), columns, listed);
        Arrays.fill(listed.codes, start, listed.size, count++);
      }
      piece = new AnchorPiece(listed, count, words);
      anchors.put(key, piece);
    }
    return piece;
  }

  /**
   * Returns the partner piece that starts at row set {@code first}. It ends with a whole strip, or
   * at or beyond the last row set.
   */
  PartnerPiece partners(Rectangle rectangle, Lines columns, int first, Cancellation cancellation) {
    int[] sets = rectangle.partnerSets;
    long key = key(rectangle, columns, first);
    int wanted = sets.length - first;
    PartnerPiece piece = partners.get(key);
    // A piece kept from a family with fewer row sets may end within a strip, and is then too short.
    if (piece == null || (piece.rowSets() < wanted && piece.rowSets() % Cells.STRIP != 0)) {
      listed.size = 0;
      int[] starts = new int[Math.min(wanted, MAX_PARTNER_ROW_SETS) + 1];
      int count = 0;
      while (count + 1 < starts.length
          && (listed.size < partnersPerPiece || count % Cells.STRIP != 0)) {
        cancellation.check();
        lister.list(new Lines(1 - rectangle.anchorParity, sets[first + count]), columns, listed);
        for (int index = starts[count]; index < listed.size; index++) {
          listed.codes[index] = PartnerPiece.withRowSet(listed.codes[index], count);
        }
        starts[++count] = listed.size;
      }
      piece =
          new PartnerPiece(
              listed.codes,
              starts,
              count,
              new PartnerCodes(columns, Lines.count(size, 1 - rectangle.anchorParity)));
      partners.put(key, piece);
    }
    return piece;
  }

  private long key(Rectangle rectangle, Lines columns, int first) {
    long place = (long) first << 3 | (long) rectangle.tier << 1 | rectangle.anchorParity;
    return place << Integer.SIZE | (plain ? columns.shape() : columns.mask());
  }
}
