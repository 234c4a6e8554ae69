package nqueens.parity;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.board.Symmetry;

/** The boards that the files in {@code pins/} describe. Those files hold only for this code. */
public enum PinnedBoards {
  PLAIN,
  /** One fixed queen. */
  QUEEN,
  /** Fixed queens a knight's move apart, on a third of the rows. */
  QUEENS,
  /** N blocked squares and two barred diagonals each way. */
  BARRED,
  /** About half of the squares are blocked. */
  CROWDED,
  /** Blocked squares that a mirror maps to each other. */
  MIRRORED,
  /** Blocked squares that a quarter turn maps to each other. */
  TURNED;

  public Board board(int n) {
    Random random = new Random(n);
    Board plain = Board.plain(n);
    List<Square> none = List.of();
    return switch (this) {
      case PLAIN -> plain;
      case QUEEN -> plain.with(squares(random, n, 1, Symmetry.IDENTITY), none);
      case QUEENS -> plain.with(knightsMoves(n / 3), none);
      case BARRED ->
          new Board(
              n, none, squares(random, n, n, Symmetry.IDENTITY), List.of(3, n), List.of(n - 1, n));
      case CROWDED -> plain.with(none, squares(random, n, n * n * 2 / 3, Symmetry.IDENTITY));
      case MIRRORED -> plain.with(none, squares(random, n, n, Symmetry.MIRROR_COLUMNS));
      case TURNED -> plain.with(none, squares(random, n, n / 2, Symmetry.QUARTER_TURN));
    };
  }

  private static List<Square> knightsMoves(int count) {
    List<Square> queens = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      queens.add(new Square(row, 2 * row + 1));
    }
    return queens;
  }

  /** Returns random squares with their images under a symmetry. */
  private static List<Square> squares(Random random, int n, int count, Symmetry symmetry) {
    List<Square> squares = new ArrayList<>();
    for (int drawn = 0; drawn < count; drawn++) {
      Square square = new Square(random.nextInt(n), random.nextInt(n));
      for (int image = 0; image < 4; image++) {
        squares.add(square);
        square = symmetry.apply(n, square);
      }
    }
    return squares;
  }
}
