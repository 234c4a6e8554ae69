package nqueens.operation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import nqueens.CountListener;
import nqueens.CountResult;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.Snapshot;
import nqueens.checkpoint.StoredTally.Kind;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.Tally;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.support.HumanUnits;
import org.jspecify.annotations.Nullable;

/** One run of a count. It counts, pass after pass, the blocks that have no value that counts. */
public final class CountRun {
  /** A distrusted host needs two passes for a block, and a third if it errs in one. */
  private static final int MAX_FUTILE_PASSES = 3;

  private final Count count;

  /** The count with every stored plan, as those that were not asked for check the total too. */
  private final Count checked;

  private final boolean unique;
  private final Shard shard;
  private final Execution execution;
  private final Snapshot stored;
  private final SortedSet<String> kernels = new TreeSet<>();
  private final long unitsResumed;
  private Snapshot known;

  /** Refuses a checkpoint of another count. */
  public CountRun(Count wanted, boolean unique, Shard shard, Snapshot stored, Execution execution) {
    this.count = unique ? wanted.withUnique() : wanted.withoutUnique();
    this.checked = unique ? count : wanted;
    this.unique = unique;
    this.shard = shard;
    this.stored = stored;
    this.execution = execution;
    known = stored.with(checked);
    unitsResumed = known.totals(count).unitsDone();
  }

  /** With no time to retry for, the answer does not depend on the folder, if there is one. */
  public CountResult run(RunSettings settings, @Nullable Duration retryFor) throws IOException {
    CountListener listener = execution.listener();
    Work whole = Work.of(count, shard::of);
    reportOddities(whole);
    Journal journal = new Journal(known, shard, true);
    Work left = left();
    boolean writes = !left.isEmpty() || mustNameItself();
    if (writes) {
      journal.start(count);
    }
    boolean inTime;
    Consumer<IOException> warning = e -> listener.folderFailed(e, Duration.ZERO);
    try (Run run = new Run(execution, journal, settings, retryFor, warning)) {
      int futilePasses = 0;
      do {
        inTime = pass(run, journal, whole, left);
        run.repeat(journal::flush);
        if (retryFor == null || !writes) {
          known = journal.inMemory();
        } else {
          // The answer is summed from the folder, so it is the one that a later reader will get.
          run.repeat(() -> known = Snapshot.read(stored.folders()).with(checked));
        }
        Work before = left;
        left = left();
        futilePasses = left.units() < before.units() ? 0 : futilePasses + 1;
      } while (inTime && !left.isEmpty() && futilePasses < MAX_FUTILE_PASSES);
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    if (inTime && !left.isEmpty()) {
      throw new IllegalStateException(
          ("After %s tries, %s still cannot be trusted: the counts differ, are known to be wrong,"
                  + " or were lost. Count on another machine.")
              .formatted(MAX_FUTILE_PASSES, HumanUnits.counted(left.units(), "unit")));
    }
    return result(known, !left.isEmpty()).requireUncontradicted();
  }

  /** Another count would not settle a block that has two values: an audit does that. */
  private Work left() {
    return known.totals(count).missing(shard).without(plan -> known.of(plan).disputed());
  }

  /** A folder must name its count, and a damaged one its shard, which an audit needs to know. */
  private boolean mustNameItself() {
    return stored.mainPlan(count.isDoubleCheck()).isEmpty()
        || (!known.damage().isEmpty()
            && !known.totals(count).isComplete()
            && !known.latestStarts(count).containsKey(shard));
  }

  private boolean pass(Run run, Journal journal, Work whole, Work left) {
    try {
      return run.pass(known, count, whole, left, report -> add(report, journal));
    } catch (RuntimeException failure) {
      execution.listener().stopped(result(journal.inMemory(), false));
      throw failure;
    }
  }

  private void add(Report report, Journal journal) {
    Plan plan = count.plan(report.target());
    Evidence evidence = known.of(plan);
    boolean trusted = journal.trusts(report.host());
    for (Tally tally : report.tallies()) {
      boolean again = !trusted && evidence.wasCounted(tally.block());
      journal.add(journal.stamp(plan, report, tally, again ? Kind.AGAIN : Kind.RECORD));
    }
    if (report.target() == Target.ALL) {
      kernels.add(report.kernel());
    }
  }

  private CountResult result(Snapshot from, boolean timedOut) {
    return Results.count(from, checked, unique, kernels, unitsResumed, timedOut);
  }

  private void reportOddities(Work whole) {
    if (!stored.damage().isEmpty()) {
      execution.listener().damaged(stored.damage());
    }
    int blocks = count.plans().stream().mapToInt(plan -> new Blocks(plan).count()).max().orElse(0);
    if (blocks > 0 && whole.isEmpty()) {
      execution.listener().emptyShard(blocks);
    }
  }
}
