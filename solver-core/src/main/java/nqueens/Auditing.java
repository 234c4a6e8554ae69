package nqueens;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.Repair;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.Work;
import nqueens.operation.StoredCount;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * An audit to be run. It checks the checksums of stored records, and counts some of them again
 * through code that shares no kernel with the first count. Each setter changes this object and
 * returns it.
 *
 * <pre>{@code
 * AuditResult audit = Queens.auditing(Path.of("q22")).sample(300).host("node-7").run();
 * audit.mismatches().forEach(System.out::println);
 * }</pre>
 *
 * <p>By default it recounts as many random records as take one core about half a minute, and at
 * least one. Blocks that are stored with two values are always recounted, in both plans. A mismatch
 * is stored at once, and a host that gave a value that is proven wrong is distrusted from then on.
 */
public final class Auditing {
  private static final int MAX_HOSTS_NAMED = 20;

  private final List<Folder> folders;
  private final Execution execution = new Execution();
  private final AuditChoice choice = new AuditChoice();
  private boolean doubleCheck;
  private boolean storesAll;
  private boolean storesFindings = true;
  private boolean repair;

  Auditing(List<Folder> folders) {
    this.folders = List.copyOf(folders);
  }

  /** Recounts this many random records of those that the other settings leave. */
  public Auditing sample(int records) {
    if (records < 1) {
      throw new BadInputException("A sample needs at least 1 record, not %s.", records);
    }
    choice.sampleSize = OptionalInt.of(records);
    return this;
  }

  /** Recounts every record that the other settings leave. */
  public Auditing all() {
    return sample(Integer.MAX_VALUE);
  }

  /**
   * Recounts the records of these units, such as {@code 17}, {@code 400-420} or {@code
   * half-turn:3}.
   */
  public Auditing units(List<String> names) {
    choice.units = List.copyOf(names);
    return this;
  }

  /** Leaves only the records that this host counted. */
  public Auditing host(String name) {
    choice.host = name;
    return this;
  }

  /** Leaves only the records that this kernel counted. */
  public Auditing kernel(String name) {
    choice.kernel = name;
    return this;
  }

  /** Repeats the sample of an earlier audit. */
  public Auditing seed(long seed) {
    choice.seed = seed;
    choice.seedGiven = true;
    return this;
  }

  /** Leaves only the records of one of several parts, which are those of {@link Counting#shard}. */
  public Auditing shard(int index, int parts) {
    choice.shard = new Shard(index, parts);
    return this;
  }

  /** Audits the second plan, if {@code wanted}. It is also audited if the folders hold no other. */
  public Auditing doubleCheck(boolean wanted) {
    doubleCheck = wanted;
    return this;
  }

  /**
   * Recounts with the usual counter, if {@code wanted}, at the cost of a count. If a total fails a
   * check and no sample is chosen, it recounts both plans until the difference is explained.
   */
  public Auditing quick(boolean wanted) {
    choice.quick = wanted;
    return this;
  }

  /** Stores every recount or, unless {@code wanted}, nothing. By default it stores mismatches. */
  public Auditing store(boolean wanted) {
    storesAll = wanted;
    storesFindings = wanted;
    return this;
  }

  /**
   * Leaves out the records that a stored audit confirms, if {@code wanted}, so that audits add up.
   * Named {@link #units} and the sample of a {@link #seed} are recounted all the same.
   */
  public Auditing skipConfirmed(boolean wanted) {
    choice.skipConfirmed = wanted;
    return this;
  }

  /**
   * Draws the records of a host, such as the one that recounts, only once the others have run out.
   * The sample of a {@link #seed} takes no notice, as it is the same everywhere.
   */
  public Auditing drawLast(String hostName) {
    choice.avoidedHost = hostName;
    return this;
  }

  /**
   * Also ends the warnings about damaged files, if {@code wanted}. With a {@link #host}, it
   * distrusts that host, which sets aside its records and recounts in both plans.
   */
  public Auditing repair(boolean wanted) {
    repair = wanted;
    return this;
  }

  /** As {@link Counting#threads}. */
  public Auditing threads(int threads) {
    execution.threads(threads);
    return this;
  }

  /** As {@link Counting#runner}. */
  public Auditing runner(Runner runner) {
    execution.runner(runner);
    return this;
  }

  /** As {@link Counting#partitions}. */
  public Auditing partitions(int partitions) {
    execution.partitions(partitions);
    return this;
  }

  /** As {@link Counting#onProgress}. */
  public Auditing onProgress(Consumer<CountProgress> observer) {
    execution.onProgress(observer);
    return this;
  }

  /** As {@link Counting#listener}. */
  public Auditing listener(CountListener listener) {
    execution.listener(listener);
    return this;
  }

  /**
   * Audits. A wrong record is a result, not an exception.
   *
   * @throws IllegalArgumentException if the folders hold no count, or no record matches
   * @throws UncheckedIOException if a folder cannot be read; a {@link RepairException} if it cannot
   *     be repaired
   * @throws CancellationException if the calling thread is interrupted
   */
  public AuditResult run() {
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
    try {
      Snapshot stored = Snapshot.readWhatCanBe(StoredCount.requireFiles(folders));
      return run(stored, stored.withOther(StoredCount.in(stored, doubleCheck)));
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
  }

  private boolean namesCulprit() {
    return repair && choice.host != null;
  }

  /** The count that is sampled comes first. */
  private AuditResult run(Snapshot stored, List<Count> counts) throws IOException {
    Count count = counts.get(0);
    Work matching = choice.inShard(matching(stored, count));
    Work open = choice.open(stored, matching);
    Journal journal = new Journal(stored, choice.shard, storesFindings || repair);
    CountListener listener = execution.listener();
    List<String> damaged = repair ? journal.acceptDamage() : List.of();
    AuditRun audit;
    Optional<IOException> notStored;
    try (Run run = new Run(execution, journal, true, null, listener::auditNotStored)) {
      audit = new AuditRun(stored, journal, run, listener, choice.quick, storesAll);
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
      notStored = Optional.ofNullable(run.flush());
    }
    Snapshot now = journal.withFindings();
    List<AuditMismatch> mismatches = audit.mismatches(notStored);
    boolean repaired = repair && notStored.isEmpty();
    AuditResult result =
        new AuditResult(
            mismatches,
            audit.unitsRecounted(),
            matching.units() - open.units(),
            choice.seed,
            repaired ? setAside(now, mismatches, damaged) : Repair.NONE,
            Coverage.of(now, count),
            TotalChecks.of(now, count),
            now.isDamageMadeGood(count)
                && now.distrusted().keySet().stream().noneMatch(now::waitsFor));
    Optional<IOException> failure = notStored.or(() -> unreadable(now));
    if (repair && failure.isPresent()) {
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
