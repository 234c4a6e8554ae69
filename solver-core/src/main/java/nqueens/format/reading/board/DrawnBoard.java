package nqueens.format.reading.board;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nqueens.board.Arrangement;
import nqueens.board.Board;
import nqueens.format.reading.Cells;
import nqueens.format.reading.Grid;
import nqueens.format.reading.GridMargins;
import nqueens.format.reading.GridRows;
import nqueens.format.reading.Grids;
import nqueens.format.reading.Lines;
import nqueens.format.reading.Row;
import nqueens.format.reading.TextInput;

/** Reads a board that is drawn as a grid, in each meaning that its characters may have. */
final class DrawnBoard {
  static final List<BoardForm> FORMS =
      List.of(
          BoardForm.GRID,
          BoardForm.STAR_BLOCKED,
          BoardForm.STAR_FREE,
          BoardForm.ONES_BLOCKED,
          BoardForm.ONES_FREE);

  private static final String BLOCKED = "Xx#";
  private static final String FREE = "._-0\u00B7\u25A1";
  private static final String ALPHABET = Cells.QUEENS + BLOCKED + FREE + "1*";

  private final Grid grid;

  private DrawnBoard(Grid grid) {
    this.grid = grid;
  }

  static List<Candidate> read(Lines lines, GridMargins margins, BoardHints hints)
      throws IOException {
    List<Row> numbers = new ArrayList<>();
    Grids grids =
        new Grids(new GridRows(lines, margins, ALPHABET, lines.skipped()), false, numbers::add);
    Grid grid = grids.next();
    if (grid == null) {
      return List.of();
    }
    Grid second = grids.next();
    if (second != null) {
      throw BoardText.secondBoard(second.line());
    }
    numbers.forEach(number -> check(number, grid));
    DrawnBoard drawn = new DrawnBoard(grid);
    return hints.form().map(List::of).orElseGet(drawn::likelyForms).stream()
        .map(drawn::as)
        .toList();
  }

  /** Judges put N above a grid, and end their input with 0. */
  private static void check(Row number, Grid grid) {
    int value = Integer.parseInt(number.cells());
    if (value != (number.line() < grid.line() ? grid.size() : 0)) {
      throw TextInput.error(
          number.line(),
          "%s stands alone, but only N may, above the grid, and that is %s"
              .formatted(value, grid.size()));
    }
  }

  private List<BoardForm> likelyForms() {
    long ones = grid.count("1");
    if (ones > grid.size()) {
      return List.of(BoardForm.ONES_BLOCKED, BoardForm.ONES_FREE);
    }
    if (ones > 0 && (grid.count(Cells.QUEENS + "*") > 0 || onesAttack())) {
      return List.of(BoardForm.GRID, BoardForm.ONES_BLOCKED, BoardForm.ONES_FREE);
    }
    long stars = grid.count("*");
    long squares = (long) grid.size() * grid.size();
    if (stars == 0) {
      return List.of(BoardForm.GRID);
    }
    if (stars < squares && grid.count(FREE) == 0) {
      return List.of(BoardForm.STAR_FREE);
    }
    // Many stars prove nothing: a judge's test may block most of the board.
    return 3 * stars <= squares
        ? List.of(BoardForm.STAR_BLOCKED)
        : List.of(BoardForm.STAR_BLOCKED, BoardForm.STAR_FREE);
  }

  private boolean onesAttack() {
    return Arrangement.of(grid.size(), grid.squares("1")).attackingPairs() > 0;
  }

  private Candidate as(BoardForm form) {
    String alsoBlocked =
        switch (form) {
          case STAR_FREE -> FREE;
          case ONES_BLOCKED -> "*1";
          case ONES_FREE -> "*0";
          default -> "*";
        };
    boolean onesAreQueens = form != BoardForm.ONES_BLOCKED && form != BoardForm.ONES_FREE;
    Board board =
        Board.plain(grid.size())
            .with(
                grid.squares(Cells.QUEENS + (onesAreQueens ? "1" : "")),
                grid.squares(BLOCKED + alsoBlocked));
    return new Candidate(form, board, grid.line());
  }
}
