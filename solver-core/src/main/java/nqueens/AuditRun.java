package nqueens;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Ledger;
import nqueens.count.Range;
import nqueens.count.RunSettings;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.internal.operation.UnitNames;
import nqueens.plan.Plan;

/** One run of an audit: it recounts a sample, and finds the records that differ. */
final class AuditRun {
  private final StoredCount folders;
  private final Checkpoint stored;
  private final Execution execution;
  private final Totals claimed;
  private final Totals recounted;

  AuditRun(StoredCount folders, Checkpoint stored, Execution execution) {
    this.folders = folders;
    this.stored = stored;
    this.execution = execution;
    claimed = stored.totals(stored.count());
    recounted = new Totals(claimed.count());
  }

  AuditResult recount(Work sample, long seed) {
    Coverage coverage = new Coverage(claimed, stored);
    RunSettings settings = execution.settings(RunSettings.Counter.AUDITOR, false);
    ProgressTracker tracker =
        new ProgressTracker(sample, sample, claimed.predictSeconds(sample, settings));
    execution.listener().started(coverage, tracker.progress());
    execution.run(sample, settings, tracker, recounted::add);

    boolean allEqual =
        stored.conflicts().isEmpty() && claimed.count().plans().stream().allMatch(this::isEqual);
    List<AuditMismatch> mismatches = allEqual ? List.of() : findMismatches();
    return new AuditResult(
        coverage,
        recounted.unitsDone(),
        allEqual,
        mismatches,
        TotalChecks.of(claimed),
        stored.isDamageMadeGood(claimed.count()),
        seed);
  }

  private boolean isEqual(Plan plan) {
    Ledger truth = recounted.ledger(plan.id().target());
    Ledger claim = claimed.ledger(plan.id().target());
    return truth.known().stream().allMatch(block -> truth.value(block) == claim.value(block));
  }

  /** A ledger keeps only values, so the host and the file of a record need a second reading. */
  private List<AuditMismatch> findMismatches() {
    Set<StoredTally> wrong = new LinkedHashSet<>();
    folders.read(
        record -> {
          if (isWrong(record)) {
            wrong.add(record);
          }
        });
    return wrong.stream().map(this::mismatch).toList();
  }

  private boolean isWrong(StoredTally record) {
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
