package nqueens.cli.count;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nqueens.CountListener;
import nqueens.CountProgress;
import nqueens.Coverage;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.Terminal;
import nqueens.count.Fault;
import nqueens.support.HumanUnits;
import org.jspecify.annotations.Nullable;

/** Shows the progress of a count or an audit, and its warnings, on standard error. */
abstract class ProgressListener implements CountListener, AutoCloseable {
  private final Terminal terminal;
  private final Set<String> faultyHosts = new HashSet<>();
  private @Nullable ProgressDisplay display;

  ProgressListener(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Tells the user what is about to run, and returns the label of the progress bar. */
  abstract String announce(Coverage stored, CountProgress progress);

  @Override
  public final void damaged(List<String> files) {
    CheckpointFolders.noteDamage(terminal, files);
  }

  @Override
  public final void started(Coverage stored, CountProgress progress) {
    close();
    display = ProgressDisplay.start(terminal, announce(stored, progress));
  }

  @Override
  public final void progressed(CountProgress progress) {
    requireNonNull(display)
        .update(progress.fraction(), HumanUnits.units(progress.unitsDone(), progress.unitsTotal()));
  }

  @Override
  public final void slowKernel(String reason) {
    terminal.note(reason);
  }

  @Override
  public final void selfCheckFailed(Fault fault) {
    // A machine that fails one task may fail thousands.
    if (faultyHosts.add(fault.host())) {
      terminal.note("Warning: " + fault + ". That host is distrusted from now on.");
    }
  }

  /** Tells whether the tasks were about to run. By then a checkpoint says what is counted. */
  final boolean hasStarted() {
    return display != null;
  }

  @Override
  public final void close() {
    if (display != null) {
      display.close();
    }
  }
}
