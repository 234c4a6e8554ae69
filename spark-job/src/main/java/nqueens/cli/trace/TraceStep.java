package nqueens.cli.trace;

import java.util.List;
import java.util.Optional;
import nqueens.board.Placement;
import nqueens.cli.console.Json;

/**
 * One step of a trace, in words and as data.
 *
 * @param action the kind of step, such as {@code place}
 * @param text one line that says what happened
 * @param board the whole placement that the step is about, if it has one
 * @param details further lines of the text form, whose facts the fields hold too
 * @param fields what else the JSON form has
 */
record TraceStep(
    String action, String text, Optional<Placement> board, List<String> details, Json fields) {
  TraceStep(String action, String text, Json fields) {
    this(action, text, Optional.empty(), List.of(), fields);
  }

  TraceStep(String action, String text, Placement board, Json fields) {
    this(action, text, Optional.of(board), List.of(), fields);
  }

  TraceStep withDetails(List<String> lines) {
    return new TraceStep(action, text, board, lines, fields);
  }
}
