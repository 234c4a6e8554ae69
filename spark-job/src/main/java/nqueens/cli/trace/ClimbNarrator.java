package nqueens.cli.trace;

import static java.util.Objects.requireNonNull;

import nqueens.board.Placement;
import nqueens.cli.console.Json;
import nqueens.local.Climb;
import nqueens.local.ClimbStep;
import nqueens.search.SearchEvent;
import nqueens.support.Labels;
import org.jspecify.annotations.Nullable;

/** Describes hill climbing. */
final class ClimbNarrator extends Narrator {
  private @Nullable Placement previous;

  ClimbNarrator() {
    super("Hill climbing", View.CLIMB, "Each move goes to the best neighbour." + NEIGHBOUR);
  }

  @Override
  TraceStep describe(SearchEvent event) {
    if (event instanceof Climb climb) {
      Json fields = new Json().put("end", Labels.of(climb.end())).put("moves", climb.steps());
      return step(
          "stop", "stop: " + reason(climb.end()), climb.placement(), climb.fitness(), fields);
    }
    ClimbStep step = (ClimbStep) event;
    return switch (step.kind()) {
      case START -> step("start", "start", step.placement(), step.fitness(), new Json());
      case RESTART ->
          step("restart", "restart at random", step.placement(), step.fitness(), new Json());
      case UPHILL, SIDEWAYS -> move(step);
    };
  }

  private TraceStep move(ClimbStep step) {
    Placement before = requireNonNull(previous);
    boolean sideways = step.kind() == ClimbStep.Kind.SIDEWAYS;
    String text =
        (sideways ? "move sideways: " : "move up: ") + Squares.change(before, step.placement());
    Json fields =
        new Json()
            .put("sideways", sideways)
            .put("rows", Squares.changedRows(before, step.placement()));
    return step("move", text, step.placement(), step.fitness(), fields);
  }

  private TraceStep step(
      String action, String text, Placement placement, long fitness, Json fields) {
    previous = placement;
    return new TraceStep(
        action, text + "; fitness " + fitness, placement, fields.put("fitness", fitness));
  }

  private static String reason(Climb.End end) {
    return switch (end) {
      case OPTIMUM -> "no queens attack each other";
      case LOCAL_OPTIMUM -> "a local optimum, where every neighbour is worse";
      case PLATEAU -> "no neighbour is better, and no sideways move is left";
      case STEP_LIMIT -> "the climb has no moves left";
      case BUDGET -> "the budget is spent";
    };
  }
}
