package nqueens.internal.cli.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.Queens;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.Json;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.options.JsonOption;
import nqueens.internal.text.HumanUnits;
import nqueens.internal.text.NumberFormats;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code queens status}. */
@Command(
    description = "Shows the progress and the total of checkpoint folders, with shards merged.",
    footerHeading = "%nExamples:%n",
    footer = {"  queens status q22", "  queens status part-1 part-2 part-3 part-4 --json"})
public final class StatusCommand implements Callable<Integer> {
  private static final double HOUR = 3600;

  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();
  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public StatusCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    CountResult status = Queens.status(folders.folders(terminal));
    CheckpointFolders.noteDamage(terminal, status.coverage().damage());
    CheckpointFolders.noteOtherFiles(terminal, status.coverage());
    if (json.isSet()) {
      json(status).writeTo(terminal.out());
    } else {
      terminal.println(String.join("\n", lines(status)));
    }
    return ExitCode.OK;
  }

  private static Json json(CountResult status) {
    Coverage coverage = status.coverage();
    return CountAnswer.json(status)
        .put("workDone", coverage.workDone())
        .put("coreHoursSpent", coverage.coreSecondsSpent() / HOUR)
        .put("coreHoursLeft", coverage.coreSecondsLeft() / HOUR)
        .put("gaps", coverage.gaps())
        .put("firstGaps", coverage.firstGaps())
        .put("damagedFiles", coverage.damage().size());
  }

  private static List<String> lines(CountResult status) {
    Coverage coverage = status.coverage();
    List<String> lines = new ArrayList<>();
    lines.add("board     " + CountAnswer.board(status.board()));
    lines.add("engine    " + status.engine() + ", kernel " + CountAnswer.kernel(status));
    lines.add("plan      version " + status.planVersion());
    lines.add(
        "progress  %s of the work, %s"
            .formatted(NumberFormats.percent(coverage.workDone()), CountAnswer.units(coverage)));
    lines.add("spent     " + HumanUnits.coreTime(coverage.coreSecondsSpent()));
    if (!status.isComplete()) {
      lines.add("left      about " + HumanUnits.coreTime(coverage.coreSecondsLeft()));
      lines.add("gaps      " + CountAnswer.gaps(coverage));
    }
    lines.add(
        status
            .count()
            .map(all -> "count     " + all)
            .orElse("so far    " + status.partialCount() + ", which is not the total"));
    status.unique().ifPresent(unique -> lines.add("unique    " + unique));
    CountAnswer.unchangedByTurns(status).ifPresent(turns -> lines.add("symmetric " + turns));
    status.checks().forEach(check -> lines.add("checked   " + check.finding()));
    return lines;
  }
}
