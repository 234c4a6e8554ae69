package nqueens.parity.counter;

import nqueens.board.Board;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.OpenLines;
import nqueens.parity.placement.ClassLister;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PlacementList;
import nqueens.search.Cancellation;

/**
 * Lists and prepares the placements of classes in pieces of bounded size, and keeps recent ones.
 */
final class PieceStore {
  /** With more, the cells of a partner piece would not stay in the processor's caches. */
  private static final int MAX_PARTNER_CELLS = 300_000;

  private final int size;

  /** By colour, whether columns of one shape have the same placements. */
  private final boolean[] free;

  private final KernelChoice choice;
  final Slicer slicer;
  private final int anchorsPerPiece;
  private final int partnersPerPiece;
  private final ClassLister lister;
  private final PlacementList listed = new PlacementList();
  private final AnchorList anchorList = new AnchorList();
  private final PieceCache<AnchorPiece> anchors;
  private final PieceCache<PartnerPiece> partners;

  /** A number for the lists of row sets. */
  private int kind;

  PieceStore(Board board, KernelChoice choice, long memoryBytes) {
    this.size = board.size();
    OpenLines open = new OpenLines(board);
    this.free = new boolean[] {open.isFree(OpenLines.BLACK), open.isFree(OpenLines.WHITE)};
    this.choice = choice;
    this.slicer = new Slicer(choice);
    this.lister = new ClassLister(board);
    // The caches take half of the memory. The rest is for pieces being built and sieved.
    this.anchorsPerPiece = (int) Math.min(1 << 24, memoryBytes / 80 + 1);
    this.partnersPerPiece = Math.min(1 << 21, anchorsPerPiece / 8 + 1);
    this.anchors = new PieceCache<>(memoryBytes / 10 * 3);
    this.partners = new PieceCache<>(memoryBytes / 5);
  }

  /** Starts on a family. Partners are kept if the last family was of the same kind. */
  void begin(int newKind) {
    anchors.clear();
    if (newKind != kind) {
      partners.clear();
      kind = newKind;
    }
  }

  /** Returns the anchor piece that starts at row set {@code first}. */
  AnchorPiece anchors(Rectangle rectangle, Lines columns, int first, Cancellation cancellation) {
    long key = key(rectangle, columns, first);
    AnchorPiece piece = anchors.get(key);
    if (piece == null) {
      int[] sets = rectangle.anchorSets;
      anchorList.size = 0;
      int count = 0;
      for (; first + count < sets.length && anchorList.size < anchorsPerPiece; count++) {
        cancellation.check();
        addAnchors(new Lines(rectangle.anchorParity, sets[first + count]), columns, count);
      }
      piece = new AnchorPiece(anchorList, count, choice.tileShape(rectangle));
      anchors.put(key, piece);
    }
    return piece;
  }

  /** Tiles a class of a plain board on fixed rows, with column sets in place of row sets. */
  AnchorPiece transposedAnchors(
      Rectangle rectangle, Lines rows, int columnParity, Cancellation cancellation) {
    int[] columnSets = rectangle.anchorSets;
    anchorList.size = 0;
    for (int index = 0; index < columnSets.length; index++) {
      cancellation.check();
      addAnchors(new Lines(columnParity, columnSets[index]), rows, index);
    }
    for (int index = 0; index < anchorList.size; index++) {
      anchorList.diagonals[index] = Diagonals.transpose(anchorList.diagonals[index]);
    }
    return new AnchorPiece(anchorList, columnSets.length, choice.tileShape(rectangle));
  }

  private void addAnchors(Lines rows, Lines columns, int rowSet) {
    listed.size = 0;
    lister.list(rows, columns, listed);
    anchorList.addAll(listed, rowSet);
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
      int[] starts = new int[Math.min(wanted, maxRowSets(rectangle)) + 1];
      int count = 0;
      while (count + 1 < starts.length
          && (listed.size < partnersPerPiece || count % Cells.STRIP != 0)) {
        cancellation.check();
        lister.list(new Lines(1 - rectangle.anchorParity, sets[first + count]), columns, listed);
        starts[++count] = listed.size;
      }
      int rows = Lines.count(size, 1 - rectangle.anchorParity);
      Keys format = new Keys(columns, rows, choice.tileShape(rectangle));
      piece = new PartnerPiece(listed, starts, count, format, slicer);
      partners.put(key, piece);
    }
    return piece;
  }

  private static int maxRowSets(Rectangle rectangle) {
    // With too few row sets, filling a tile's tables would cost more than using them.
    int strips = MAX_PARTNER_CELLS / Math.max(1, rectangle.stripStride());
    return Math.max(8, Math.min(32, strips)) * Cells.STRIP;
  }

  private long key(Rectangle rectangle, Lines columns, int first) {
    long place = (long) first << 5 | (long) rectangle.tiers << 1 | rectangle.anchorParity;
    return place << Integer.SIZE
        | (free[rectangle.anchorParity] ? columns.shape() : columns.mask());
  }
}
