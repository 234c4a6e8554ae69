package nqueens.cli.trace;

import nqueens.board.Square;
import nqueens.cli.console.Json;
import nqueens.exact.BacktrackStep;
import nqueens.search.SearchEvent;
import nqueens.support.Labels;

/** Describes the textbook search. */
final class BacktrackNarrator extends Narrator {
  private long tried;

  BacktrackNarrator() {
    super(
        "Backtracking",
        View.TREE,
        "Rows are filled from the top, and squares tried from the left. A square is (row,column).");
  }

  /** Returns the number of squares that were placed or rejected. */
  long tried() {
    return tried;
  }

  @Override
  TraceStep describe(SearchEvent event) {
    BacktrackStep step = (BacktrackStep) event;
    Square square = step.square();
    Json fields = Squares.json(square);
    String reason = "";
    if (step.action() == BacktrackStep.Action.UNDO) {
      reason = ": the next row has no square left to try";
    } else {
      tried++;
    }
    if (step.action() == BacktrackStep.Action.REJECT) {
      fields.put("attacker", step.attacker().map(Squares::json).orElse(null));
      reason = step.attacker().map(by -> attack(by, square)).orElse(": the square must stay empty");
    }
    String action = Labels.of(step.action());
    return new TraceStep(action, action + " " + square + reason, fields);
  }

  private static String attack(Square queen, Square square) {
    String line = queen.column() == square.column() ? "column" : "diagonal";
    return ": the queen on " + queen + " attacks it along a " + line;
  }
}
