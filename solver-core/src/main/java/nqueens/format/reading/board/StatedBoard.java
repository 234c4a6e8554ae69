package nqueens.format.reading.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.board.Statements.Entry;
import nqueens.support.BadInputException;

/** Gives the statements of a file their meaning, and checks them against each other. */
final class StatedBoard {
  private final Statements statements;
  private final Entry stated;
  private final int size;

  StatedBoard(Statements statements) {
    this.statements = statements;
    stated = statedSize();
    size = stated.first();
    BoardText.checkSize(size, stated.line());
  }

  /** Returns the line that gives N. */
  long sizeLine() {
    return stated.line();
  }

  Board board(OptionalInt firstDiagonals) {
    checkLength("numdiags", "diags", statements.get("diags"));
    List<Entry> rowsAndColumns = rowsAndColumns();
    checkLength("m", "row", rowsAndColumns);
    if (!statements.isClosed()
        && List.of("blocks", "init", "diags", "row").stream().noneMatch(statements::has)) {
      throw TextInput.error(
          statements.lastLine(),
          "the file ends after n. Is it cut short? For a plain board, write n = " + size + ";");
    }
    List<Square> blocked = squares(statements.get("blocks"), statements.isJson() ? 0 : 1);
    blocked.addAll(squares(statements.get("block"), 1));
    blocked.addAll(squares(rowsAndColumns, 1));
    List<Entry> diagonals = diagonals(firstDiagonals);
    return new Board(
        size,
        squares(statements.get("init"), 0),
        blocked,
        diagonals.stream().filter(d -> d.second() == 1).map(Entry::first).toList(),
        diagonals.stream().filter(d -> d.second() == 0).map(Entry::first).toList());
  }

  private Entry statedSize() {
    List<Entry> sizes = new ArrayList<>(statements.get("n"));
    sizes.addAll(statements.get("board"));
    if (statements.has("num")) {
      sizes.add(lastNum());
    }
    if (sizes.isEmpty()) {
      throw TextInput.error(
          statements.lastLine(), "the file ends without giving N, as in n = 8 or num(1..8).");
    }
    Entry first = sizes.get(0);
    for (Entry other : sizes) {
      if (other.first() != first.first()) {
        throw TextInput.error(
            other.line(),
            "N is %s here, but %s on line %s"
                .formatted(other.first(), first.first(), first.line()));
      }
    }
    return first;
  }

  private Entry lastNum() {
    Entry last = new Entry(statements.get("num").get(0).line(), 0, 0);
    for (Entry range :
        statements.get("num").stream().sorted(Comparator.comparingInt(Entry::first)).toList()) {
      if (range.first() < 1 || range.first() > last.first() + 1) {
        throw TextInput.error(
            range.line(),
            "num must run from 1 to N with no gap, but has %s where %s should be"
                .formatted(range.first(), last.first() + 1));
      }
      last = range.second() > last.first() ? new Entry(range.line(), range.second(), 0) : last;
    }
    return last;
  }

  private List<Entry> rowsAndColumns() {
    List<Entry> rows = statements.get("row");
    List<Entry> columns = statements.get("col");
    if (rows.size() != columns.size()) {
      throw TextInput.error(
          statements.lastLine(),
          "row has %s entries, but col has %s".formatted(rows.size(), columns.size()));
    }
    return IntStream.range(0, rows.size())
        .mapToObj(
            index -> {
              Entry row = rows.get(index);
              Entry column = columns.get(index);
              long line = isOn(row.first() - 1) ? column.line() : row.line();
              return new Entry(line, row.first(), column.first());
            })
        .toList();
  }

  /** A stated length may count all the entries, or only the distinct ones. */
  private void checkLength(String length, String list, List<Entry> entries) {
    for (Entry count : statements.get(length)) {
      if (count.first() != entries.size()
          && count.first() != Statements.withoutLines(entries).stream().distinct().count()) {
        throw TextInput.error(
            count.line(),
            "%s is %s, but %s has %s entries"
                .formatted(length, count.first(), list, entries.size()));
      }
    }
  }

  private List<Square> squares(List<Entry> entries, int base) {
    List<Square> squares = new ArrayList<>();
    for (Entry entry : entries) {
      if (!isOn(entry.first() - base) || !isOn(entry.second() - base)) {
        throw TextInput.error(
            entry.line(),
            "[%s, %s] is off the board. Here rows and columns run from %s to %s"
                .formatted(entry.first(), entry.second(), base, size - 1 + base));
      }
      squares.add(new Square(entry.first() - base, entry.second() - base));
    }
    return squares;
  }

  private List<Entry> diagonals(OptionalInt first) {
    List<Entry> all = statements.get("diags");
    for (Entry entry : all) {
      if (entry.first() < 0 || entry.first() > 2 * size - 2 || entry.second() >>> 1 != 0) {
        throw TextInput.error(
            entry.line(),
            "[%s, %s] is not a diagonal of the board. Give [d, 0] or [d, 1] with d from 0 to %s"
                .formatted(entry.first(), entry.second(), 2 * size - 2));
      }
    }
    if (first.isEmpty()) {
      return all;
    }
    List<Entry> distinct = Statements.withoutLines(all).stream().distinct().toList();
    if (!statements.has("diags")) {
      throw BoardHints.noDiagonals();
    }
    if (first.getAsInt() < 0 || first.getAsInt() > distinct.size()) {
      throw new BadInputException(
          "%s must be from 0 to %s for this file, not %s",
          BoardHints.FIRST_DIAGONALS, distinct.size(), first.getAsInt());
    }
    return distinct.subList(0, first.getAsInt());
  }

  private boolean isOn(int line) {
    return line >= 0 && line < size;
  }
}
