package nqueens.cli.trace;

import nqueens.cli.console.Json;
import nqueens.local.RepairStep;
import nqueens.search.SearchEvent;
import nqueens.support.HumanUnits;

/** Describes min-conflicts, row by row. */
final class RepairNarrator extends Narrator {

  RepairNarrator() {
    super(
        "Min-conflicts",
        View.ROWS,
        "Each row draws a free square at random. Where it finds none, swaps with earlier queens"
            + " repair the attack. A square is (row,column).");
  }

  @Override
  TraceStep describe(SearchEvent event) {
    RepairStep step = (RepairStep) event;
    Json fields = Squares.json(step.square());
    if (step.kind() == RepairStep.Kind.FREE) {
      return new TraceStep("place", "place " + step.square(), fields);
    }
    fields.put("moved", step.moved().stream().map(Squares::json).toList());
    String row = "row " + (step.square().row() + 1) + ": no free square was drawn, and ";
    if (step.kind() == RepairStep.Kind.FAILED) {
      return new TraceStep("fail", "fail at " + row + "no repair was found", fields);
    }
    String moved = HumanUnits.counted(step.moved().size(), "earlier queen");
    return new TraceStep(
        "repair", "repair " + row + "moving " + moved + " frees " + step.square(), fields);
  }
}
