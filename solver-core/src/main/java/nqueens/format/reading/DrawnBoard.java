package nqueens.format.reading;

import static nqueens.format.reading.BoardForm.GRID;
import static nqueens.format.reading.BoardForm.ONES_BLOCKED;
import static nqueens.format.reading.BoardForm.ONES_FREE;
import static nqueens.format.reading.BoardForm.STAR_BLOCKED;
import static nqueens.format.reading.BoardForm.STAR_FREE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nqueens.board.Arrangement;
import nqueens.board.Board;

/** Reads a board that is drawn as a grid, in each meaning that its characters may have. */
final class DrawnBoard {
  private static final String BLOCKED = "Xx#";
  private static final String FREE = "._-0\u00B7\u25A1";
  private static final String ALPHABET = Cells.QUEENS + BLOCKED + FREE + "1*";

  private DrawnBoard() {}

  /** Returns the board in each form that fits. */
  static Map<BoardForm, Board> read(Lines lines, GridStyle style, Optional<BoardForm> named)
      throws IOException {
    List<Grid> grids = new ArrayList<>();
    Map<Long, Integer> numbers = new TreeMap<>();
    new Grids(style, ALPHABET, grid -> false, grids::add).read(lines, lines.skipped, numbers::put);
    if (grids.isEmpty()) {
      return Map.of();
    } else if (grids.size() > 1) {
      throw BoardReading.secondBoard(grids.get(1).line());
    }
    Grid grid = grids.get(0);
    // Judges put N above a grid, and end their input with 0.
    for (Map.Entry<Long, Integer> lone : numbers.entrySet()) {
      if (lone.getValue() != (lone.getKey() < grid.line() ? grid.size() : 0)) {
        String cause = "%s stands alone, but only N may, above the grid, and that is %s";
        throw Line.error(lone.getKey(), cause, lone.getValue(), grid.size());
      }
    }
    Map<BoardForm, Board> boards = new TreeMap<>();
    List<BoardForm> forms = named.map(List::of).orElseGet(() -> likelyForms(grid));
    forms.forEach(form -> boards.put(form, as(form, grid)));
    return boards;
  }

  private static List<BoardForm> likelyForms(Grid grid) {
    long ones = grid.count("1");
    long stars = grid.count("*");
    long squares = (long) grid.size() * grid.size();
    if (ones > grid.size()) {
      return List.of(ONES_BLOCKED, ONES_FREE);
    }
    long attacks = Arrangement.of(grid.size(), grid.squares("1")).attackingPairs();
    if (ones > 0 && grid.count(Cells.QUEENS) + stars + attacks > 0) {
      return List.of(GRID, ONES_BLOCKED, ONES_FREE);
    } else if (stars == 0) {
      return List.of(GRID);
    } else if (stars < squares && grid.count(FREE) == 0) {
      return List.of(STAR_FREE);
    }
    // Many stars prove nothing: a judge's test may block most of the board.
    return 3 * stars <= squares ? List.of(STAR_BLOCKED) : List.of(STAR_BLOCKED, STAR_FREE);
  }

  private static Board as(BoardForm form, Grid grid) {
    String alsoBlocked = form == STAR_FREE ? FREE : "*";
    alsoBlocked += form == ONES_BLOCKED ? "1" : form == ONES_FREE ? "0" : "";
    String queens = Cells.QUEENS + (form == ONES_BLOCKED || form == ONES_FREE ? "" : "1");
    return Board.plain(grid.size()).with(grid.squares(queens), grid.squares(BLOCKED + alsoBlocked));
  }
}
