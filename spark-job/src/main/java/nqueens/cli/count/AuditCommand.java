package nqueens.cli.count;

import java.io.IOException;
import java.util.concurrent.Callable;
import nqueens.AuditMismatch;
import nqueens.AuditResult;
import nqueens.Auditing;
import nqueens.CountProgress;
import nqueens.Coverage;
import nqueens.Queens;
import nqueens.RepairException;
import nqueens.TotalCheck;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ErrorText;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.OutputOption;
import nqueens.support.Host;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens audit}. */
@Command(
    description = "Checks the records of a checkpoint, and recounts a sample through other code.",
    footer = {
      "  queens audit q22",
      "  queens audit part-1 part-2 --units 500 --host node-7",
      "  queens audit q22 --unit 17,400-420",
      "  queens audit q16 --all --shard 1/4",
      "  queens audit first second --quick",
      "  queens audit part-* --repair --host node-7"
    })
public final class AuditCommand implements Callable<Integer> {
  private static final int MAX_NOTES = 20;

  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();
  @Mixin private final AuditOptions selection = new AuditOptions();

  @Option(
      names = "--repair",
      description =
          "Also set aside what is damaged, and exit 0 once nothing wrong counts. With --host, distrust that host, for 'count' to do its units again.")
  private boolean repair;

  @Option(names = "--no-store", description = "Store nothing, not even a mismatch.")
  private boolean noStore;

  @Mixin private final TaskOptions tasks;

  @Mixin private final OutputOption output = new OutputOption();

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
    folders.refuseOutputInside(terminal, output.path());
    Destination destination = output.destination(terminal, SameAnswer.inVerdict(json.isSet()));

    try {
      AuditResult result = run(auditing);
      print(result, destination);
      return result.passed() || result.isRepaired() ? ExitCode.OK : ExitCode.NO;
    } catch (RepairException failure) {
      // A file that says "repaired" would be wrong, and in the way of the next try.
      print(failure.result(), Destination.of(terminal, null, SameAnswer.NEVER));
      throw failure;
    }
  }

  private void print(AuditResult result, Destination destination) throws IOException {
    CheckpointFolders.noteOtherFiles(terminal, result.coverage());
    destination.write(
        json.isSet()
            ? AuditAnswer.json(result)::writeTo
            : out -> AuditAnswer.writePlain(result, out));
    if (result.checks().stream().anyMatch(TotalCheck::withholdsTotal)) {
      terminal.note(ErrorText.FIND_WRONG_RECORDS);
    } else if (!repair
        && !result.passed()
        && !result.coverage().distrusted().isEmpty()
        && result.mismatches().stream().allMatch(wrong -> wrong.notStored().isEmpty())) {
      terminal.note(
          "The next 'queens count' of each shard and plan does a distrusted host's units again.");
    }
  }

  private AuditResult run(Auditing auditing) {
    try (tasks;
        Notes notes = new Notes()) {
      return auditing.runner(tasks.runner("audit")).listener(notes).run();
    }
  }

  private final class Notes extends ProgressListener {
    private int mismatches;

    Notes() {
      super(terminal);
    }

    /** An audit may take days, or be stopped before it gives its answer. */
    @Override
    public void mismatch(AuditMismatch found) {
      if (mismatches++ == 0 || (mismatches <= MAX_NOTES && found.notStored().isPresent())) {
        terminal.note(AuditAnswer.line(found));
      }
    }

    @Override
    public void auditNotStored(IOException failure) {
      terminal.note(
          "Warning: "
              + ErrorText.describe(failure)
              + ". What this audit finds is not stored there.");
    }

    @Override
    String announce(Coverage stored, CountProgress sample) {
      terminal.note(
          "Recounting %s of %s units, which takes about %s."
              .formatted(
                  NumberFormats.grouped(sample.unitsTotal()),
                  NumberFormats.grouped(stored.unitsTotal()),
                  HumanUnits.coreTime(sample.coreSecondsLeft())));
      return "Audit";
    }
  }
}
