package nqueens;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Recorder;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Fault;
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

  /** The count with every stored plan, as those that were not asked for check the total too. */
  private final Count checked;

  private final boolean unique;
  private final Shard shard;
  private final Execution execution;
  private final FolderRetries retries;
  private final Totals totals;
  private final Coverage atStart;
  private final SortedSet<String> kernels = new TreeSet<>();

  /** The folder as it was last read. */
  private Checkpoint stored;

  /** Refuses a checkpoint of another count, or one that contradicts itself. */
  CountRun(
      Count wanted,
      boolean unique,
      Shard shard,
      Checkpoint stored,
      Execution execution,
      Duration retryFor) {
    this.count = unique ? wanted.withUnique() : wanted.withoutUnique();
    this.checked = unique ? count : wanted;
    this.unique = unique;
    this.shard = shard;
    this.stored = stored;
    this.execution = execution;
    retries = new FolderRetries(retryFor, execution.listener());
    totals = stored.totals(count);
    stored.requireAgreement();
    atStart = new Coverage(totals, stored);
  }

  CountResult run(@Nullable Folder folder, RunSettings.Counter counter) throws IOException {
    reportDamage();
    reportEmptyShard();
    Work left = totals.missing(shard);
    RunSettings settings = execution.settings(counter, folder != null);
    if (folder == null) {
      countUnits(left, settings, report -> {});
    } else if (!left.isEmpty() || stored.mainPlan().isEmpty() || mustNameItsShard()) {
      try (Recorder recorder = Recorder.open(folder, stored, count, shard)) {
        countUnits(left, settings, retrying(recorder));
        retries.repeat(recorder::flush);
      } catch (UncheckedIOException e) {
        throw requireNonNull(e.getCause());
      }
      readBack(folder);
    }
    boolean timedOut = execution.hasTimeout() && !stored.totals(count).missing(shard).isEmpty();
    return result(timedOut).requireUncontradicted();
  }

  /** An audit of a damaged folder needs to know which shard it should hold. */
  private boolean mustNameItsShard() {
    return !stored.damage().isEmpty()
        && !totals.isComplete()
        && !stored.latestStarts().containsKey(shard);
  }

  private void countUnits(Work left, RunSettings settings, Runner.Listener recorder) {
    ProgressTracker tracker =
        new ProgressTracker(wholeShard(), left, totals.predictSeconds(left, settings));
    execution.listener().started(atStart, tracker.progress());
    try {
      execution.run(left, settings, tracker, addingToTotals(recorder));
    } catch (RuntimeException failure) {
      execution.listener().stopped(result(false));
      throw failure;
    }
  }

  private Runner.Listener retrying(Recorder recorder) {
    return new Runner.Listener() {
      @Override
      public void failed(Fault fault) {
        recorder.failed(fault);
      }

      @Override
      public void accept(Report report) {
        recorder.add(report);
        idle();
      }

      @Override
      public void idle() {
        try {
          retries.attempt(recorder::idle);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  private Runner.Listener addingToTotals(Runner.Listener recorder) {
    return new ForwardingListener(recorder) {
      @Override
      public void accept(Report report) {
        super.accept(report);
        totals.add(report);
        if (report.target() == Target.ALL) {
          kernels.add(report.kernel());
        }
      }
    };
  }

  /** The answer is summed from the folder, so that it is the one that a later reader will get. */
  private void readBack(Folder folder) throws IOException {
    retries.repeat(
        () -> {
          Checkpoint read = Checkpoint.read(List.of(folder));
          stored = stored.isDoubleCheck() ? read.otherPlan() : read;
        });
    stored.requireAgreement();
    long leftOut = execution.hasTimeout() ? totals.missing(shard).units() : 0;
    long lost = stored.totals(count).missing(shard).units() - leftOut;
    if (lost > 0) {
      reportDamage();
      throw new IOException(
          "The records of %s units in %s were lost or damaged while the count ran."
              .formatted(NumberFormats.grouped(lost), folder));
    }
  }

  /** All totals of one reading share its ledgers, so these hold what this run has added. */
  private CountResult result(boolean timedOut) {
    List<TotalCheck> checks = TotalChecks.of(stored.totals(checked), stored);
    return new CountResult(
        stored.totals(count), checks, unique, kernels, atStart.unitsDone(), timedOut, stored);
  }

  private Work wholeShard() {
    return new Totals(count).missing(shard);
  }

  private void reportEmptyShard() {
    int blocks = count.plans().stream().mapToInt(plan -> new Blocks(plan).count()).max().orElse(0);
    if (blocks > 0 && wholeShard().isEmpty()) {
      execution.listener().emptyShard(blocks);
    }
  }

  private void reportDamage() {
    if (!stored.damage().isEmpty()) {
      execution.listener().damaged(stored.damage());
    }
  }
}
