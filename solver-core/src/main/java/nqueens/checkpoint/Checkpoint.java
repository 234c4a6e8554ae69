package nqueens.checkpoint;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Ledger;
import nqueens.count.Range;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.ConflictException;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/**
 * What one or more folders hold of a count. Reading changes nothing, and is safe while drivers
 * write.
 */
public final class Checkpoint {
  /** What file systems and file managers leave in any folder. */
  private static final Pattern IGNORED_FILES =
      Pattern.compile(
          "\\.DS_Store|\\._.*|\\..*\\.crc|\\.nfs.*|Thumbs\\.db|desktop\\.ini|lost\\+found");

  private static final int MAX_LISTINGS = 100;

  private final Consumer<StoredTally> visitor;
  private final Map<Target, StoredPlan> plans = new EnumMap<>(Target.class);
  private final Map<String, StoredPlan> plansByKey = new HashMap<>();
  private final Map<Target, Ledger> ledgers = new EnumMap<>(Target.class);
  private final Set<StoredTally> conflicts = new LinkedHashSet<>();
  private final List<String> damage = new ArrayList<>();
  private final Map<String, Integer> intactFiles = new HashMap<>();
  private final SortedSet<String> otherFiles = new TreeSet<>();
  private final Map<Shard, Instant> latestStarts = new HashMap<>();
  private final Map<Shard, Instant> latestStops = new HashMap<>();
  private final Set<Shard> shardsOfFolder = new HashSet<>();
  private final Set<Shard> shardsWithDamage = new HashSet<>();
  private String origin = "";
  private boolean folderNamesACount;

  private Checkpoint(Consumer<StoredTally> visitor) {
    this.visitor = visitor;
  }

  /**
   * Reads folders. One that does not exist holds nothing.
   *
   * @throws IllegalArgumentException if one holds only other files, or they hold a newer format or
   *     different counts
   */
  public static Checkpoint read(List<Folder> folders) throws IOException {
    return read(folders, tally -> {});
  }

  /** As {@link #read(List)}, and shows each intact record to a visitor, at least once. */
  public static Checkpoint read(List<Folder> folders, Consumer<StoredTally> visitor)
      throws IOException {
    Checkpoint checkpoint = new Checkpoint(visitor);
    for (Folder folder : folders) {
      checkpoint.readFolder(folder);
    }
    return checkpoint;
  }

  /** Returns the identity of the stored plan of all solutions, unless nothing is stored. */
  public Optional<PlanId> mainPlan() {
    return Optional.ofNullable(plans.get(Target.ALL)).map(StoredPlan::id);
  }

  /**
   * Rebuilds the count from the stored plans, of which there must be a {@link #mainPlan}.
   *
   * @throws IllegalArgumentException if this release does not know them
   */
  public Count count() {
    return Count.restore(plans.values().stream().map(StoredPlan::id).toList());
  }

  /**
   * Returns what is stored of a count.
   *
   * @throws IllegalArgumentException if another count is stored
   */
  public Totals totals(Count count) {
    for (Plan plan : count.plans()) {
      StoredPlan stored = plans.get(plan.id().target());
      if (stored != null && !stored.equals(StoredPlan.of(plan))) {
        throw new BadInputException(
            "%s holds %s, not %s. Leave out what differs to resume it, or name another folder.",
            origin, stored, StoredPlan.of(plan));
      }
    }
    return new Totals(count, plan -> ledger(plan.id().target()));
  }

  /** Describes each file that is torn or damaged. */
  public List<String> damage() {
    return List.copyOf(damage);
  }

  /**
   * Tells whether every damaged file is made good: all is stored of the shards that its folder has
   * run, or of the whole count if the folder does not say.
   */
  public boolean isDamageMadeGood(Count count) {
    Totals totals = totals(count);
    return shardsWithDamage.stream().allMatch(shard -> totals.missing(shard).isEmpty());
  }

  /** Returns when each shard that has been run was last started. Format 1 does not say. */
  public Map<Shard, Instant> latestStarts() {
    return Collections.unmodifiableMap(latestStarts);
  }

  /** Returns when a run of each shard last stopped by itself, finished or not. */
  public Map<Shard, Instant> latestStops() {
    return Collections.unmodifiableMap(latestStops);
  }

  /** Names what lies beside the checkpoints' own files, such as a log or an editor's backup. */
  public List<String> otherFiles() {
    return List.copyOf(otherFiles);
  }

  /** Returns the records that contradict an earlier record of their block. */
  public List<StoredTally> conflicts() {
    return List.copyOf(conflicts);
  }

  /**
   * Refuses records that contradict each other.
   *
   * @throws IllegalStateException if there are any
   */
  public void requireAgreement() {
    if (!conflicts.isEmpty()) {
      StoredTally conflict = conflicts.iterator().next();
      int block = conflict.tally().block();
      Plan plan = count().plan(conflict.target());
      throw new ConflictException(
          ("CONFLICT: unit %s is stored with different values: %s, and %s in %s. No total can be"
                  + " trusted until the wrong record is deleted.")
              .formatted(
                  new Blocks(plan).describe(new Range(block, block + 1)),
                  ledger(conflict.target()).value(block),
                  conflict.tally().value(),
                  conflict.file()));
    }
  }

