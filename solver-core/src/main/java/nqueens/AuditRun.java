package nqueens;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nqueens.checkpoint.AuditRecorder;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Repair;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Ledger;
import nqueens.count.Range;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.Task;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.internal.operation.UnitNames;
import nqueens.plan.Plan;
import org.jspecify.annotations.Nullable;

/** One run of an audit: it recounts a sample, finds the records that differ, and may repair. */
final class AuditRun {
  private final StoredCount folders;
  private final Checkpoint stored;
  private final Execution execution;
  private final Totals claimed;
  private final Totals recounted;
  private List<AuditMismatch> mismatches = List.of();
  private Repair repair = Repair.NONE;
  private boolean mayHaveWritten;

  AuditRun(StoredCount folders, Checkpoint stored, Execution execution) {
    this.folders = new StoredCount(folders.folders(), stored.isDoubleCheck());
    this.stored = stored;
    this.execution = execution;
    claimed = stored.totals(stored.count());
    recounted = new Totals(claimed.count());
  }

  /** Recounts, and stores the recounts as those of a shard if one is given. */
  void recount(Work sample, @Nullable Shard storeAs) {
    if (storeAs == null) {
      recount(sample, report -> {}, false);
    } else {
      mayHaveWritten = true;
      try (AuditRecorder recorder =
          new AuditRecorder(stored, storeAs, execution.listener()::auditNotStored)) {
        recount(sample, recorder, true);
      }
    }
    if (!stored.conflicts().isEmpty() || !claimed.count().plans().stream().allMatch(this::agrees)) {
      mismatches = findMismatches();
    }
  }

  private void recount(Work sample, Runner.Listener recorder, boolean recorded) {
    RunSettings settings = execution.settings(RunSettings.Counter.AUDITOR, recorded);
    ProgressTracker tracker =
        new ProgressTracker(sample, sample, claimed.predictSeconds(sample, settings));
    execution.listener().started(new Coverage(claimed, stored), tracker.progress());
    Runner.Listener listener =
        new ForwardingListener(recorder) {
          @Override
          public void accept(Report report) {
            super.accept(report);
            recounted.add(report);
          }

          @Override
          public Set<String> hostsToAvoid(Task task) {
            return task.ranges().stream()
                .flatMapToInt(range -> IntStream.range(range.from(), range.to()))
                .mapToObj(block -> stored.host(task.target(), block).orElseThrow())
                .collect(toSet());
          }
        };
    execution.run(sample, settings, tracker, listener);
  }

  /** Sets aside the damage, the records that the recount contradicts, and all those of a host. */
  void repair(@Nullable String host) {
    mayHaveWritten = true;
    Predicate<StoredTally> unwanted = record -> record.host().equals(host) || isWrong(record);
    try {
      repair = Repair.of(read(), unwanted);
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
  }

  AuditResult result(long unitsSkipped, long seed) {
    Checkpoint now = mayHaveWritten ? read() : stored;
    Totals totals = now.totals(claimed.count());
    return new AuditResult(
        new Coverage(totals, now),
        new AuditResult.Recount(
            recounted.unitsDone(),
            unitsSkipped,
            mismatches,
            mismatches.isEmpty() && stored.conflicts().isEmpty(),
            seed),
        TotalChecks.of(totals, now),
        stored.isDamageMadeGood(claimed.count()),
        repair);
  }

  private Checkpoint read() {
    return folders.read(record -> {}, record -> {});
  }

  private boolean agrees(Plan plan) {
    Ledger truth = recounted.ledger(plan.id().target());
    Ledger claim = claimed.ledger(plan.id().target());
    return stored.audits(plan.id().target()).disputed().isEmpty()
        && truth.known().stream().allMatch(block -> truth.value(block) == claim.value(block));
  }

  /** A ledger keeps only values, so the host and the file of a record need a second reading. */
  private List<AuditMismatch> findMismatches() {
    Set<StoredTally> wrong = new LinkedHashSet<>();
    Consumer<StoredTally> gather =
        record -> {
          if (isWrong(record)) {
            wrong.add(record);
          }
        };
    folders.read(gather, gather);
    return wrong.stream().map(this::mismatch).toList();
  }

  private boolean isWrong(StoredTally record) {
    if (record.doubleCheck() != stored.isDoubleCheck()) {
      return false;
    }
    // A count that runs meanwhile may have added a plan to the folder.
    if (claimed.count().plans().stream().noneMatch(plan -> plan.id().target() == record.target())) {
      return false;
    }
    Ledger truth = recounted.ledger(record.target());
    int block = record.tally().block();
    return truth.knows(block) && truth.value(block) != record.tally().value();
  }

  private AuditMismatch mismatch(StoredTally record) {
    int block = record.tally().block();
    return new AuditMismatch(
        UnitNames.of(claimed.count().plan(record.target()), new Range(block, block + 1)),
        record,
        recounted.ledger(record.target()).value(block));
  }
}
