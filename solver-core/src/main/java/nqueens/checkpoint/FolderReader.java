package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.checkpoint.Entry.Damage;
import nqueens.checkpoint.Entry.Distrust;
import nqueens.checkpoint.Entry.Event;
import nqueens.checkpoint.Entry.Failure;
import nqueens.checkpoint.Entry.Verdict;
import nqueens.count.Shard;
import nqueens.support.BadInputException;

/** Reads the lines of one folder. It changes nothing, and is safe while drivers write. */
final class FolderReader {
  /** What file systems and file managers leave in any folder. */
  private static final String IGNORED_FILES =
      "\\.DS_Store|\\._.*|\\..*\\.crc|\\.nfs.*|Thumbs\\.db|desktop\\.ini|lost\\+found";

  /** A repair in format 2 kept a file under such a name, and wrote its good lines anew. */
  private static final String SET_ASIDE = "set-aside-";

  private static final int MAX_LISTINGS = 100;

  /**
   * What a folder held.
   *
   * @param intactFiles the number of records in each file that is whole
   * @param damage says what is wrong with each file that no repair has seen
   * @param unreadable the files that gave no bytes, and why
   * @param filesSetAside the number of files that repairs have dealt with
   */
  record Reading(
      Folder folder,
      List<Entry> entries,
      Map<String, Integer> intactFiles,
      Map<Damage, String> damage,
      Map<String, IOException> unreadable,
      List<String> otherFiles,
      long filesSetAside) {
    <T extends Entry> Stream<T> all(Class<T> kind) {
      return entries.stream().filter(kind::isInstance).map(kind::cast);
    }

    Stream<Shard> shardsWithDamage(boolean second) {
      if (damage.isEmpty() && unreadable.isEmpty()) {
        return Stream.empty();
      }
      Stream<Shard> run =
          all(Event.class).filter(it -> it.doubleCheck() == second).map(Event::shard);
      return all(Event.class).findAny().isEmpty() ? Stream.of(Shard.WHOLE) : run;
    }
  }

  private final Folder folder;
  private final String folderName;
  private final Set<String> setAside;
  private final Map<String, StoredPlan> plans;
  private final Set<Entry> entries = new LinkedHashSet<>();
  private final Map<String, List<StoredTally>> tallies = new LinkedHashMap<>();
  private final Map<String, Integer> intactFiles = new HashMap<>();
  private final Map<Damage, String> damage = new LinkedHashMap<>();
  private final Map<String, IOException> unreadable = new TreeMap<>();

  private final List<StoredTally> withdrawn = new ArrayList<>();
  private long filesSetAside;

  private FolderReader(Folder folder, Set<String> setAside, Map<String, StoredPlan> plans) {
    this.folder = folder;
    this.folderName = folder.toString();
    this.setAside = setAside;
    this.plans = plans;
  }

  static List<Reading> read(List<Folder> folders) throws IOException {
    Set<String> setAside = new HashSet<>();
    Map<String, StoredPlan> plans = new HashMap<>();
    List<FolderReader> readers = new ArrayList<>();

    for (Folder folder : folders) {
      FolderReader reader = new FolderReader(folder, setAside, plans);
      readers.add(reader);
      reader.readSetAside();
    }
    List<Reading> readings = new ArrayList<>();
    for (FolderReader reader : readers) {
      readings.add(reader.read());
    }
    return readings;
  }

  /** An empty one is what a repair that failed on a full disk has left. */
  private void readSetAside() throws IOException {

    for (String name : folder.list().stream().filter(each -> each.startsWith(SET_ASIDE)).toList()) {
      try {
        String text = new String(folder.read(name), ISO_8859_1);
        if (!text.isEmpty()) {
          setAside.add(text);
          enter(TallyFile.parse(text, path(name)), path(name), withdrawn);
          filesSetAside++;
        }
      } catch (IOException unreadable) {
        // It holds nothing that counts.
        filesSetAside++;
      }
    }
  }

