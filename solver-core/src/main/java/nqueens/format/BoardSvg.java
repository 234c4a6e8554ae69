package nqueens.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Fitness.Attack;
import nqueens.board.Placement;
import nqueens.board.Square;

/** Draws a placement. A square is one unit wide, and the text grows with n, not with n². */
public final class BoardSvg {
  /** Above this size, crowns and the chequering would be too small to see. */
  private static final int MAX_DETAILED_SIZE = 128;

  private static final String CROWN =
      "m.22 .82h.56l.1-.54l-.23 .24l-.15-.38l-.15 .38l-.23-.24z\"/>\n";
  private static final String RED = "#c62828";
  private static final String GREY = "#6b6b6b";

  private final Board board;
  private final Placement placement;
  private final AsciiOutput text;
  private final int size;

  private BoardSvg(Board board, Placement placement, AsciiOutput text) {
    this.board = board;
    this.placement = placement;
    this.text = text;
    size = board.size();
  }

  /** Returns an {@code svg} element with no ids, styles or scripts, fit to stand in any page. */
  public static String element(Board board, Placement placement) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      PlacementFormat.SVG.write(board, placement, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(US_ASCII);
  }

  static void write(Board board, Placement placement, AsciiOutput text) throws IOException {
    BoardSvg picture = new BoardSvg(board, placement, text);
    Highlights highlights = new Highlights(board, placement);
    picture.header();
    picture.squares();
    picture.constraints();
    picture.attacks(highlights);
    picture.queens(highlights);
    text.put("</svg>\n");
  }

  private void header() throws IOException {
    int pixels = Math.min(48 * size, 960);
    text.put("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    text.put(
        " viewBox=\"0 0 %1$s %1$s\" width=\"%2$s\" height=\"%2$s\">\n".formatted(size, pixels));
    text.put(
        "<title>N = %s, attacking pairs: %s</title>\n"
            .formatted(size, Fitness.attackingPairs(placement)));
  }

  private void squares() throws IOException {
    text.put("<rect width=\"%1$s\" height=\"%1$s\" fill=\"#f0e4cc\"/>\n".formatted(size));
    if (size <= MAX_DETAILED_SIZE) {
      // Stripes on every other row and column. The even-odd rule leaves their crossings light.
      text.put("<path fill=\"#c9ab82\" fill-rule=\"evenodd\" d=\"");
      for (int line = 1; line < size; line += 2) {
        text.put("M0 %1$sh%2$sv1H0zM%1$s 0v%2$sh1V0z".formatted(line, size));
      }
      text.put("\"/>\n");
    }
  }

  private void constraints() throws IOException {
    if (board.isPlain()) {
      return;
    }
    text.put("<path fill=\"" + GREY + "\" d=\"");
    for (Square square : board.blocked()) {
      corner(square).put("h1v1h-1z");
    }
    text.put("\"/>\n<path stroke=\"" + GREY + "\" stroke-width=\".2\" d=\"");
    for (int sum : board.barredSums()) {
      text.put("M%1$s 0L0 %1$s".formatted(sum + 1));
    }
    for (int difference : board.barredDifferences()) {
      text.put("M0 %sl%2$s %2$s".formatted(difference - size + 1, 2 * size));
    }
    text.put("\"/>\n");
  }

  private void attacks(Highlights highlights) throws IOException {
    for (Attack attack : highlights.attacks()) {
      text.put("<line stroke=\"" + RED + "\" stroke-width=\"" + Math.max(0.08, size / 800.0));
      text.put("\" x1=\"").number(attack.first().column());
      text.put(".5\" y1=\"").number(attack.first().row());
      text.put(".5\" x2=\"").number(attack.second().column());
      text.put(".5\" y2=\"").number(attack.second().row()).put(".5\"/>\n");
    }
  }

  private void queens(Highlights highlights) throws IOException {
    for (int row = 0; row < size; row++) {
      Square queen = new Square(row, placement.column(row));
      boolean fixed = Collections.binarySearch(board.queens(), queen) >= 0;
      String colour = highlights.isAtFault(row) ? RED : fixed ? "#1a56a8" : "#1c1c1c";
      text.put("<path class=\"queen\" fill=\"").put(colour);
      if (size <= MAX_DETAILED_SIZE) {
        text.put("\" d=\"");
        corner(queen).put(CROWN);
      } else {
        text.put("\" stroke=\"").put(colour).put("\" stroke-width=\"").number(size / 500);
        text.put("\" d=\"");
        corner(queen).put("h1v1h-1z\"/>\n");
      }
    }
  }

  private AsciiOutput corner(Square square) throws IOException {
    return text.put('M').number(square.column()).put(' ').number(square.row());
  }
}
