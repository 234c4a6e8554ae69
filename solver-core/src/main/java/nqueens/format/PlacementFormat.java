package nqueens.format;

import java.io.IOException;
import java.io.OutputStream;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.support.BadInputException;
import nqueens.support.Labels;
import nqueens.support.Setting;

/**
 * The ways to write a placement. Rows and columns count from 1, and row 1 is at the top.
 *
 * <pre>{@code
 * PlacementFormat.LIST.write(Board.plain(4), Placement.of(1, 3, 0, 2), System.out); // 2 4 1 3
 * }</pre>
 */
public enum PlacementFormat {
  /** A {@code (row,column)} line for each queen. */
  PAIRS(Integer.MAX_VALUE),
  /** The columns by row on one line, separated by spaces. */
  LIST(Integer.MAX_VALUE),
  /**
   * {@code Q} for a queen, {@code *} for an attacked one, {@code #} for a square that is blocked or
   * on a barred diagonal, and {@code .} for a free one.
   */
  GRID(10_000),
  /** A picture, with a line between queens that attack each other. */
  SVG(100_000);

  private static final Setting FORMAT = new Setting("format");

  private final int maxSize;

  PlacementFormat(int maxSize) {
    this.maxSize = maxSize;
  }

  /**
   * Returns the format of this name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static PlacementFormat named(String name) {
    return Labels.parse(PlacementFormat.class, FORMAT, name);
  }

  /** Throws {@link IllegalArgumentException} if a board of this size is too large to draw. */
  public void checkSize(int size) {
    if (size > maxSize) {
      throw new BadInputException(
          "%s %s draws boards up to N = %s, not %s. Use pairs or list.",
          FORMAT, this, maxSize, size);
    }
  }

  /** Writes a placement on its board as a stream of ASCII, and leaves the stream open. */
  public void write(Board board, Placement placement, OutputStream out) throws IOException {
    if (board.size() != placement.size()) {
      throw new BadInputException(
          "The board needs " + board.size() + " queens, not " + placement.size());
    }
    checkSize(board.size());
    AsciiOutput text = new AsciiOutput(out);
    switch (this) {
      case PAIRS -> pairs(placement, text);
      case LIST -> ListWriter.line(placement, text);
      case GRID -> grid(board, placement, text);
      case SVG -> BoardSvg.write(board, placement, text);
    }
    text.drain();
  }

  private static void pairs(Placement placement, AsciiOutput text) throws IOException {
    for (int row = 0; row < placement.size(); row++) {
      text.put('(').number(row + 1).put(',').number(placement.column(row) + 1).put(")\n");
    }
  }

  private static void grid(Board board, Placement placement, AsciiOutput text) throws IOException {
    Highlights highlights = new Highlights(board, placement);
    boolean plain = board.isPlain();
    for (int row = 0; row < board.size(); row++) {
      for (int column = 0; column < board.size(); column++) {
        if (column == placement.column(row)) {
          text.put(highlights.isAtFault(row) ? '*' : 'Q');
        } else {
          text.put(plain || board.isOpen(row, column) ? '.' : '#');
        }
        text.put(column + 1 < board.size() ? ' ' : '\n');
      }
    }
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
