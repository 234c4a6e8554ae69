package nqueens.cli.count;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import nqueens.CountProgress;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.DistrustedHost;
import nqueens.cli.console.ErrorText;
import nqueens.cli.console.Terminal;
import nqueens.cli.console.TextTable;
import nqueens.count.Shard;
import nqueens.plan.Question;
import nqueens.spark.ClusterUsage;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/**
 * What {@code count} says on standard error as it goes: where it resumes, and how long it takes.
 */
final class CountNotes extends ProgressListener {
  private static final double WORTH_A_FORECAST_SECONDS = 120;

  private final Terminal terminal;

  private final boolean wholeBoard;

  private double coreSeconds;
  private boolean isTotal;
  private boolean folderFailing;
  private Optional<CountResult> soFar = Optional.empty();

  CountNotes(Terminal terminal, boolean wholeBoard) {
    super(terminal);
    this.terminal = terminal;

    this.wholeBoard = wholeBoard;
  }

  @Override
  String announce(Coverage stored, CountProgress progress) {
    // From the first note on, Ctrl-C waits until the command has said how to resume.
    terminal.cancellation();
    isTotal = stored.question() == Question.TOTAL;
    coreSeconds = progress.coreSecondsLeft();
    for (DistrustedHost host : stored.distrusted()) {
      if (host.unitsWaiting() > 0 && progress.unitsDone() < progress.unitsTotal()) {
        terminal.note(
            "Counting again: %s, so its %s count only once a later count agrees."
                .formatted(host, HumanUnits.counted(host.unitsWaiting(), "unit")));
      }
    }
    if (!hasStarted() && stored.unitsDone() > 0) {
      terminal.note("Resuming: " + CountAnswer.units(stored) + " are stored.");
    }
    if (!hasStarted() && wholeBoard) {
      noteShards(stored.shards().stream().filter(shard -> !shard.equals(Shard.WHOLE)).toList());
    }
    return "N = " + stored.board().size();
  }

  private void noteShards(List<Shard> shards) {
    if (!shards.isEmpty()) {
      String others =
          shards.size() == 1 ? "" : " and " + HumanUnits.counted(shards.size() - 1, "other");
      terminal.note(
          ("This folder holds shard %s%s. With no --shard, all the rest of the board is counted,"
                  + " which takes about %s.")
              .formatted(shards.get(0), others, HumanUnits.coreTime(coreSeconds)));
    }
  }

  @Override
  public void planVersionOverruled(int requested, int stored) {
    terminal.note(
        "Using plan version %s, as the checkpoint says. For --plan-version %s, name a new folder."
            .formatted(stored, requested));
  }

  @Override
  public void emptyShard(int maxShards) {
    terminal.note(
        "This shard has no units, because K is too large: the count has work for %s."
            .formatted(HumanUnits.counted(maxShards, "shard")));
  }

  @Override
  public void folderFailed(IOException failure, Duration left) {
    // Once the tasks have ended, nothing else looks for Ctrl-C.
    terminal.cancellation().check();
    if (!folderFailing) {
      folderFailing = true;
      terminal.note(
          "Warning: %s. Keeping the records, and %s."
              .formatted(
                  ErrorText.describe(failure),
                  left.isZero()
                      ? "going on without it"
                      : "trying again for " + HumanUnits.duration(left.toMillis() / 1e3)));
    }
  }

  @Override
  public void folderRecovered() {
    folderFailing = false;
    terminal.note("The checkpoint folder works again.");
  }

  @Override
  public void stopped(CountResult known) {
    soFar = Optional.of(known);
  }

  /** Warns of a long count, once the number of cores is known. */
  void forecast(int cores) {
    double wall = coreSeconds / cores;
    if (wall >= WORTH_A_FORECAST_SECONDS) {
      terminal.note(
          "This will take roughly %s on %s (%s core-hours).%s"
              .formatted(
                  HumanUnits.duration(wall),
                  HumanUnits.cores(cores),
                  NumberFormats.rough(coreSeconds / 3600),
                  isTotal ? " 'queens estimate' measures it." : ""));
    }
  }

  /** Returns what was known when the count failed. */
  Optional<CountResult> soFar() {
    return soFar;
  }

  /** Prints how a count used a cluster. */
  static void noteUsage(Terminal terminal, ClusterUsage usage) {
    if (usage.hosts().isEmpty()) {
      return;
    }
    TextTable table = new TextTable("host", "share", "speed", "counted for");
    for (ClusterUsage.HostUsage host : usage.hosts()) {
      table.add(
          host.host(),
          percent(host.share()),
          NumberFormats.fixed(host.speed(), 2),
          HumanUnits.duration(host.coreSeconds()));
    }
    table.lines().forEach(terminal::note);
    terminal.note(
        "The cores spent %s of their time counting. Tasks retried: %s."
            .formatted(percent(usage.countingShare()), usage.retries()));
  }

  private static String percent(double share) {
    return NumberFormats.fixed(100 * share, 1) + "%";
  }
}
