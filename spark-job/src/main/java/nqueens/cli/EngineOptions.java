package nqueens.cli;

import java.util.Optional;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.RunSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a board is counted. */
final class EngineOptions {
  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description =
          "parity or backtrack. The default is parity, or on a board with constraints the one"
              + " that is predicted to be quicker.")
  private @Nullable String engine;

  @Option(
      names = "--depth",
      paramLabel = "D",
      description = "The length of backtrack's prefixes. By default it follows from the board.")
  private @Nullable String depth;

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "auto (the default: vector instructions where there are any) or scalar.")
  private String kernel = "auto";

  /** Checks the options, and returns the counter that they ask for. */
  RunSettings.Counter counter() {
    if (depth() > 0 && engine().orElse(Engine.BACKTRACK) != Engine.BACKTRACK) {
      throw new IllegalArgumentException("--depth goes with --engine backtrack only.");
    }
    engine();
    return switch (kernel) {
      case "auto" -> RunSettings.Counter.QUICKEST;
      case "scalar" -> RunSettings.Counter.SCALAR;
      default ->
          throw new IllegalArgumentException(
              "--kernel must be auto or scalar, not '" + kernel + "'.");
    };
  }

  /** Tells whether nothing given contradicts a stored plan. */
  boolean agreesWith(PlanId stored) {
    return engine().map(given -> given.toString().equals(stored.engine())).orElse(true)
        && (depth == null || depth() == stored.depth());
  }

  Count count(Board board) {
    if (depth != null) {
      return Count.atDepth(board, depth());
    }
    return engine().map(given -> Count.of(board, given)).orElseGet(() -> Count.of(board));
  }

  private Optional<Engine> engine() {
    return Optional.ofNullable(engine).map(Engine::named);
  }

  private int depth() {
    return Numbers.whole("--depth", depth, Plan.MAX_SIZE, 0);
  }
}
