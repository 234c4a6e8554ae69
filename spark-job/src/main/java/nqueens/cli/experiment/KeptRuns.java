package nqueens.cli.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ErrorText;
import nqueens.cli.console.PathArguments;
import nqueens.experiment.Trial;
import nqueens.support.BadInputException;

/** The finished runs of an experiment, which a folder keeps until the experiment ends. */
final class KeptRuns {
  private final Folder folder;
  private final String prefix;
  private final Consumer<String> notes;
  private final Map<Integer, Trial> trials = new HashMap<>();
  private final List<String> files = new ArrayList<>();
  private final Queue<Trial> unstored = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean storeIsDue = new AtomicBoolean();
  private final long startNanos = System.nanoTime();
  private String command = "";
  private boolean holdsSeed;
  private boolean hasWarned;

  private KeptRuns(Folder folder, String prefix, Consumer<String> notes) {
    this.folder = folder;
    this.prefix = prefix;
    this.notes = notes;
  }

  static KeptRuns inOutput(Folder output, Consumer<String> notes) {
    return new KeptRuns(output, "unfinished-", notes);
  }

  /** Experiments with no output share the user's cache, so each command has names of its own. */
  static KeptRuns inCache(String command, Consumer<String> notes) {

    Folder folder;
    try {
      folder = Folder.at(PathArguments.inCache("experiments"));
      folder.list();
    } catch (IOException | BadInputException unusable) {
      folder = Folder.at(System.getProperty("java.io.tmpdir"));
    }
    String key = UUID.nameUUIDFromBytes(command.getBytes(UTF_8)).toString();
    return new KeptRuns(folder, "unfinished-" + key + "-", notes);
  }

  /**
   * Takes up the runs of this experiment, and gives the options their seed if they have none. The
   * runs of another experiment are refused, or deleted if forced.
   */
  synchronized void load(ExperimentOptions options, boolean force) throws IOException {
    Map<String, RunsFile> others = new HashMap<>();
    for (String name : folder.list()) {
      Optional<RunsFile> file =
          name.startsWith(prefix) && name.endsWith(".runs") ? read(name) : Optional.empty();
      if (file.isEmpty()) {
        continue;
      }
      if (options.resumes(file.get())) {
        file.get().trials().forEach(trial -> trials.put(trial.number(), trial));
        files.add(name);
        holdsSeed = true;
      } else {
        others.put(name, file.get());
      }
    }
    // A seed alone is no loss, and a mistyped master leaves one.
    List<String> headings =
        others.values().stream()
            .filter(RunsFile::hasRuns)
            .map(RunsFile::heading)
            .distinct()
            .toList();
    for (String heading : headings) {
      if (!force) {
        throw new BadInputException(
            "%s already keeps the runs of another experiment. Finish that one, name another"
                + " folder, or add --force to delete them. It is:\n%s",
            folder, heading);
      }
      notes.accept("Deleting, as --force says, the kept runs of: " + heading);
    }
    for (String name : others.keySet()) {
      folder.delete(name);
    }
    command = options.command();
  }

  private Optional<RunsFile> read(String name) {
    try {
      Optional<RunsFile> file = RunsFile.read(folder, name);
      if (file.isEmpty()) {
        notes.accept("Skipping " + name + " in " + folder + ": it is torn or damaged.");
        files.add(name);
      }
      return file;
    } catch (IOException e) {
      notes.accept("Skipping " + name + " in " + folder + ": " + ErrorText.describe(e));
      return Optional.empty();
    }
  }

  /** Says what is resumed, or else stores the seed. */
  synchronized void start(int allTrials) {
    if (holdsSeed) {
      notes.accept(
          "Resuming with %s of %s runs, kept in %s.".formatted(trials.size(), allTrials, folder));
    }
    store();
  }

  Map<Integer, Trial> byNumber() {
    return trials;
  }

  /** Has the run stored soon, by another thread, so that a slow folder holds up no run. */
  void add(Trial trial) {
    trials.put(trial.number(), trial);
    unstored.add(trial);
    if (!storeIsDue.getAndSet(true)) {
      // The wait grows, so that a day's experiment makes hundreds of files and not one a second.
      long wait = Math.max(SECONDS.toNanos(1), (System.nanoTime() - startNanos) / 100);
      CompletableFuture.delayedExecutor(wait, NANOSECONDS).execute(this::store);
    }
  }

  /** Stores the new runs now. If that fails the experiment goes on, and they are tried again. */
  synchronized void store() {
    storeIsDue.set(false);
    List<Trial> batch = new ArrayList<>(unstored);
    if (batch.isEmpty() && holdsSeed) {
      return;
    }
    String name = prefix + UUID.randomUUID() + ".runs";
    try {
      RunsFile.of(command, batch).write(folder, name);
      files.add(name);
      holdsSeed = true;
      batch.forEach(stored -> unstored.remove());
    } catch (IOException e) {
      if (!hasWarned) {
        notes.accept("Cannot keep the runs in " + folder + ": " + ErrorText.describe(e));
      }
      hasWarned = true;
      delete(name);
    }
  }

  /** Deletes all that was kept, and stores no more. */
  synchronized void discard() {
    unstored.clear();
    holdsSeed = true;
    files.stream()
        .filter(name -> !delete(name))
        .forEach(name -> notes.accept("Cannot delete " + name + " in " + folder + "."));
  }

  private boolean delete(String name) {
    try {
      folder.delete(name);
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
