package nqueens.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Recorder;
import nqueens.count.Count;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.count.Work;

/** One run of a count: what is stored, what is left, and what the user is told on the way. */
final class CountRun {
  private static final double WORTH_A_FORECAST_SECONDS = 120;
  private static final double WORTH_A_CHECKPOINT_SECONDS = 1800;

  private final Terminal terminal;
  private final Count count;
  private final Shard shard;
  private final Optional<Folder> folder;
  private final Checkpoint stored;
  private final long unitsResumed;
  private Totals totals;
  private Set<String> kernels = Set.of();
  private boolean started;

  /** Refuses a checkpoint of another count, or one that contradicts itself. */
  CountRun(
      Terminal terminal, Count count, Shard shard, Optional<Folder> folder, Checkpoint stored) {
    this.terminal = terminal;
    this.count = count;
    this.shard = shard;
    this.folder = folder;
    this.stored = stored;
    totals = stored.totals(count);
    stored.requireAgreement();
    unitsResumed = totals.unitsDone();
  }

  /** Counts what is left, on so many cores, or 0 if that is not known. */
  void run(Runner runner, RunSettings settings, int cores) throws IOException {
    CheckpointFolders.noteDamage(terminal, stored);
    Work left = totals.missing(shard);
    if (folder.isEmpty()) {
      forecast(left, cores);
      follow(runner, left, settings, totals::add);
    } else if (!left.isEmpty() || stored.mainPlan().isEmpty()) {
      try (Recorder recorder = Recorder.open(folder.get(), stored, count)) {
        started = true;
        forecast(left, cores);
        follow(runner, left, settings, recordingTo(recorder));
      }
      reread(folder.get());
    }
  }

  /** Tells whether the checkpoint folder has been written to. */
  boolean hasStarted() {
    return started;
  }

  Totals totals() {
    return totals;
  }

  Set<String> kernels() {
    return kernels;
  }

  long unitsResumed() {
    return unitsResumed;
  }

  void summarise(double seconds) {
    CountAnswer answer = new CountAnswer(totals, false, kernels);
    if (!totals.isComplete()) {
      terminal.note(
          "Shard %s is done: %s of %s units. 'queens status' on the folders of all shards gives the total."
              .formatted(shard, Words.whole(totals.unitsDone()), Words.whole(totals.unitsTotal())));
    } else if (seconds >= 1) {
      terminal.note(
          "Counted in %s by %s, kernel %s."
              .formatted(Words.duration(seconds), answer.engine(), answer.kernel()));
    }
  }

  private void follow(Runner runner, Work left, RunSettings settings, Runner.Listener listener) {
    Work whole = new Totals(count).missing(shard);
    String label = "N = " + count.board().size();
    try (WorkProgress progress = new WorkProgress(terminal, label, whole, left, listener)) {
      kernels = progress.kernels();
      runner.run(left, settings, progress);
    }
  }

  private Runner.Listener recordingTo(Recorder recorder) {
    return new Runner.Listener() {
      @Override
      public void accept(Report report) {
        recorder.accept(report);
        totals.add(report);
      }

      @Override
      public void idle() {
        recorder.idle();
      }
    };
  }

  /** The answer comes from the records, so it is the one that {@code status} will give. */
  private void reread(Folder from) throws IOException {
    Checkpoint now = Checkpoint.read(List.of(from));
    now.requireAgreement();
    totals = now.totals(count);
    long lost = totals.missing(shard).units();
    if (lost > 0) {
      CheckpointFolders.noteDamage(terminal, now);
      throw new IOException(
          "The records of %s units in %s were lost or damaged while the count ran."
              .formatted(Words.whole(lost), from));
    }
  }

  private void forecast(Work left, int cores) {
    if (unitsResumed > 0) {
      terminal.note(
          "Resuming: %s of %s units are stored."
              .formatted(Words.whole(unitsResumed), Words.whole(totals.unitsTotal())));
    }
    double seconds = totals.predictSeconds(left, RunSettings.DEFAULT);
    double wall = seconds / Math.max(1, cores);
    if (wall >= WORTH_A_FORECAST_SECONDS) {
      terminal.note(
          "This will take roughly %s on %s (%s core-hours). 'queens estimate' measures it.%s"
              .formatted(
                  Words.duration(wall),
                  Words.cores(Math.max(1, cores)),
                  Words.number(seconds / 3600),
                  folder.isEmpty() && wall >= WORTH_A_CHECKPOINT_SECONDS
                      ? " Without --checkpoint DIR it cannot be resumed."
                      : ""));
    }
  }
}
