package nqueens.cli.method;

import static java.util.Objects.requireNonNullElse;

import nqueens.cli.options.Converters;
import nqueens.genetic.Climbing;
import nqueens.local.HillClimber;
import nqueens.local.HillClimbing;
import nqueens.local.Neighbourhood;
import nqueens.solve.SolveMethod;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of hill climbing, alone and in the hybrid. */
final class ClimbOptions extends OptionGroup {
  private enum Moves {
    SWAP,
    MOVE
  }

  @Option(
      names = {"--neighbourhood", "--neighborhood"},
      paramLabel = "swap|move",
      description = "hill-climb: swap two queens (the default), or move one along its row.")
  private Moves moves = Moves.SWAP;

  @Option(
      names = "--restarts",
      negatable = true,
      description = "hill-climb: climb again until solved (on in solve, off in experiment).")
  private @Nullable Boolean restarts;

  @Option(
      names = "--sideways",
      paramLabel = "K",
      converter = Converters.NotNegative.class,
      description = "hill-climb, hybrid: the most sideways moves in a row (default 100).")
  private int sideways = HillClimber.DEFAULT.sidewaysLimit();

  @Option(
      names = "--climb-steps",
      paramLabel = "K",
      converter = Converters.Positive.class,
      description = "hybrid: the most moves in one climb (default 4).")
  private int steps = Climbing.DEFAULT.steps();

  @Option(
      names = "--climb-rate",
      paramLabel = "P",
      converter = Converters.Probability.class,
      description = "hybrid: the chance that a child climbs (default 0.05).")
  private double rate = Climbing.DEFAULT.rate();

  static boolean applies(String option, SolveMethod method) {
    return switch (option) {
      case "--sideways" -> method == SolveMethod.HILL_CLIMB || method == SolveMethod.HYBRID;
      case "--climb-steps", "--climb-rate" -> method == SolveMethod.HYBRID;
      default -> method == SolveMethod.HILL_CLIMB;
    };
  }

  HillClimbing hillClimbing(boolean restartsByDefault) {
    HillClimber climber =
        HillClimber.DEFAULT
            .withNeighbourhood(
                moves == Moves.MOVE ? Neighbourhood.moveOneQueen() : Neighbourhood.swap())
            .withSidewaysLimit(sideways);
    return new HillClimbing(climber, requireNonNullElse(restarts, restartsByDefault));
  }

  Climbing climbing() {
    return new Climbing(rate, steps, sideways);
  }
}
