package nqueens.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import nqueens.checkpoint.Entry.Event;
import nqueens.checkpoint.FolderReader.Reading;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.support.BadInputException;

/**
 * All that some folders held of a count and of its second plan, at one reading. It never changes.
 * What is trusted follows from the set of its lines alone, whichever files they were in.
 */
public final class Snapshot {
  private final List<Reading> readings;
  private final List<Entry> entries;
  private final Trust trust;
  private final Map<String, StoredPlan> plans = new LinkedHashMap<>();
  private final Map<String, Evidence> evidence = new LinkedHashMap<>();

  private Snapshot(List<Reading> readings, List<Entry> entries) {
    this.readings = readings;
    this.entries = entries;
    trust = Trust.of(entries);
    all(StoredPlan.class).forEach(plan -> plans.putIfAbsent(plan.key(), plan));
    for (StoredPlan plan : plans.values()) {
      Stream<StoredTally> own =
          all(StoredTally.class).filter(tally -> tally.plan().key().equals(plan.key()));
      evidence.put(plan.key(), new Evidence(plan, own.toList(), trust));
    }
  }

  /**
   * Reads folders. One that does not exist holds nothing.
   *
   * @throws IOException also for a file that this user may not read, as it could hold a verdict.
   *     One that HDFS fails, as it does while a dead writer's lease lasts, is only damaged
   * @throws IllegalArgumentException if one holds only other files, or they hold a newer format or
   *     different counts
   */
  public static Snapshot read(List<Folder> folders) throws IOException {
    Snapshot stored = readWhatCanBe(folders);
    for (IOException failure : stored.unreadable().values()) {
      if (failure instanceof FileSystemException) {
        throw failure;
      }
    }
    return stored;
  }

  /** As {@link #read}, and takes any file that cannot be read for a damaged one. */
  public static Snapshot readWhatCanBe(List<Folder> folders) throws IOException {
    List<Reading> readings = FolderReader.read(folders);
    Map<StoredPlan, Folder> known = new LinkedHashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (Reading reading : readings) {
      for (StoredPlan plan : reading.all(StoredPlan.class).toList()) {
        for (Map.Entry<StoredPlan, Folder> other : known.entrySet()) {
          if (plan.excludes(other.getKey())) {
            throw other.getKey().refusal(other.getValue(), plan, reading.folder());
          }
        }
        known.putIfAbsent(plan, reading.folder());
      }
      entries.addAll(reading.entries());
    }
    return new Snapshot(readings, entries);
  }

  /** Tells whether any of a folder's names is that of a checkpoint's file. */
  public static boolean hasFileAmong(List<String> names) {
    return names.stream().anyMatch(TallyFile::isName);
  }

  /**
   * Returns this with the plans of a count.
   *
   * @throws IllegalArgumentException if another count is stored
   */
  public Snapshot with(Count count) {
    List<StoredPlan> wanted = count.plans().stream().map(StoredPlan::of).toList();
    wanted.forEach(this::requireSameCount);
    return with(wanted.stream().filter(plan -> !plans.containsKey(plan.key())).toList());
  }

  Snapshot with(Collection<? extends Entry> more) {
    if (more.isEmpty()) {
      return this;
    }
    List<Entry> all = new ArrayList<>(entries);
    all.addAll(more);
    return new Snapshot(readings, all);
  }

  private void requireSameCount(StoredPlan wanted) {
    for (Reading reading : readings) {
      Optional<StoredPlan> other = reading.all(StoredPlan.class).filter(wanted::excludes).findAny();
      if (other.isPresent()) {
        throw new BadInputException(
            "%s holds %s, not %s. Leave out what differs to resume it, or name another folder.",
            reading.folder(), other.get(), wanted);
      }
    }
  }

  /** Returns the identity of the first or the second plan of all solutions, if that is stored. */
  public Optional<PlanId> mainPlan(boolean second) {
    return ids(second).filter(id -> id.target() == Target.ALL).findAny();
  }

  private Stream<PlanId> ids(boolean second) {
    return plans.values().stream().map(StoredPlan::id).filter(id -> id.isDoubleCheck() == second);
  }

  /**
   * Rebuilds the first or the second count, if it is stored.
   *
   * @throws IllegalArgumentException if this release does not know its plans
   */
  public Optional<Count> count(boolean second) {
    Optional<Count> count = mainPlan(second).map(main -> Count.restore(ids(second).toList()));
    count.ifPresent(it -> it.plans().stream().map(StoredPlan::of).forEach(this::requireSameCount));
    return count;
  }

  /** Returns a count and, if it is stored, the other one of the two that check each other. */
  public List<Count> withOther(Count count) {
    return Stream.concat(Stream.of(count), count(!count.isDoubleCheck()).stream()).toList();
  }

