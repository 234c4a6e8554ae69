package nqueens.internal.cli.count;

import java.io.IOException;
import java.util.concurrent.Callable;
import nqueens.AuditResult;
import nqueens.Auditing;
import nqueens.CountProgress;
import nqueens.Coverage;
import nqueens.Queens;
import nqueens.internal.cli.console.Destination;
import nqueens.internal.cli.console.ErrorText;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.SameAnswer;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.options.JsonOption;
import nqueens.internal.running.Host;
import nqueens.internal.text.HumanUnits;
import nqueens.internal.text.NumberFormats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens audit}. */
@Command(
    description = "Checks the records of a checkpoint, and recounts a sample through other code.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens audit q22",
      "  queens audit part-1 part-2 --units 500 --host node-7",
      "  queens audit q22 --unit 17,400-420",
      "  queens audit q16 --all --shard 1/4",
      "  queens audit q22 --repair"
    })
public final class AuditCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();
  @Mixin private final AuditOptions selection = new AuditOptions();

  @Option(
      names = "--repair",
      description =
          "Set aside what is damaged or proven wrong, for 'count' to do again. With --host, set"
              + " aside all of that host's records.")
  private boolean repair;

  @Option(names = "--no-store", description = "Do not store the recounts beside the records.")
  private boolean noStore;

  @Mixin private final TaskOptions tasks;

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description =
          "Write the findings to a new file, local or a Hadoop URI; - is standard output.")
  private @Nullable String output;

  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public AuditCommand(Terminal terminal) {
    this.terminal = terminal;
    tasks = new TaskOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    tasks.check();
    tasks.nameShard(selection.shard());
    Auditing auditing = Queens.auditing(folders.folders(terminal));
    selection.applyTo(auditing.store(!noStore).repair(repair));
    if (!tasks.namesMaster()) {
      auditing.drawLast(Host.NAME);
    }
    tasks.partitions().ifPresent(auditing::partitions);
    folders.refuseOutputInside(output);
    Destination destination = Destination.of(terminal, output, SameAnswer.inVerdict(json.isSet()));

    AuditResult result = run(auditing);
    CheckpointFolders.noteOtherFiles(terminal, result.coverage());
    destination.write(
        json.isSet()
            ? AuditAnswer.json(result)::writeTo
            : out -> AuditAnswer.writePlain(result, out));
    return result.passed() || AuditAnswer.isRepaired(result) ? ExitCode.OK : ExitCode.NO;
  }

  private AuditResult run(Auditing auditing) {
    try (Notes notes = new Notes()) {
      return auditing.runner(tasks.runner("audit", cores -> {})).listener(notes).run();
    }
  }

  private final class Notes extends ProgressListener {
    Notes() {
      super(terminal);
    }

    @Override
    public void auditNotStored(IOException failure) {
      terminal.note("Warning: " + ErrorText.describe(failure) + ". Its recounts are not stored.");
    }

    @Override
    String announce(Coverage stored, CountProgress sample) {
      if (sample.unitsTotal() == 0) {
        return "Audit";
      }
      terminal.note(
          "Recounting %s of %s stored units, which takes about %s."
              .formatted(
                  NumberFormats.grouped(sample.unitsTotal()),
                  NumberFormats.grouped(stored.unitsDone()),
                  HumanUnits.coreTime(sample.coreSecondsLeft())));
      return "Audit";
    }
  }
}
