package nqueens.format.reading.board;

import java.util.List;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.format.reading.Group;
import nqueens.format.reading.TextInput;

/**
 * A list of squares with a row and a column on each line. N, their number or both may stand above
 * it, and {@code 0 0} may follow the stated number of them.
 */
final class SquareList {
  private static final List<BoardForm> FORMS =
      List.of(
          BoardForm.HOLES_FROM_0,
          BoardForm.HOLES_FROM_1,
          BoardForm.QUEENS_FROM_0,
          BoardForm.QUEENS_FROM_1);

  private final BoardHints hints;
  private final long line;
  private final int size;
  private List<Group> squares;
  private boolean hasEndMark;

  SquareList(List<Group> groups, BoardHints hints) {
    this.hints = hints;
    Group first = groups.get(0);
    line = first.line().number();
    squares = groups.subList(1, groups.size());
    int given = hints.size().orElse(0);
    if (first.size() == 2 && (given == 0 || first.first() == given || counts(second(first)))) {
      size = first.first();
      take(second(first), line);
    } else if (first.size() > 1) {
      size = given;
      squares = groups;
    } else if (!squares.isEmpty() && squares.get(0).size() == 1) {
      size = first.first();
      Group count = squares.get(0);
      squares = groups.subList(2, groups.size());
      take(count.first(), count.line().number());
    } else if (given > 0 && first.first() != given) {
      size = given;
      take(first.first(), line);
    } else {
      size = first.first();
    }
    squares.forEach(this::check);
    BoardText.checkSize(size, line);
  }

  /** Returns the readings that the numbers allow. */
  List<Candidate> candidates() {
    if (squares.isEmpty()
        && !hasEndMark
        && hints.form().isEmpty()
        && size != hints.size().orElse(0)) {
      throw TextInput.error(line, "no square follows. For a plain board, write n = " + size + ";");
    }
    List<BoardForm> allowed = FORMS.stream().filter(hints::allow).toList();
    List<Candidate> fitting =
        allowed.stream()
            .filter(form -> squares.stream().allMatch(group -> square(group, form).isOn(size)))
            .map(this::as)
            .filter(found -> hints.form().isPresent() || isLikely(found))
            .toList();
    if (fitting.isEmpty()) {
      BoardForm form = allowed.get(0);
      Group off =
          squares.stream().filter(g -> !square(g, form).isOn(size)).findFirst().orElseThrow();
      throw TextInput.error(
          off.line().number(),
          "%s %s is off the board, where N = %s and all squares count from 0 or all from 1"
              .formatted(off.first(), second(off), size));
    }
    return fitting;
  }

  /** Attacks prove nothing, as a judge may ask about queens that allow no solution. */
  private boolean isLikely(Candidate found) {
    return found.board().queens().isEmpty() || (!hasEndMark && squares.size() <= size);
  }

  private boolean counts(int count) {
    return count == squares.size() || (count == squares.size() - 1 && endsInZeros());
  }

  private boolean endsInZeros() {
    return squares.get(squares.size() - 1).numbers().largest() == 0;
  }

  private void take(int count, long countLine) {
    if (!counts(count)) {
      throw TextInput.error(
          countLine,
          "%s is read as the number of squares, but %s lines follow"
              .formatted(count, squares.size()));
    }
    hasEndMark = count < squares.size();
    squares = squares.subList(0, count);
  }

  private void check(Group group) {
    if (group.size() != 2) {
      throw TextInput.error(
          group.line().number(), "a square is 2 numbers, but this line has " + group.size());
    }
    if (hints.size().isEmpty() && group.numbers().largest() > size) {
      throw TextInput.error(
          group.line().number(),
          "%s is off the board, as line %s is read as N = %s. If that is not N, give N"
              .formatted(group.numbers().largest(), line, size));
    }
  }

  private Candidate as(BoardForm form) {
    List<Square> listed = squares.stream().map(group -> square(group, form)).toList();
    boolean areHoles = form == BoardForm.HOLES_FROM_0 || form == BoardForm.HOLES_FROM_1;
    Board plain = Board.plain(size);
    return new Candidate(
        form, areHoles ? plain.with(List.of(), listed) : plain.with(listed, List.of()), line);
  }

  private static Square square(Group group, BoardForm form) {
    int base = form == BoardForm.HOLES_FROM_0 || form == BoardForm.QUEENS_FROM_0 ? 0 : 1;
    return new Square(group.first() - base, second(group) - base);
  }

  private static int second(Group group) {
    return group.numbers().get(1);
  }
}
