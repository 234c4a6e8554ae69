package nqueens.checkpoint;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import nqueens.count.Shard;
import nqueens.internal.input.BadInputException;

/** Reads folders, and sorts their intact lines by the plan that they belong to. */
final class CheckpointReader {
  /** What file systems and file managers leave in any folder. */
  private static final Pattern IGNORED_FILES =
      Pattern.compile(
          "\\.DS_Store|\\._.*|\\..*\\.crc|\\.nfs.*|Thumbs\\.db|desktop\\.ini|lost\\+found");

  private static final int MAX_LISTINGS = 100;

  final List<Folder> folders;
  final List<String> damage = new ArrayList<>();
  final SortedSet<String> otherFiles = new TreeSet<>();

  /** The number of records in each intact file of the folder that was read last. */
  final Map<String, Integer> intactFiles = new HashMap<>();

  long filesSetAside;

  private final Consumer<StoredTally> visitor;
  private final PlanContents first = new PlanContents();
  private final PlanContents second = new PlanContents();
  private final Map<String, StoredPlan> plansByKey = new HashMap<>();
  private final Set<RunEvent> eventsOfFolder = new HashSet<>();
  private boolean folderNamesACount;

  private CheckpointReader(List<Folder> folders, Consumer<StoredTally> visitor) {
    this.folders = List.copyOf(folders);
    this.visitor = visitor;
  }

  static CheckpointReader read(List<Folder> folders, Consumer<StoredTally> visitor)
      throws IOException {
    CheckpointReader reader = new CheckpointReader(folders, visitor);
    for (Folder folder : folders) {
      reader.readFolder(folder);
    }
    return reader;
  }

  PlanContents contents(boolean doubleCheck) {
    return doubleCheck ? second : first;
  }

  /**
   * Returns the plan of an intact record or fault.
   *
   * @throws IllegalArgumentException if no intact line names it
   */
  StoredPlan planOf(List<String> fields) {
    StoredPlan plan = fields.size() > 1 ? plansByKey.get(fields.get(1)) : null;
    if (plan == null) {
      throw new IllegalArgumentException("The plan is unknown");
    }
    return plan;
  }

  /**
   * Reads until a listing shows nothing new. A merge may move records into a file that was missed
   * or was unfinished, and a damaged file may need a plan from a later one, so every round tries
   * the files that are not intact again.
   */
  private void readFolder(Folder folder) throws IOException {
    intactFiles.clear();
    eventsOfFolder.clear();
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
      addShardsWithDamage();
    }
    addOtherFiles(folder, others);
  }

  private void addShardsWithDamage() {
    eventsOfFolder.forEach(run -> contents(run.doubleCheck()).shardsWithDamage.add(run.shard()));
    if (eventsOfFolder.isEmpty()) {
      first.shardsWithDamage.add(Shard.WHOLE);
      second.shardsWithDamage.add(Shard.WHOLE);
    }
  }

  /** A stray file must not end a count, but a mistyped path must not start one among others. */
  private void addOtherFiles(Folder folder, SortedSet<String> names) {
    filesSetAside += names.stream().filter(name -> name.startsWith(Repair.PREFIX)).count();
    names.removeIf(name -> name.startsWith(Repair.PREFIX));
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
      damaged += enter(() -> StoredPlan.parse(line), plan -> addPlan(plan, folder));
    }
    for (String line : file.events()) {
      damaged += enter(() -> RunEvent.parse(line), this::addEvent);
    }
    String path = path(folder, name);
    for (String line : file.records()) {
      damaged += enterRecord(CheckedLine.fields(line), folder, path);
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

  /** Parses a line and hands it on. Returns the number of malformed lines: 0 or 1. */
  private static <T> int enter(Supplier<T> parser, Consumer<T> receiver) {
    Optional<T> parsed = CheckedLine.unlessMalformed(parser);
    parsed.ifPresent(receiver);
    return parsed.isPresent() ? 0 : 1;
  }

  private int enterRecord(List<String> fields, Folder folder, String path) {
    if (fields.get(0).equals(FaultLine.TAG)) {
      return enter(
          () -> FaultLine.parse(fields, planOf(fields)),
          fault -> contents(planOf(fields).id().isDoubleCheck()).faults.add(fault));
    }
    return enter(
        () -> StoredTally.parse(fields, planOf(fields), path), record -> addRecord(record, folder));
  }

  private void addPlan(StoredPlan plan, Folder folder) {
    first.requireCompatible(plan, folder);
    second.requireCompatible(plan, folder);
    PlanContents contents = contents(plan.id().isDoubleCheck());
    contents.origin = contents.plans.isEmpty() ? folder.toString() : contents.origin;
    contents.plans.put(plan.id().target(), plan);
    plansByKey.put(plan.key(), plan);
    folderNamesACount = true;
  }

  private void addEvent(RunEvent event) {
    contents(event.doubleCheck()).add(event);
    eventsOfFolder.add(event);
  }

  private void addRecord(StoredTally record, Folder folder) {
    PlanContents contents = contents(record.doubleCheck());
    (record.audit() ? contents.recounted : contents.counted).add(record, folder);
    visitor.accept(record);
  }

  static String path(Folder folder, String name) {
    return folder + "/" + name;
  }
}
