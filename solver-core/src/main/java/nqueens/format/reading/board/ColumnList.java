package nqueens.format.reading.board;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.format.reading.Group;
import nqueens.format.reading.Numbers;
import nqueens.format.reading.TextInput;

/** Reads such as {@code 4 0 0 1 0}: perhaps N, and then each row's fixed queen, or 0 for none. */
final class ColumnList {
  private ColumnList() {}

  static List<Candidate> read(List<Group> all, BoardHints hints) {
    List<Group> groups = withoutEndMark(all);
    if (groups.size() > 1 && groups.stream().allMatch(group -> group.first() == group.size() - 1)) {
      throw BoardText.secondBoard(groups.get(1).line().number());
    }
    Numbers numbers = new Numbers();
    groups.forEach(numbers::addAll);
    boolean startsWithN =
        numbers.get(0) == numbers.size() - 1 && hints.size().orElse(0) != numbers.size();
    Numbers columns = startsWithN ? numbers.withoutFirst() : numbers;
    boolean isNamed = hints.form().isPresent();
    int lines = startsWithN && groups.get(0).size() == 1 ? 2 : 1;
    if (groups.size() > lines || !(isNamed || isLikely(columns, startsWithN))) {
      return List.of();
    }
    long line = groups.get(0).line().number();
    if (!startsWithN && !isNamed && hints.size().isEmpty() && numbers.get(0) > 0) {
      throw TextInput.error(
          line,
          "%s may be N, but %s columns follow. If it is a column, give N"
              .formatted(numbers.get(0), numbers.size() - 1));
    }
    return List.of(new Candidate(BoardForm.COLUMNS, board(columns, line), line));
  }

  private static List<Group> withoutEndMark(List<Group> groups) {
    Group last = groups.get(groups.size() - 1);
    boolean isEndMark = groups.size() > 1 && last.size() == 1 && last.first() == 0;
    return groups.subList(0, groups.size() - (isEndMark ? 1 : 0));
  }

  /** With one 0 it may be a whole placement that counts from 0. */
  private static boolean isLikely(Numbers columns, boolean followN) {
    return IntStream.range(0, columns.size()).filter(row -> columns.get(row) == 0).count() > 1
        || (followN && columns.largest() == columns.size());
  }

  private static Board board(Numbers columns, long line) {
    int size = columns.size();
    BoardText.checkSize(size, line);
    BoardText.checkEntries(size, line);
    if (columns.largest() > size) {
      throw TextInput.error(
          columns.largestLine(),
          "%s is off the board. Columns run from 1 to %s".formatted(columns.largest(), size));
    }
    List<Square> queens =
        IntStream.range(0, size)
            .filter(row -> columns.get(row) > 0)
            .mapToObj(row -> new Square(row, columns.get(row) - 1))
            .toList();
    return Board.plain(size).with(queens, List.of());
  }
}
