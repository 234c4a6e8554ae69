package nqueens.cli.count;

import java.util.Collections;
import java.util.Optional;
import nqueens.Counting;
import nqueens.board.Board;
import nqueens.cli.options.Converters;
import nqueens.count.Engine;
import nqueens.operation.EngineChoice;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a board is counted. */
final class EngineOptions {
  private static final class Depth extends Converters.IntRange {
    Depth() {
      super(1, Plan.MAX_SIZE);
    }
  }

  private static final class PlanVersion extends Converters.IntRange {
    PlanVersion() {
      super(1, Collections.max(Engine.PARITY.planVersions()));
    }
  }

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
      converter = Depth.class,
      description = "The length of backtrack's prefixes. By default it follows from the board.")
  private @Nullable Integer depth;

  @Option(
      names = "--plan-version",
      paramLabel = "V",
      converter = PlanVersion.class,
      description =
          "Number the units as plan version V does, as a new shard of an older count must. The"
              + " default is the newest. A checkpoint keeps its own version.")
  private @Nullable Integer planVersion;

  @Option(
      names = "--double-check",
      description =
          "Take the second plan, which shares no unit with the first. 'status' compares the two.")
  private boolean doubleCheck;

  @Mixin private final KernelOption kernel = new KernelOption();

  /** Refuses options that do not go together. */
  void check() {
    if (depth != null && engine().orElse(Engine.BACKTRACK) != Engine.BACKTRACK) {
      throw new BadInputException("--depth goes with --engine backtrack only.");
    }
  }

  void applyTo(Counting counting) {
    engine().ifPresent(counting::engine);
    Optional.ofNullable(depth).ifPresent(counting::depth);
    Optional.ofNullable(planVersion).ifPresent(counting::planVersion);
    counting.scalarKernel(isScalar()).doubleCheck(doubleCheck);
  }

  /** Returns the plan that a new count of a board would run. */
  Plan plan(Board board, Question question) {
    return new EngineChoice(engine().orElse(null), depth, planVersion, doubleCheck)
        .newCount(board, question)
        .main();
  }

  /** Returns the same for the second plan, if it can check the count that these options give. */
  Optional<Plan> secondPlan(Board board) {
    return board.isPlain() && !doubleCheck
        ? Optional.of(new EngineChoice(null, null, null, true).newCount(board).main())
        : Optional.empty();
  }

  /**
   * Returns the arguments that give a plan. All are named, as a later release may have other
   * defaults.
   */
  static String wordsFor(PlanId plan) {
    return plan.board().size()
        + (plan.board().isPlain() ? "" : " --board BOARD")
        + QuestionOptions.wordsFor(plan.question())
        + (plan.isDoubleCheck() ? " --double-check" : " --engine " + plan.engineName())
        + (" --plan-version " + plan.version())
        + (plan.depth() > 0 ? " --depth " + plan.depth() : "");
  }

  boolean isScalar() {
    return kernel.isScalar();
  }

  private Optional<Engine> engine() {
    return Optional.ofNullable(engine).map(Engine::named);
  }
}
