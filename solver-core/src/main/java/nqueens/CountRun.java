package nqueens;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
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
import nqueens.internal.text.NumberFormats;
import nqueens.plan.Target;
import org.jspecify.annotations.Nullable;

/** One run of a count: it counts what the checkpoint lacks, and stores it as it comes. */
final class CountRun {
  private final Count count;
  private final boolean unique;
  private final Shard shard;
  private final Checkpoint stored;
  private final Execution execution;
  private final Totals totals;
  private final Coverage atStart;
  private final SortedSet<String> kernels = new TreeSet<>();

  /** Refuses a checkpoint of another count, or one that contradicts itself. */
  CountRun(Count wanted, boolean unique, Shard shard, Checkpoint stored, Execution execution) {
    this.count = unique ? wanted.withUnique() : wanted.withoutUnique();
    this.unique = unique;
    this.shard = shard;
    this.stored = stored;
    this.execution = execution;
    totals = stored.totals(count);
    stored.requireAgreement();
    atStart = new Coverage(totals, stored.damage());
  }

  CountResult run(@Nullable Folder folder, RunSettings.Counter counter) throws IOException {
    reportDamage(stored);
    Work left = totals.missing(shard);
    RunSettings settings = execution.settings(counter, folder != null);
    if (folder == null) {
      countUnits(left, settings, report -> {});
    } else if (!left.isEmpty() || stored.mainPlan().isEmpty()) {
      try (Recorder recorder = Recorder.open(folder, stored, count)) {
        countUnits(left, settings, recorder);
      } catch (UncheckedIOException e) {
        throw requireNonNull(e.getCause());
      }
      return readBack(folder);
    }
    return result(totals, stored);
  }

  private void countUnits(Work left, RunSettings settings, Runner.Listener recorder) {
    Work whole = new Totals(count).missing(shard);
    ProgressTracker tracker =
        new ProgressTracker(whole, left, totals.predictSeconds(left, settings));
    execution.listener().started(atStart, tracker.progress());
    try {
      execution.run(left, settings, tracker, addingToTotals(recorder));
    } catch (RuntimeException failure) {
      execution.listener().stopped(result(totals, stored));
      throw failure;
    }
  }

  private Runner.Listener addingToTotals(Runner.Listener recorder) {
    return new Runner.Listener() {
      @Override
      public void accept(Report report) {
        recorder.accept(report);
        totals.add(report);
        if (report.target() == Target.ALL) {
          kernels.add(report.kernel());
        }
      }

      @Override
      public void idle() {
        recorder.idle();
      }
    };
  }

  /** The answer is summed from the folder, so that it is the one that a later reader will get. */
  private CountResult readBack(Folder folder) throws IOException {
    Checkpoint now = Checkpoint.read(List.of(folder));
    now.requireAgreement();
    Totals recorded = now.totals(count);
    long lost = recorded.missing(shard).units();
    if (lost > 0) {
      reportDamage(now);
      throw new IOException(
          "The records of %s units in %s were lost or damaged while the count ran."
              .formatted(NumberFormats.grouped(lost), folder));
    }
    return result(recorded, now);
  }

  private CountResult result(Totals known, Checkpoint from) {
    return new CountResult(known, unique, kernels, atStart.unitsDone(), from.damage());
  }

  private void reportDamage(Checkpoint checkpoint) {
    if (!checkpoint.damage().isEmpty()) {
      execution.listener().damaged(checkpoint.damage());
    }
  }
}
