package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.cli.console.ErrorText;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Terminal;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Heap;
import nqueens.count.RunSettings;
import nqueens.count.Work;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.spark.Submission;
import nqueens.support.BadInputException;
import nqueens.support.FileNames;
import nqueens.support.HumanUnits;

/** The checkpoints of long counts that were given none, in the user's cache folder. */
final class CountCache {
  private static final double LONG_SECONDS = 60;
  private static final double MAX_UNSTORED_CORE_SECONDS = 10 * 3600;

  private final Terminal terminal;
  private final TaskOptions tasks;
  private final List<Path> used = new ArrayList<>();

  CountCache(Terminal terminal, TaskOptions tasks) {
    this.terminal = terminal;
    this.tasks = tasks;
  }

  /** A driver in cluster deploy mode has no folder that outlives it. */
  static void refuseLongWork(double coreSeconds) {
    if (coreSeconds > MAX_UNSTORED_CORE_SECONDS) {
      throw new BadInputException(
          "This count takes about %s, and would be lost with its driver. Give --checkpoint URI, or --no-checkpoint to take that risk.",
          HumanUnits.coreTime(coreSeconds));
    }
  }

  /** Returns the folder of a count that is long, or that was begun before. */
  Optional<Folder> folderFor(Count count) {
    Work work = Work.all(count);
    double coreSeconds = work.cost(RunSettings.DEFAULT);
    if (Submission.isClusterMode()) {
      refuseLongWork(coreSeconds);
      return Optional.empty();
    }
    // A count this short was never stored, on however few cores, so it need not look.
    if (coreSeconds <= LONG_SECONDS) {
      return Optional.empty();
    }
    try {
      Path path = FileNames.path(PathArguments.inCache("counts/" + name(count.main().id())));
      int cores = tasks.cores(Heap.threadsThatFit(work.minimumMemory()));
      if (coreSeconds / cores <= LONG_SECONDS && !Files.isDirectory(path)) {
        return Optional.empty();
      }
      Folder folder = Folder.of(path);
      folder.checkWritable();
      used.add(path);
      terminal.note("Storing this count in " + path + " until it ends.");
      return Optional.of(folder);
    } catch (IOException | BadInputException e) {
      terminal.note(
          "Warning: the cache folder cannot be written (%s), so this count cannot be resumed. --checkpoint DIR stores it elsewhere."
              .formatted(ErrorText.describe(e)));
      return Optional.empty();
    }
  }

  /** The newest plan version has no mark, so a later release goes on with what this one began. */
  private static String name(PlanId plan) {
    List<Integer> versions = Engine.named(plan.engineName()).planVersions();
    boolean isOlder = !plan.isDoubleCheck() && plan.version() < versions.get(versions.size() - 1);
    return plan.board().size()
        + "-"
        + (plan.question() == Question.TOTAL ? "" : plan.question() + "-")
        + plan.engine()
        + (plan.depth() > 0 ? "-depth" + plan.depth() : "")
        + (isOlder ? "-v" + plan.version() : "")
        + CertificateCommands.boardFile(plan.board())
            .map(board -> "-" + UUID.nameUUIDFromBytes(board.getBytes(UTF_8)))
            .orElse("");
  }

  /** Returns the folders that hold something of this command's counts. */
  List<Path> folders() {
    return used.stream().filter(Files::isDirectory).toList();
  }

  /** Deletes the folders, once the answer is out. */
  void clear() {
    used.forEach(this::delete);
  }

  /** Deletes those in which a count that ended early has stored nothing. */
  void clearIfEmpty() {
    used.stream().filter(CountCache::holdsNothing).forEach(this::delete);
  }

  private static boolean holdsNothing(Path path) {
    try {
      Snapshot stored = Snapshot.read(List.of(Folder.of(path)));
      return stored.distrusted().isEmpty()
          && Stream.of(false, true)
              .flatMap(second -> stored.count(second).stream())
              .flatMap(count -> count.plans().stream())
              .allMatch(plan -> stored.of(plan).all().findAny().isEmpty());
    } catch (IOException | BadInputException unknown) {
      return false;
    }
  }

  private void delete(Path path) {
    Folder folder = Folder.of(path);
    try {
      for (String name : folder.list()) {
        folder.delete(name);
      }
      Files.deleteIfExists(path);
    } catch (IOException e) {
      terminal.note("Warning: cannot delete " + ErrorText.describe(e) + ".");
    }
  }
}
