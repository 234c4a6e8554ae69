package nqueens.operation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import nqueens.AuditMismatch;
import nqueens.AuditResult;
import nqueens.CountListener;
import nqueens.RepairException;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.Repair;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.RunSettings;
import nqueens.count.TimeLimit;
import nqueens.count.Work;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** One audit: what it recounts in which order, what it repairs, and its result. */
public record Audit(AuditChoice choice, Execution execution) {
  private static final int MAX_HOSTS_NAMED = 20;

  public AuditResult run(List<Folder> folders) throws IOException {
    if (namesCulprit()
        && (choice.kernel != null || !choice.units.isEmpty() || choice.shard.parts() > 1)) {
      throw new BadInputException(
          "%s with %s sets aside all of that host's records, so it cannot go with %s, %s or %s.",
          new Setting("repair"),
          new Setting("host"),
          new Setting("kernel"),
          new Setting("unit"),
          new Setting("shard"));
    }
    Snapshot stored = Snapshot.readWhatCanBe(StoredCount.checkpoints(folders));
    return run(stored, stored.withOther(StoredCount.in(stored, choice.doubleCheck)));
  }

  private boolean namesCulprit() {
    return choice.repair && choice.host != null;
  }

  /** The count that is sampled comes first. */
  private AuditResult run(Snapshot stored, List<Count> counts) throws IOException {
    Count count = counts.get(0);
    Work matching = choice.inShard(matching(stored, count));
    Work open = choice.open(stored, matching);
    Journal journal = new Journal(stored, choice.shard, choice.storesFindings || choice.repair);
    CountListener listener = execution.listener();
    List<String> damaged = choice.repair ? journal.acceptDamage() : List.of();
    AuditRun audit;
    Optional<IOException> notStored;
    RunSettings settings = execution.settings(choice.counter(), true, TimeLimit.NONE);
    try (Run run = new Run(execution, journal, settings, null, listener::auditNotStored)) {
      audit = new AuditRun(stored, journal, run, listener, choice);
      if (namesCulprit()) {
        journal.distrust(requireNonNull(choice.host));
        run.flush();
      }
      boolean searched = choice.isOpenEnded() && !namesCulprit() && search(stored, counts, audit);
      for (Count each : counts) {
        Work drawn = searched || !each.equals(count) ? Work.NONE : choice.draw(stored, open);
        audit.recount(each, drawn.plus(choice.inDoubt(stored, each)), () -> false);
        audit.settle(each);
      }
      notStored = run.flush();
    }
    Snapshot now = journal.withFindings();
    List<AuditMismatch> mismatches = audit.mismatches(notStored);
    boolean repaired = choice.repair && notStored.isEmpty();
    AuditResult result =
        new AuditResult(
            mismatches,
            audit.unitsRecounted(),
            matching.units() - open.units(),
            choice.seed,
            repaired ? setAside(now, mismatches, damaged) : Repair.NONE,
            Results.coverage(now, count),
            TotalChecks.of(now, count),
            now.isDamageMadeGood(count)
                && now.distrusted().keySet().stream().noneMatch(now::waitsFor));
    Optional<IOException> failure = notStored.or(() -> unreadable(now));
    if (choice.repair && failure.isPresent()) {
      throw new RepairException(failure.get(), result);
    }
    return result;
  }

  /** Refuses a choice that matches nothing. */
  private Work matching(Snapshot stored, Count count) {
    Work matching = choice.matching(stored, choice.named(count));
    if (matching.isEmpty()
        && choice.narrows()
        && !(namesCulprit() && stored.hosts().contains(choice.host))) {
      throw new BadInputException(
          "No stored record matches. The hosts are %s and the kernels %s; the status shows the gaps.",
          stored.hosts().stream().limit(MAX_HOSTS_NAMED).toList(),
          stored.totals(count).ledger(Target.ALL).kernels());
    }
    // A culprit's records are set aside whatever a sample would show.
    return namesCulprit() && choice.sampleSize.isEmpty() ? Work.NONE : matching;
  }

  /** Recounts until the totals pass their checks. Returns false if they did from the start. */
  private boolean search(Snapshot stored, List<Count> counts, AuditRun audit) {
    Supplier<List<Work>> suspects =
        () -> TotalChecks.suspects(counts.stream().map(audit::corrected).toList());
    BooleanSupplier explained = () -> suspects.get().stream().allMatch(Work::isEmpty);
    if (explained.getAsBoolean()) {
      return false;
    }
    for (int turn = 0; turn < 2; turn++) {
      for (int at = 0; at < counts.size(); at++) {
        Work chosen = choice.inShard(choice.matching(stored, suspects.get().get(at)));
        Work part = choice.othersFirst(stored, choice.open(stored, chosen)).get(turn);
        audit.recount(counts.get(at), part, explained);
      }
    }
    return true;
  }

  /** A repair deals with the hosts that it names or finds, and those that units still wait for. */
  private Repair setAside(Snapshot now, List<AuditMismatch> found, List<String> damaged) {
    List<String> hosts =
        now.distrusted().keySet().stream()
            .filter(
                host ->
                    host.equals(choice.host)
                        || found.stream().anyMatch(wrong -> wrong.stored().host().equals(host))
                        || now.waitsFor(host))
            .toList();
    return new Repair(hosts, hosts.stream().mapToLong(now::valuesSetAside).sum(), damaged);
  }

  private static Optional<IOException> unreadable(Snapshot stored) {
    String message =
        "The other files are repaired. Make readable, or move out of the folder, what cannot be read (%s)"
            .formatted(String.join(", ", stored.unreadable().keySet()));
    return stored.unreadable().values().stream().findFirst().map(e -> new IOException(message, e));
  }
}
