package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import nqueens.board.Arrangement;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.support.BadInputException;

/** Reads a board that is only numbers, as online judges give it: squares, or a column a row. */
final class ListedBoard {
  /** A number, and the gap before it. */
  private record Listed(int value, int gap, long line) {}

  private final List<Listed> all = new ArrayList<>();
  private final Map<BoardForm, Board> boards = new EnumMap<>(BoardForm.class);
  private final BoardReading hints;
  private final boolean isNamed;
  private final int given;

  ListedBoard(BoardReading hints) {
    this.hints = hints;
    isNamed = hints.form().isPresent();
    given = hints.size().orElse(0);
  }

  /** Returns the board in each form that fits. */
  Map<BoardForm, Board> read(Lines lines) throws IOException {
    for (NumberScanner numbers = new NumberScanner(lines, false, 0); numbers.hasNext(); ) {
      int gap = numbers.gap;
      long line = numbers.line;
      // A name may say what the numbers are, and no form here can heed it.
      if (!(numbers.piece.label() + numbers.call).isEmpty()
          || gap == Gaps.SQUARE
          || numbers.isJoined()) {
        return boards;
      }
      all.add(new Listed(NumberScanner.checked(numbers.take(), line), gap, line));
      BoardReading.checkEntries(all.size() / 2, line);
    }
    long groups = all.stream().filter(number -> number.gap >= Gaps.LINE).count();
    boolean isWide = all.size() > (groups <= 3 ? 2 : 3) * groups;
    if (isWide && !isNamed) {
      addSquaresOrColumns();
    } else if (!all.isEmpty() && hints.form().orElse(null) == BoardForm.COLUMNS) {
      addColumns();
    } else if (!all.isEmpty()) {
      addSquares();
    }
    return boards;
  }

  /** On one line, N and its pairs look just like N and its columns. */
  private void addSquaresOrColumns() {
    try {
      List<Square> squares = addSquares();
      // Nobody lists a square twice, while columns often have 0 again and again.
      boards.keySet().removeIf(form -> squares.stream().distinct().count() < squares.size());
    } catch (BadInputException notSquares) {
      boards.clear();
    }
    addColumns();
    // As in 4 2 0 0 0, where no queen attacks, and the pairs would be mostly 0.
    Board board = boards.get(BoardForm.COLUMNS);
    if (board != null && zeros(all) > 2 && 2 * zeros(all) >= board.size()) {
      long attacks = Arrangement.of(board.size(), board.queens()).attackingPairs();
      boards.keySet().removeIf(form -> attacks == 0 && form != BoardForm.COLUMNS);
    }
  }

  /** Reads pairs. N, their number or both may stand before them, and {@code 0 0} after them. */
  private List<Square> addSquares() {
    Listed first = all.get(0);
    boolean hasSize = given == 0 || first.value == given;
    int start = all.size() % 2 == 1 ? 1 : hasSize || counts(2) ? 2 : 0;
    int size = hasSize || start == 2 ? first.value : given;
    boolean hasCount = start > (hasSize ? 1 : 0);
    List<Square> squares = pairs(start);
    if (hasCount && !counts(start)) {
      String cause = "%s is read as the number of squares, but %s follow";
      throw Line.error(all.get(start - 1).line, cause, all.get(start - 1).value, squares.size());
    } else if (squares.isEmpty() && !isNamed && size != given) {
      throw Line.error(first.line, "no square follows. For a plain board, write n = %s;", size);
    }
    List<Square> listed = hasCount ? squares.subList(0, all.get(start - 1).value) : squares;
    addSquares(listed, BoardReading.plain(size, first.line), listed.size() < squares.size());
    if (boards.isEmpty()) {
      all.stream().skip(start).forEach(number -> checkIsOn(number, size));
    }
    return listed;
  }

  private void checkIsOn(Listed number, int size) {
    int base = hints.form().map(BoardForm::base).orElse(0);
    if (number.value < base || number.value >= size + base) {
      String cause = "%s is off the board, where N = %s and all count from 0 or all from 1%s";
      String advice = given == 0 ? ". If that is not N, give N" : "";
      throw Line.error(number.line, cause, number.value, size, advice);
    }
  }

