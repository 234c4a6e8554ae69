package nqueens.board;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import nqueens.support.BadInputException;

/**
 * An immutable square board with its constraints. Each list is sorted and free of duplicates, so
 * equal constraints make equal boards.
 *
 * <pre>{@code
 * // Eight queens, with one fixed on b4 and the corner a1 blocked.
 * Board board = Board.plain(8).with(List.of(new Square(3, 1)), List.of(new Square(0, 0)));
 * boolean open = board.isOpen(0, 0); // false
 * }</pre>
 *
 * @param size the number of rows, columns and queens
 * @param queens squares that must hold a queen
 * @param blocked squares that must stay empty
 * @param barredSums diagonals that must stay empty, each as row + column
 * @param barredDifferences diagonals that must stay empty, each as row − column + size − 1
 */
public record Board(
    int size,
    List<Square> queens,
    List<Square> blocked,
    List<Integer> barredSums,
    List<Integer> barredDifferences)
    implements Serializable {

  /** Refuses squares and diagonals that are off the board. */
  public Board {
    if (size < 1) {
      throw new BadInputException("N must be at least 1, not " + size);
    }
    queens = squaresOn(size, queens);
    blocked = squaresOn(size, blocked);
    barredSums = diagonalsOn(size, barredSums);
    barredDifferences = diagonalsOn(size, barredDifferences);
  }

  /** Returns a board with no constraints. */
  public static Board plain(int size) {
    return new Board(size, List.of(), List.of(), List.of(), List.of());
  }

  /** Tells whether the board has no constraints. */
  public boolean isPlain() {
    return queens.isEmpty()
        && blocked.isEmpty()
        && barredSums.isEmpty()
        && barredDifferences.isEmpty();
  }

  /** Returns this board with more fixed queens and more blocked squares. */
  public Board with(List<Square> moreQueens, List<Square> moreBlocked) {
    return new Board(
        size,
        Stream.concat(queens.stream(), moreQueens.stream()).toList(),
        Stream.concat(blocked.stream(), moreBlocked.stream()).toList(),
        barredSums,
        barredDifferences);
  }

  /**
   * Returns this board with the queens on black squares in exactly some rows. Black is the colour
   * of the first square. It blocks half of each row.
   *
   * @param rows a mask whose lowest bit is the first row
   */
  public Board withBlackRows(long rows) {
    if (size >= Long.SIZE || rows >>> size != 0) {
      throw new BadInputException("A mask of rows must fit the board, and N be below 64.");
    }
    List<Square> others = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      for (int column = (int) ((rows >>> row ^ row) & 1); column < size; column += 2) {
        others.add(new Square(row, column));
      }
    }
    return with(List.of(), others);
  }

  /** Tells whether a square is neither blocked nor on a barred diagonal. */
  public boolean isOpen(int row, int column) {
    return Collections.binarySearch(blocked, new Square(row, column)) < 0
        && Collections.binarySearch(barredSums, row + column) < 0
        && Collections.binarySearch(barredDifferences, row - column + size - 1) < 0;
  }

  /**
   * Returns, for each row, the columns where a solution may have a queen, as a bit mask. These
   * masks carry every constraint: a fixed queen rules out each square that it attacks.
   *
   * @throws IllegalStateException if the board has more than 32 columns
   */
  public int[] candidateMasks() {
    if (size > Integer.SIZE) {
      throw new IllegalStateException("A mask holds 32 columns, not " + size);
    }
    int[] masks = new int[size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        if (isOpen(row, column) && !isAttacked(row, column)) {
          masks[row] |= 1 << column;
        }
      }
    }
    return masks;
  }

  private boolean isAttacked(int row, int column) {
    for (Square queen : queens) {
      int rows = Math.abs(queen.row() - row);
      int columns = Math.abs(queen.column() - column);
      if (rows + columns > 0 && (rows == 0 || columns == 0 || rows == columns)) {
        return true;
      }
    }
    return false;
  }

  private static List<Square> squaresOn(int size, Collection<Square> squares) {
    for (Square square : squares) {
      if (!square.isOn(size)) {
        throw new BadInputException("Square " + square + " is off a board of size " + size);
      }
    }
    return squares.stream().distinct().sorted().toList();
  }

  private static List<Integer> diagonalsOn(int size, Collection<Integer> diagonals) {
    for (int diagonal : diagonals) {
      if (diagonal < 0 || diagonal > 2L * size - 2) {
        throw new BadInputException("Diagonal " + diagonal + " is off a board of size " + size);
      }
    }
    return diagonals.stream().distinct().sorted().toList();
  }
}
