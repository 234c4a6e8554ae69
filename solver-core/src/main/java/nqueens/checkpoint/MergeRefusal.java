package nqueens.checkpoint;

import nqueens.internal.input.BadInputException;
import nqueens.internal.input.Setting;
import nqueens.plan.PlanId;

/** Says why two stored plans are not of one count, and how to start a shard that would be. */
final class MergeRefusal {
  private MergeRefusal() {}

  static BadInputException of(Folder origin, StoredPlan known, Folder folder, StoredPlan found) {
    String refusal =
        "Different counts cannot be merged: %s holds %s, and %s holds %s."
            .formatted(origin, known, folder, found);
    PlanId first = known.id();
    PlanId second = found.id();
    if (first.version() == second.version() || !first.board().equals(second.board())) {
      return new BadInputException(refusal);
    }
    PlanId older = first.version() < second.version() ? first : second;
    String advice =
        "%s\nKeep the versions apart. To add a shard to the older count, start it in a new folder"
            + " with %s %s";
    Setting version = new Setting("plan-version");
    if (older.depth() > 0) {
      return new BadInputException(
          advice + " and %s %s.",
          refusal,
          version,
          older.version(),
          new Setting("depth"),
          older.depth());
    }
    // With constraints the engine is chosen by predicted cost, which a release may change.
    if (!older.board().isPlain()) {
      return new BadInputException(
          advice + " and %s %s.",
          refusal,
          version,
          older.version(),
          new Setting("engine"),
          older.engine());
    }
    return new BadInputException(advice + ".", refusal, version, older.version());
  }
}