  /** Attacks prove nothing, as a judge may ask about queens that allow no solution. */
  private void addSquares(List<Square> listed, Board plain, boolean hasEndMark) {
    for (BoardForm form : EnumSet.range(BoardForm.HOLES_FROM_0, BoardForm.QUEENS_FROM_1)) {
      List<Square> squares = new ArrayList<>(listed);
      squares.replaceAll(at -> new Square(at.row() - form.base(), at.column() - form.base()));
      boolean areHoles = form == BoardForm.HOLES_FROM_0 || form == BoardForm.HOLES_FROM_1;
      boolean isLikely = areHoles || (!hasEndMark && listed.size() <= plain.size());
      boolean fit = squares.stream().allMatch(square -> square.isOn(plain.size()));
      if (fit && hints.form().map(form::equals).orElse(isLikely)) {
        List<Square> none = List.of();
        boards.put(form, areHoles ? plain.with(none, squares) : plain.with(squares, none));
      }
    }
  }

  /** No pair may run over a line end, or over a sign that parts no other pair. */
  private List<Square> pairs(int start) {
    Square[] pairs = new Square[(all.size() - start) / 2];
    // From the end, as a line with a number too many or too few upsets what the first ones mean.
    for (int index = pairs.length - 1; index >= 0; index--) {
      Listed column = all.get(start + 2 * index + 1);
      int differing = column.gap ^ all.get(all.size() - 1).gap;
      if (column.gap >= Gaps.LINE || (differing & Gaps.DELIBERATE) != 0) {
        throw Line.error(column.line, "the numbers here are not in pairs of a row and a column");
      }
      pairs[index] = new Square(all.get(start + 2 * index).value, column.value);
    }
    return List.of(pairs);
  }

  /** Tells whether the number before an index counts the pairs from there on. */
  private boolean counts(int start) {
    int extra = (all.size() - start) / 2 - all.get(start - 1).value;
    return extra == 0 || (extra == 1 && zeros(all.subList(all.size() - 2, all.size())) == 2);
  }

  /** Reads such as {@code 4 0 0 1 0}: perhaps N, and then each row's fixed queen, or 0 for none. */
  private void addColumns() {
    Listed first = all.get(0);
    Listed last = all.get(all.size() - 1);
    int count = Math.max(1, all.size() - (last.value == 0 && last.gap >= Gaps.LINE ? 1 : 0));
    boolean startsWithN = first.value == count - 1 && given != count;
    List<Listed> columns = all.subList(startsWithN ? 1 : 0, count);
    int largest = columns.stream().mapToInt(Listed::value).max().orElse(0);
    // With one 0 it may be a whole placement that counts from 0.
    boolean isLikely = isNamed || zeros(columns) > 1 || (startsWithN && largest == first.value);
    if (!isLikely || !areOneRun(columns)) {
      return;
    } else if (!startsWithN && !isNamed && given == 0 && first.value > 0) {
      refuse("%s may be N, but %s columns follow. Else give N", first.value, count - 1);
    } else if (largest > columns.size()) {
      refuse("%s is off the board. Columns run from 1 to %s", largest, columns.size());
    } else {
      List<Square> queens = new ArrayList<>();
      columns.forEach(column -> queens.add(new Square(queens.size(), column.value - 1)));
      queens.removeIf(queen -> queen.column() < 0);
      Board plain = BoardReading.plain(columns.size(), first.line);
      boards.put(BoardForm.COLUMNS, plain.with(queens, List.of()));
    }
  }

  /** A separator that differs from the others may part pairs, or boards. */
  private boolean areOneRun(List<Listed> columns) {
    int signs = Gaps.DELIBERATE | -Gaps.LINE;
    int next = all.get(0).value + 1;
    if (next < columns.size() && columns.get(next).gap >= Gaps.LINE && boards.isEmpty()) {
      throw BoardReading.secondBoard(columns.get(next).line);
    }
    return columns.stream().skip(1).map(column -> column.gap & signs).distinct().count() <= 1;
  }

  /** Numbers that make no columns are an error only if they make no squares either. */
  private void refuse(String cause, Object... values) {
    if (boards.isEmpty()) {
      throw Line.error(all.get(0).line, cause, values);
    }
  }

  private static long zeros(List<Listed> numbers) {
    return numbers.stream().filter(number -> number.value == 0).count();
  }
}
