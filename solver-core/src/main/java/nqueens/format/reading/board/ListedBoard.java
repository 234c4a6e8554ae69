package nqueens.format.reading.board;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nqueens.format.reading.Group;
import nqueens.format.reading.Lines;
import nqueens.format.reading.NumberScanner;
import nqueens.format.reading.Source;

/** Reads a board that is only numbers, as online judges give it. */
final class ListedBoard {
  private ListedBoard() {}

  static List<Candidate> read(Lines lines, BoardHints hints) throws IOException {
    List<Group> groups = new ArrayList<>();
    Source<Group> source = new NumberScanner(false).groups(lines, true);
    for (Group group = source.next(); group != null; group = source.next()) {
      // A label may say what the numbers are, and no form here can heed it.
      if (!group.style().mayBeAList() || !group.line().label().isEmpty()) {
        return List.of();
      }
      groups.add(group);
      BoardText.checkEntries(groups.size(), group.line().number());
    }
    if (groups.isEmpty()) {
      return List.of();
    }
    boolean areSquares =
        groups.stream().filter(group -> group.size() > 2).count() * 2 < groups.size() - 1
            || groups.stream().allMatch(group -> group.size() <= 2);
    if (hints.form().map(form -> form != BoardForm.COLUMNS).orElse(areSquares)) {
      return new SquareList(groups, hints).candidates();
    }
    return ColumnList.read(groups, hints);
  }
}