  /**
   * Reads until a listing shows nothing new. A merge may move records into a file that was missed
   * or was unfinished, and a damaged file may need a plan from a later one, so every round tries
   * the files that are not intact again.
   */
  private Reading read() throws IOException {
    SortedSet<String> others = new TreeSet<>();
    Set<String> seen = new HashSet<>();
    boolean changed = true;
    for (int listing = 0; changed && listing < MAX_LISTINGS; listing++) {
      changed = false;
      damage.clear();
      unreadable.clear();
      for (String name : folder.list()) {
        if (!TallyFile.isName(name)) {
          others.add(name);
        } else if (!intactFiles.containsKey(name)) {
          changed |= seen.add(name);
          try {
            readFile(name, new String(folder.read(name), ISO_8859_1));
          } catch (NoSuchFileException merged) {
            changed = true;
          } catch (IOException e) {
            unreadable.put(path(name), e);
          }
        }
      }
    }
    filesSetAside += damage.keySet().stream().filter(entries::contains).count();
    damage.keySet().removeAll(entries);
    if (!withdrawn.isEmpty()) {
      addVerdictsOfFormat2();
    }
    List<Entry> all = new ArrayList<>(entries);
    tallies.values().forEach(all::addAll);
    return new Reading(folder, all, intactFiles, damage, unreadable, strays(others), filesSetAside);
  }

  /** A stray file must not end a count, but a mistyped path must not start one among others. */
  private List<String> strays(SortedSet<String> names) {
    names.removeIf(name -> name.startsWith(SET_ASIDE) || Pattern.matches(IGNORED_FILES, name));
    if (!names.isEmpty() && entries.stream().noneMatch(StoredPlan.class::isInstance)) {
      throw new BadInputException(
          "%s holds '%s', and no count's checkpoint. Name an empty or new folder, or move that away.",
          folder, names.first());
    }
    return names.stream().map(this::path).toList();
  }

  private void readFile(String name, String text) {
    String path = path(name);
    TallyFile file = TallyFile.parse(text, path);
    List<StoredTally> own = new ArrayList<>();
    int damaged = enter(file, path, own);
    if (setAside.contains(text)) {
      // A sync has brought it back. Its good values are in another file.
      return;
    }
    tallies.put(name, own);
    if (damaged == 0 && file.ended()) {
      intactFiles.put(name, file.weight());
    } else {
      String lines = damaged + " torn or damaged line" + (damaged == 1 ? "" : "s");
      damage.put(
          new Damage(CheckedLine.field(name), CheckedLine.checksum(text)),
          path + (damaged > 0 ? " has " + lines : " is cut short, or lacks lines"));
    }
  }

  /** Puts a file's values in a list, enters its other lines, and returns how many are damaged. */
  private int enter(TallyFile file, String path, List<StoredTally> values) {
    Map<String, StoredTally.Origin> origins = new HashMap<>();
    int damaged = file.damaged();
    for (String line : Stream.concat(file.headers().stream(), file.records().stream()).toList()) {
      try {
        Entry entry = parse(line, path, origins);
        if (entry instanceof StoredTally tally) {
          values.add(tally);
        } else {
          entries.add(entry);
        }
      } catch (IllegalArgumentException malformed) {
        damaged++;
      }
    }
    return damaged;
  }

  /** Format 2 stored no verdict. It set a value aside, and the folder now has only another. */
  private void addVerdictsOfFormat2() {
    Function<StoredTally, String> block = tally -> tally.plan().key() + tally.block();
    Map<String, Set<Long>> values =
        tallies.values().stream()
            .flatMap(List::stream)
            .collect(groupingBy(block, mapping(StoredTally::value, toSet())));
    for (StoredTally tally : withdrawn) {
      if (!values.getOrDefault(block.apply(tally), Set.of(tally.value())).contains(tally.value())) {
        entries.add(Verdict.against(tally));
      }
    }
  }

  private Entry parse(String line, String path, Map<String, StoredTally.Origin> origins) {
    List<String> fields = CheckedLine.fields(line);
    return switch (fields.get(0)) {
      case StoredPlan.TAG -> remembered(StoredPlan.parse(line));
      case Event.START, Event.STOP -> Event.parse(fields);
      case Distrust.TAG -> Distrust.parse(fields);
      case Damage.TAG -> Damage.parse(fields);
      case Failure.TAG -> Failure.parse(fields, planOf(fields));
      case Verdict.TAG -> Verdict.parse(fields, planOf(fields));
      default -> StoredTally.parse(fields, planOf(fields), folderName, path, origins);
    };
  }

  private StoredPlan remembered(StoredPlan plan) {
    plans.putIfAbsent(plan.key(), plan);
    return plan;
  }

  private StoredPlan planOf(List<String> fields) {
    StoredPlan plan = fields.size() > 1 ? plans.get(fields.get(1)) : null;
    if (plan == null) {
      throw new IllegalArgumentException("No intact line names the plan");
    }
    return plan;
  }

  private String path(String name) {
    return folderName + "/" + name;
  }
}