  /** Returns what is stored of a plan that this holds. */
  public Evidence of(Plan plan) {
    return requireNonNull(evidence.get(StoredPlan.of(plan).key()));
  }

  /** Returns the values that count. */
  public Totals totals(Count count) {
    return new Totals(count, plan -> of(plan).values());
  }

  /** Returns the distrusted hosts, each with what it did. */
  public SortedMap<String, Set<Offence>> distrusted() {
    return trust.offences();
  }

  /** Names, in order, every host that has a line in either plan. */
  public List<String> hosts() {
    return Stream.concat(
            all(StoredTally.class).map(StoredTally::host), distrusted().keySet().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns how many records and recounts of a distrusted host have no part in any count. */
  public long valuesSetAside(String host) {
    return evidence.values().stream().mapToLong(plan -> plan.valuesSetAside(host)).sum();
  }

  /** Tells whether some unit of a distrusted host, in any plan, is still to be counted again. */
  public boolean waitsFor(String host) {
    return evidence.values().stream().anyMatch(plan -> plan.unitsWaiting(host) > 0);
  }

  /** Names the folders that do not know of all distrust, while some unit waits because of it. */
  public List<String> uninformedFolders() {
    if (distrusted().keySet().stream().noneMatch(this::waitsFor)) {
      return List.of();
    }
    return readings.stream()
        .filter(reading -> !Trust.of(reading.entries()).offences().equals(distrusted()))
        .map(reading -> reading.folder().toString())
        .toList();
  }

  /** Returns every wrong value that is known of, in any plan. */
  public List<Evidence.Mismatch> mismatches() {
    return evidence.values().stream().flatMap(Evidence::mismatches).toList();
  }

  /** Returns the self-checks that have failed in either plan, the earliest first. */
  public List<Fault> faults() {
    Stream<Fault> faults = all(Entry.Failure.class).map(Entry.Failure::fault);
    return faults.distinct().sorted(Comparator.comparing(Fault::time)).toList();
  }

  /** Returns when each shard of a count was last started. Format 1 does not say. */
  public Map<Shard, Instant> latestStarts(Count count) {
    return latest(count, false);
  }

  /** Returns when a run of each shard last stopped by itself, finished or not. */
  public Map<Shard, Instant> latestStops(Count count) {
    return latest(count, true);
  }

  private Map<Shard, Instant> latest(Count count, boolean stop) {
    Map<Shard, Instant> latest = new HashMap<>();
    BinaryOperator<Instant> later = BinaryOperator.maxBy(Comparator.naturalOrder());
    all(Event.class)
        .filter(event -> event.isStop() == stop && event.doubleCheck() == count.isDoubleCheck())
        .forEach(event -> latest.merge(event.shard(), event.time(), later));
    return latest;
  }

  /** Describes each file that cannot be read, or is damaged and not yet repaired. */
  public List<String> damage() {
    List<String> damage = new ArrayList<>();
    readings.forEach(reading -> damage.addAll(reading.damage().values()));
    for (Map.Entry<String, IOException> file : unreadable().entrySet()) {
      String why = file.getValue().toString().lines().findAny().orElse("");
      damage.add(file.getKey() + " cannot be read (" + why + ")");
    }
    return damage;
  }

  /** Returns the files that gave no bytes, each with the reason. */
  public Map<String, IOException> unreadable() {
    Map<String, IOException> files = new LinkedHashMap<>();
    readings.forEach(reading -> files.putAll(reading.unreadable()));
    return files;
  }

  /**
   * Tells whether every damaged file is made good: all is stored of the shards that its folder has
   * run, or of the whole count if the folder does not say.
   */
  public boolean isDamageMadeGood(Count count) {
    Stream<Shard> hit =
        readings.stream().flatMap(reading -> reading.shardsWithDamage(count.isDoubleCheck()));
    return hit.distinct().allMatch(shard -> totals(count).missing(shard).isEmpty());
  }

  /** Names what lies beside the checkpoints' own files, such as a log or an editor's backup. */
  public List<String> otherFiles() {
    return readings.stream().flatMap(reading -> reading.otherFiles().stream()).distinct().toList();
  }

  /** Returns the number of files that repairs have dealt with. */
  public long filesSetAside() {
    return readings.stream().mapToLong(Reading::filesSetAside).sum();
  }

  /** Returns the folders that were read. */
  public List<Folder> folders() {
    return readings.stream().map(Reading::folder).toList();
  }

  List<Reading> readings() {
    return readings;
  }

  List<Entry> entries() {
    return entries;
  }

  private <T extends Entry> Stream<T> all(Class<T> kind) {
    return entries.stream().filter(kind::isInstance).map(kind::cast);
  }
}
