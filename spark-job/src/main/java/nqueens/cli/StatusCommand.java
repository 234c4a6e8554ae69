package nqueens.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import nqueens.checkpoint.Checkpoint;
import nqueens.count.Count;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.count.Work;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code queens status}. */
@Command(
    name = "status",
    description = "Shows the progress and the total of checkpoint folders, with shards merged.",
    footerHeading = "%nExamples:%n",
    footer = {"  queens status q22", "  queens status part-1 part-2 part-3 part-4 --json"})
final class StatusCommand implements Callable<Integer> {
  private static final double HOUR = 3600;

  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();
  @Mixin private final JsonOption json = new JsonOption();

  StatusCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Checkpoint stored = folders.read(terminal, tally -> {});
    CheckpointFolders.noteDamage(terminal, stored);
    stored.requireAgreement();
    Count count = stored.count();
    Totals totals = stored.totals(count);
    CountAnswer answer = new CountAnswer(totals, count.plans().size() > 1, Set.of());
    Work left = totals.missing(Shard.WHOLE);
    double whole = new Totals(count).missing(Shard.WHOLE).cost(RunSettings.DEFAULT);
    double fraction = left.isEmpty() ? 1 : 1 - left.cost(RunSettings.DEFAULT) / whole;
    Gaps gaps = new Gaps(left);
    if (json.isSet()) {
      answer
          .json()
          .put("workDone", fraction)
          .put("coreHoursSpent", totals.secondsSpent() / HOUR)
          .put("coreHoursLeft", totals.predictSeconds(left, RunSettings.DEFAULT) / HOUR)
          .put("gaps", gaps.count())
          .put("firstGaps", gaps.first())
          .put("damagedFiles", stored.damage().size())
          .writeTo(terminal.out());
    } else {
      terminal.println(String.join("\n", lines(answer, fraction, gaps)));
    }
    return ExitCode.OK;
  }

  private static List<String> lines(CountAnswer answer, double fraction, Gaps gaps) {
    Totals totals = answer.totals();
    Count count = totals.count();
    List<String> lines = new ArrayList<>();
    lines.add(
        "board     N = " + count.board().size() + (count.board().isPlain() ? "" : ", constrained"));
    lines.add("engine    " + answer.engine() + ", kernel " + answer.kernel());
    lines.add(
        "progress  %s of the work, %s of %s units"
            .formatted(
                Words.percent(fraction),
                Words.whole(totals.unitsDone()),
                Words.whole(totals.unitsTotal())));
    lines.add("spent     " + Words.coreTime(totals.secondsSpent()));
    if (!totals.isComplete()) {
      lines.add(
          "left      about "
              + Words.coreTime(totals.predictSeconds(gaps.work(), RunSettings.DEFAULT)));
      lines.add("gaps      " + gaps);
    }
    lines.add(
        totals
            .all()
            .map(all -> "count     " + all)
            .orElse("so far    " + totals.partial() + ", which is not the total"));
    if (answer.unique()) {
      totals.unique().ifPresent(unique -> lines.add("unique    " + unique));
    }
    return lines;
  }
}
