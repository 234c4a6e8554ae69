package nqueens.cli.trace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.cli.console.Json;
import nqueens.genetic.Birth;
import nqueens.genetic.Individual;
import nqueens.local.Climb;
import nqueens.support.HumanUnits;

/**
 * One stage in the making of a child.
 *
 * @param operator selection, crossover, mutation or climb
 * @param text what it did
 * @param placement what it gave
 * @param rows the rows that it copied or changed, from 1
 * @param tournament the fitness of each individual that a selection drew
 */
record BirthStage(
    String operator, String text, Placement placement, List<Integer> rows, List<Long> tournament) {
  private static final int MAX_ENTRANTS_IN_TEXT = 8;

  static List<BirthStage> allOf(Birth birth) {
    List<BirthStage> stages = new ArrayList<>();
    for (Birth.Parent parent : birth.parents()) {
      stages.add(selection(stages.size() + 1, parent));
    }
    Placement child = birth.parents().get(0).individual().placement();
    if (birth.crossing().isPresent()) {
      stages.add(crossover(birth.crossing().get()));
      child = birth.crossing().get().placement();
    }
    if (birth.mutated().isPresent()) {
      Placement mutated = birth.mutated().get();
      stages.add(change("mutation", Squares.change(child, mutated), child, mutated));
      child = mutated;
    }
    if (birth.climb().isPresent()) {
      Climb climb = birth.climb().get();
      stages.add(
          change("climb", HumanUnits.counted(climb.steps(), "move"), child, climb.placement()));
    }
    return stages;
  }

  private static BirthStage selection(int number, Birth.Parent parent) {
    List<Long> drawn = parent.tournament().stream().map(Individual::fitness).toList();
    String entrants =
        drawn.size() > MAX_ENTRANTS_IN_TEXT
            ? drawn.size() + " individuals"
            : drawn.stream().map(String::valueOf).collect(joining(", ", "fitness ", ""));
    String text = "parent " + number + " wins a tournament of " + entrants;
    return new BirthStage("selection", text, parent.individual().placement(), List.of(), drawn);
  }

  private static BirthStage crossover(Birth.Crossing crossing) {
    int first = crossing.fromRow() + 1;
    int last = crossing.toRow();
    String run = first == last ? "row " + first : "rows " + first + " to " + last;
    List<Integer> rows = IntStream.rangeClosed(first, last).boxed().toList();
    String text = "parent 1 takes " + run + " from parent 2";
    return new BirthStage("crossover", text, crossing.placement(), rows, List.of());
  }

  private static BirthStage change(
      String operator, String text, Placement before, Placement after) {
    return new BirthStage(operator, text, after, Squares.changedRows(before, after), List.of());
  }

  String line() {
    return "%-9s  %s  fitness %s: %s"
        .formatted(operator, Squares.text(placement), Fitness.score(placement), text);
  }

  Json json() {
    Json fields = new Json().put("operator", operator).put("text", text);
    fields.put("fitness", Fitness.score(placement)).put("columns", Squares.columns(placement));
    return tournament.isEmpty() ? fields.put("rows", rows) : fields.put("tournament", tournament);
  }
}
