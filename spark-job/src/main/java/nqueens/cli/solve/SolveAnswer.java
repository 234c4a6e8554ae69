package nqueens.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Json;
import nqueens.format.PlacementFormat;
import nqueens.search.Outcome;
import nqueens.solve.SolveMethod;
import nqueens.support.HumanUnits;
import nqueens.support.Labels;
import org.jspecify.annotations.Nullable;

/** How a {@code solve} ended, in the forms that it prints. */
record SolveAnswer(
    Board board, SolveMethod method, Outcome outcome, double seconds, @Nullable RandomRun random) {

  /**
   * What only a random method has.
   *
   * @param steps the moves, generations or starts
   * @param islands the fields that describe the islands, if there were any
   */
  record RandomRun(long seed, long steps, @Nullable Json islands) {}

  int exitCode() {
    return switch (outcome.state()) {
      case SOLVED -> ExitCode.OK;
      case IMPOSSIBLE -> ExitCode.NO;
      case OUT_OF_BUDGET -> ExitCode.OUT_OF_BUDGET;
    };
  }

  /** Writes the placement. A file outlives the exit code, so it says if it holds no solution. */
  void write(OutputStream out, PlacementFormat format, boolean toFile) throws IOException {
    Placement placement = outcome.placement().orElse(null);
    boolean drawn = format == PlacementFormat.SVG && placement != null;
    if (toFile && !outcome.isSolved() && !drawn) {
      out.write(("# " + verdict() + "\n").getBytes(UTF_8));
    }
    if (placement != null) {
      format.write(board, placement, out);
    }
  }

  void writeJson(OutputStream out) throws IOException {
    OptionalLong fitness = outcome.fitness();
    Json json =
        new Json()
            .put("n", board.size())
            .put("method", method.toString())
            .put("solved", outcome.isSolved())
            .put("outcome", Labels.of(outcome.state()))
            .put("reason", outcome.isSolved() ? null : outcome.reason())
            .put("fitness", fitness.isPresent() ? fitness.getAsLong() : null)
            .put("optimum", Fitness.optimum(board.size()))
            .put("seed", random == null ? null : random.seed())
            .put("evaluations", outcome.evaluations())
            .put("seconds", seconds);
    if (random != null) {
      json.put(method.stepName() + "s", random.steps());
      if (random.islands() != null) {
        json.put("islands", random.islands());
      }
    }
    json.put("columns", outcome.placement().map(SolveAnswer::columnsFromOne));
    json.writeTo(out);
  }

  /** Returns the line for standard error. */
  String summary() {
    String evaluations = HumanUnits.counted(outcome.evaluations(), "evaluation");
    String steps =
        random == null ? "" : HumanUnits.counted(random.steps(), method.stepName()) + ", ";
    String costs = steps + evaluations + ", " + HumanUnits.duration(seconds);
    return verdict() + " (" + method + ": " + costs + ")";
  }

  /** Says how the search ended, in a sentence or two. */
  String verdict() {
    return switch (outcome.state()) {
      case SOLVED -> "Solved.";
      case IMPOSSIBLE -> "No solution exists: " + outcome.reason() + ".";
      case OUT_OF_BUDGET -> "Not solved: " + outcome.reason() + "." + shortfall();
    };
  }

  private String shortfall() {
    if (outcome.fitness().isEmpty()) {
      return "";
    }
    long fitness = outcome.fitness().getAsLong();
    long optimum = Fitness.optimum(board.size());
    return fitness == optimum
        ? " The best placement breaks the board's constraints."
        : " The best placement has fitness %s of %s, with %s."
            .formatted(
                fitness, optimum, HumanUnits.counted((optimum - fitness) / 2, "attacking pair"));
  }

  private static IntStream columnsFromOne(Placement placement) {
    return IntStream.range(0, placement.size()).map(row -> placement.column(row) + 1);
  }
}
