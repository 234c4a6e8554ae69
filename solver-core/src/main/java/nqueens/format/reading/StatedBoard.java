package nqueens.format.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.format.reading.Statements.Entry;
import nqueens.support.BadInputException;

/** Gives the statements of a file their meaning, and checks them against each other. */
final class StatedBoard {
  private final Statements statements;
  private final int size;

  StatedBoard(Statements statements) {
    this.statements = statements;
    Entry stated = statedSize();
    size = BoardReading.plain(stated.first(), stated.line()).size();
  }

  Map<BoardForm, Board> read(OptionalInt firstDiagonals) {
    checkLength("numdiags", "diags", statements.get("diags"));
    List<Entry> rowsAndColumns = rowsAndColumns();
    checkLength("m", "row", rowsAndColumns);
    if (!statements.isClosed
        && Stream.of("blocks", "init", "diags", "row").noneMatch(statements.values::containsKey)) {
      String cause = "the file ends after n. Is it cut short? For a plain board, write n = %s;";
      throw Line.error(statements.lastLine, cause, size);
    }
    List<Square> blocked = squares(statements.get("blocks"), statements.isJson ? 0 : 1);
    blocked.addAll(squares(statements.get("block"), 1));
    blocked.addAll(squares(rowsAndColumns, 1));
    List<Entry> diagonals = diagonals(firstDiagonals);
    List<Integer> sums = diagonals.stream().filter(d -> d.second() == 1).map(Entry::first).toList();
    List<Integer> rest = diagonals.stream().filter(d -> d.second() == 0).map(Entry::first).toList();
    List<Square> queens = squares(statements.get("init"), 0);
    return Map.of(BoardForm.STATEMENTS, new Board(size, queens, blocked, sums, rest));
  }

  private Entry statedSize() {
    List<Entry> sizes = new ArrayList<>(statements.get("n"));
    sizes.addAll(statements.get("board"));
    if (statements.values.containsKey("num")) {
      sizes.add(lastNum());
    } else if (sizes.isEmpty()) {
      throw Line.error(statements.lastLine, "the file ends without giving N, as in n = 8");
    }
    Entry first = sizes.get(0);
    for (Entry other : sizes) {
      if (other.first() != first.first()) {
        String cause = "N is %s here, but %s on line %s";
        throw Line.error(other.line(), cause, other.first(), first.first(), first.line());
      }
    }
    return first;
  }

  private Entry lastNum() {
    List<Entry> ranges = statements.get("num");
    Entry last = new Entry(ranges.get(0).line(), 0, 0);
    for (Entry range : ranges.stream().sorted(Comparator.comparingInt(Entry::first)).toList()) {
      if (range.first() < 1 || range.first() > last.first() + 1) {
        String cause = "num must run from 1 to N with no gap, but has %s where %s should be";
        throw Line.error(range.line(), cause, range.first(), last.first() + 1);
      }
      last = range.second() > last.first() ? new Entry(range.line(), range.second(), 0) : last;
    }
    return last;
  }

  private List<Entry> rowsAndColumns() {
    List<Entry> rows = statements.get("row");
    List<Entry> columns = statements.get("col");
    if (rows.size() != columns.size()) {
      String cause = "row has %s entries, but col has %s";
      throw Line.error(statements.lastLine, cause, rows.size(), columns.size());
    }
    List<Entry> pairs = new ArrayList<>();
    for (Entry row : rows) {
      Entry column = columns.get(pairs.size());
      pairs.add(new Entry((row.first() > size ? row : column).line(), row.first(), column.first()));
    }
    return pairs;
  }

  /** A stated length may count all the entries, or only the distinct ones. */
  private void checkLength(String length, String list, List<Entry> entries) {
    for (Entry count : statements.get(length)) {
      if (count.first() != entries.size() && count.first() != distinct(entries).size()) {
        String cause = "%s is %s, but %s has %s entries";
        throw Line.error(count.line(), cause, length, count.first(), list, entries.size());
      }
    }
  }

  private List<Square> squares(List<Entry> entries, int base) {
    List<Square> squares = new ArrayList<>();
    for (Entry entry : entries) {
      Square square = new Square(entry.first() - base, entry.second() - base);
      if (!square.isOn(size)) {
        String cause = "[%s, %s] is off the board. Here rows and columns run from %s to %s";
        throw Line.error(entry.line(), cause, entry.first(), entry.second(), base, size - 1 + base);
      }
      squares.add(square);
    }
    return squares;
  }

  private List<Entry> diagonals(OptionalInt first) {
    for (Entry entry : statements.get("diags")) {
      if (entry.first() > 2 * size - 2 || entry.second() > 1) {
        String cause = "[%s, %s] is not a diagonal. Give [d, 0] or [d, 1] with d from 0 to %s";
        throw Line.error(entry.line(), cause, entry.first(), entry.second(), 2 * size - 2);
      }
    }
    List<Entry> all = distinct(statements.get("diags"));
    int kept = first.orElse(all.size());
    if (first.isPresent() && !statements.values.containsKey("diags")) {
      throw BoardReading.noDiagonals();
    } else if (kept < 0 || kept > all.size()) {
      String cause = "%s must be from 0 to %s for this file, not %s";
      throw new BadInputException(cause, BoardReading.FIRST_DIAGONALS, all.size(), kept);
    }
    return all.subList(0, kept);
  }

  private static List<Entry> distinct(List<Entry> entries) {
    return Statements.withoutLines(entries).stream().distinct().toList();
  }
}
