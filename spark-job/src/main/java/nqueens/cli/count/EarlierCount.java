package nqueens.cli.count;

import nqueens.cli.console.Destination;
import nqueens.cli.console.Restarts;
import nqueens.cli.console.SameAnswer;
import nqueens.count.Runner;

/** An output that exists before a count, and may hold its answer. */
final class EarlierCount {
  /** To learn that a file holds another answer is worth no longer a wait. */
  private static final double MAX_CORE_SECONDS = 600;

  private static final String[] FIELDS = {
    "n",
    "count",
    "partialCount",
    "unique",
    "complete",
    "doubleCheck",
    "shard",
    "symmetric",
    "byColumn",
    "bySquare"
  };

  private EarlierCount() {}

  /** A shard prints nothing but JSON, so its file may be empty. */
  static SameAnswer sameAnswer(boolean json, boolean shard) {
    return json
        ? SameAnswer.inFields("\\{\"n\":\\d+,\"count\":", FIELDS)
        : SameAnswer.inBytes((shard ? "\\z|" : "") + "<svg |\\d[\\d \n]*\\z");
  }

  /**
   * Refuses the file before long work. A restarted driver goes on if it has no checkpoint. With
   * one, it would have no work left, as the answer is written last.
   */
  static Runner guarding(Destination destination, boolean checkpointed, Runner runner) {
    return (work, settings, listener) -> {
      boolean mayBeRestart = Restarts.arePossible() && !checkpointed;
      if (destination.exists() && !mayBeRestart && work.cost(settings) > MAX_CORE_SECONDS) {
        throw destination.refusal();
      }
      runner.run(work, settings, listener);
    };
  }
}
