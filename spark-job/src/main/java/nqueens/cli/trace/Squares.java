package nqueens.cli.trace;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.cli.console.Json;

/** Squares and placements as a trace shows them, with rows and columns from 1. */
final class Squares {
  private Squares() {}

  static Json json(Square square) {
    return new Json().put("row", square.row() + 1).put("column", square.column() + 1);
  }

  static List<Integer> columns(Placement placement) {
    return IntStream.range(0, placement.size()).mapToObj(row -> placement.column(row) + 1).toList();
  }

  static String text(Placement placement) {
    return columns(placement).stream().map(String::valueOf).collect(joining(" ", "[", "]"));
  }

  static List<Integer> changedRows(Placement before, Placement after) {
    return IntStream.range(0, after.size())
        .filter(row -> before.column(row) != after.column(row))
        .mapToObj(row -> row + 1)
        .toList();
  }

  /** Describes a swap of two queens, or the move of one along its row. */
  static String change(Placement before, Placement after) {
    List<Integer> rows = changedRows(before, after);
    return switch (rows.size()) {
      case 0 -> "two queens of one column trade places, which changes nothing";
      case 1 -> "row " + rows.get(0) + " moves to column " + (after.column(rows.get(0) - 1) + 1);
      default -> "rows " + rows.get(0) + " and " + rows.get(1) + " trade columns";
    };
  }
}
