package nqueens.format.reading;

import java.util.ArrayList;
import java.util.List;
import nqueens.board.Square;

/**
 * A board drawn in text.
 *
 * @param line the line of its first row
 * @param rows a character for each square, from row 1 on
 */
public record Grid(long line, List<String> rows) {
  /** The most rows. */
  public static final int MAX_SIZE = 10_000;

  /** The most squares of one kind that a grid may mark. */
  public static final int MAX_MARKS = 4_000_000;

  private static final int MIN_FRAMED_SIZE = 6;

  /** Returns the number of rows and columns. */
  public int size() {
    return rows.size();
  }

  /** Returns how many squares are drawn with any of some characters. */
  public long count(String characters) {
    long count = 0;
    for (int character : characters.chars().toArray()) {
      for (String row : rows) {
        for (int at = row.indexOf(character); at >= 0; at = row.indexOf(character, at + 1)) {
          count++;
        }
      }
    }
    return count;
  }

  /** Returns the inside, if one of some characters runs all round the grid, or else the grid. */
  public Grid withoutFrame(String characters) {
    String edge = rows.get(0).substring(0, 1);
    String side = edge.repeat(size());
    if (size() < MIN_FRAMED_SIZE
        || !characters.contains(edge)
        || !rows.get(0).equals(side)
        || !rows.get(size() - 1).equals(side)
        || !rows.stream().allMatch(row -> row.startsWith(edge) && row.endsWith(edge))) {
      return this;
    }
    return new Grid(
        line,
        rows.subList(1, size() - 1).stream().map(row -> row.substring(1, size() - 1)).toList());
  }

  /** Returns the squares that are drawn with any of some characters. */
  public List<Square> squares(String characters) {
    if (count(characters) > MAX_MARKS) {
      throw TextInput.error(line, "a grid may mark up to " + MAX_MARKS + " squares");
    }
    List<Square> squares = new ArrayList<>();
    for (int character : characters.chars().toArray()) {
      for (int index = 0; index < size(); index++) {
        String row = rows.get(index);
        for (int at = row.indexOf(character); at >= 0; at = row.indexOf(character, at + 1)) {
          squares.add(new Square(index, at));
        }
      }
    }
    return squares;
  }
}
