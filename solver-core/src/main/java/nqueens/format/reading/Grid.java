package nqueens.format.reading;

import java.util.ArrayList;
import java.util.List;
import nqueens.board.Square;

/** A board drawn in text from some line on, with a character for each square from row 1. */
record Grid(long line, List<String> rows) {
  private static final int MAX_MARKS = 4_000_000;

  int size() {
    return rows.size();
  }

  /** Returns how many squares are drawn with any of some characters. */
  long count(String characters) {
    return rows.stream().mapToLong(row -> Cells.count(row, characters)).sum();
  }

  List<Square> squares(String characters) {
    if (count(characters) > MAX_MARKS) {
      throw Line.error(line, "a grid may mark up to %s squares", MAX_MARKS);
    }
    List<Square> squares = new ArrayList<>();
    for (int index = 0; index < size(); index++) {
      String row = rows.get(index);
      for (int character : characters.chars().toArray()) {
        for (int at = row.indexOf(character); at >= 0; at = row.indexOf(character, at + 1)) {
          squares.add(new Square(index, at));
        }
      }
    }
    return squares;
  }
}
