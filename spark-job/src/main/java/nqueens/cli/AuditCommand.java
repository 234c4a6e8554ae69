package nqueens.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import nqueens.checkpoint.Checkpoint;
import nqueens.count.RunSettings;
import nqueens.count.Totals;
import nqueens.count.Work;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens audit}. */
@Command(
    name = "audit",
    description = "Checks the records of a checkpoint, and recounts a sample through other code.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens audit q22",
      "  queens audit part-1 part-2 --units 500 --host node-7",
      "  queens audit q22 --unit 17,400-420",
      "  queens audit q16 --all"
    })
final class AuditCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private final CheckpointFolders folders = new CheckpointFolders();
  @Mixin private final AuditSelection selection = new AuditSelection();
  @Mixin private final RunnerOptions runner = new RunnerOptions();

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description = "Write the findings to a new file, local or a Hadoop URI.")
  private @Nullable String output;

  @Mixin private final JsonOption json = new JsonOption();

  AuditCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    RunSettings settings = runner.settings(RunSettings.Counter.AUDITOR, false);
    selection.check();
    folders.refuseOutputInside(output);
    Checkpoint stored = folders.read(terminal, selection::offer);
    Destination destination = Destination.of(terminal, output);
    Totals totals = stored.totals(stored.count());
    Work sample = selection.sample(totals, stored.conflicts());
    terminal.note(
        "Recounting %s of %s stored units (seed %s), which takes about %s."
            .formatted(
                Words.whole(sample.units()),
                Words.whole(totals.unitsDone()),
                selection.seed(),
                Words.coreTime(totals.predictSeconds(sample, settings))));

    Totals recount = new Totals(totals.count());
    try (WorkProgress progress =
        new WorkProgress(terminal, "Audit", sample, sample, recount::add)) {
      runner.runner(terminal, "queens audit").run(sample, settings, progress);
    }
    AuditFindings findings = new AuditFindings(stored, totals, recount, selection.seed());
    if (findings.needsRecords()) {
      folders.read(terminal, findings::compare);
    }
    try (OutputStream out = destination.open()) {
      if (json.isSet()) {
        findings.json().writeTo(out);
      } else {
        findings.writePlain(out);
      }
    }
    return findings.passed() ? ExitCode.OK : ExitCode.NO;
  }
}