  boolean holds(StoredPlan plan) {
    return plans.containsValue(plan);
  }

  /** Returns the number of records in each intact file of the folder that was read last. */
  Map<String, Integer> intactFiles() {
    return intactFiles;
  }

  /**
   * Reads until a listing shows nothing new. A merge may move records into a file that was missed
   * or was unfinished, and a damaged file may need a plan from a later one, so every round tries
   * the files that are not intact again.
   */
  private void readFolder(Folder folder) throws IOException {
    intactFiles.clear();
    shardsOfFolder.clear();
    folderNamesACount = false;
    SortedSet<String> others = new TreeSet<>();
    Set<String> seen = new HashSet<>();
    Map<String, String> problems = new TreeMap<>();
    boolean changed = true;
    for (int listing = 0; changed && listing < MAX_LISTINGS; listing++) {
      changed = false;
      problems.clear();
      for (String name : folder.list()) {
        if (!TallyFile.isName(name)) {
          others.add(name);
        } else if (!intactFiles.containsKey(name)) {
          changed |= seen.add(name);
          try {
            readFile(folder, name).ifPresent(problem -> problems.put(name, problem));
          } catch (NoSuchFileException merged) {
            changed = true;
          }
        }
      }
    }
    problems.forEach((name, problem) -> damage.add(path(folder, name) + " " + problem));
    if (!problems.isEmpty()) {
      shardsWithDamage.addAll(shardsOfFolder.isEmpty() ? Set.of(Shard.WHOLE) : shardsOfFolder);
    }
    addOtherFiles(folder, others);
  }

  /** A stray file must not end a count, but a mistyped path must not start one among others. */
  private void addOtherFiles(Folder folder, SortedSet<String> names) {
    names.removeIf(IGNORED_FILES.asMatchPredicate());
    if (!names.isEmpty() && !folderNamesACount) {
      throw new BadInputException(
          "%s holds '%s', and no count's checkpoint. Name an empty or new folder, or move that away.",
          folder, names.first());
    }
    names.forEach(name -> otherFiles.add(path(folder, name)));
  }

  /** Enters the intact records of a file, and says what is wrong with the rest. */
  private Optional<String> readFile(Folder folder, String name) throws IOException {
    TallyFile file;
    try {
      file = TallyFile.read(folder, name);
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      // HDFS fails a file for a bad block, or while a dead writer's lease lasts.
      return Optional.of("cannot be read (" + e.toString().lines().findFirst().orElse("") + ")");
    }
    int damaged = file.damaged();
    for (String line : file.plans()) {
      damaged += addPlan(line, folder) ? 0 : 1;
    }
    for (String line : file.events()) {
      damaged += addEvent(line) ? 0 : 1;
    }
    String path = path(folder, name);
    for (String line : file.records()) {
      damaged += addRecord(CheckedLine.fields(line), path) ? 0 : 1;
    }
    if (damaged > 0) {
      return Optional.of("has " + damaged + " torn or damaged line" + (damaged == 1 ? "" : "s"));
    }
    if (!file.ended()) {
      return Optional.of("is cut short, or lacks lines");
    }
    // A file with only a run's start and stop counts as one record, so that it is merged too.
    intactFiles.put(name, Math.max(file.records().size(), file.events().size() > 1 ? 1 : 0));
    return Optional.empty();
  }

  private boolean addPlan(String line, Folder folder) {
    StoredPlan plan;
    try {
      plan = StoredPlan.parse(line);
    } catch (IllegalArgumentException malformed) {
      return false;
    }
    for (StoredPlan other : plans.values()) {
      boolean sameTarget = other.id().target() == plan.id().target();
      if (sameTarget ? !other.equals(plan) : !other.id().board().equals(plan.id().board())) {
        throw MergeRefusal.of(origin, other, folder, plan);
      }
    }
    origin = plans.isEmpty() ? folder.toString() : origin;
    plans.put(plan.id().target(), plan);
    plansByKey.put(plan.key(), plan);
    folderNamesACount = true;
    return true;
  }

  private boolean addEvent(String line) {
    RunEvent event;
    try {
      event = RunEvent.parse(line);
    } catch (IllegalArgumentException malformed) {
      return false;
    }
    (event.isStop() ? latestStops : latestStarts)
        .merge(event.shard(), event.time(), BinaryOperator.maxBy(Comparator.naturalOrder()));
    shardsOfFolder.add(event.shard());
    return true;
  }

  private boolean addRecord(List<String> fields, String path) {
    StoredPlan plan = plansByKey.get(StoredTally.planKey(fields));
    if (plan == null) {
      return false;
    }
    StoredTally stored;
    try {
      stored = StoredTally.parse(fields, plan, path);
    } catch (IllegalArgumentException malformed) {
      return false;
    }
    if (!ledger(stored.target()).add(stored.tally(), stored.kernel())) {
      conflicts.add(stored);
    }
    visitor.accept(stored);
    return true;
  }

  private Ledger ledger(Target target) {
    return ledgers.computeIfAbsent(target, unused -> new Ledger());
  }

  private static String path(Folder folder, String name) {
    return folder + "/" + name;
  }
}
