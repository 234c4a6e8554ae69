package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nqueens.CountResult;
import nqueens.Counting;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Json;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.BoardOptions;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.OutputOption;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.exact.ExactSolver;
import nqueens.plan.Plan;
import nqueens.plan.Question;
import nqueens.spark.Submission;
import nqueens.support.BadInputException;
import nqueens.support.HumanUnits;
import nqueens.support.WrongTotalException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code queens count}. */
@Command(
    description = "Counts solutions, for N from 1 to 32, or for each N of a range A..B.",
    footer = {
      "  queens count 16",
      "  queens count 12 --unique --json",
      "  queens count 1..18",
      "  queens count 14 --by-square --output squares.svg",
      "  queens count 1..24 --symmetric half-turn",
      "  queens count 22 --checkpoint q22",
      "  queens count 24 --checkpoint part-1 --shard 1/4",
      "  queens count 22 --checkpoint q22 --double-check",
      "  spark-submit --master spark://HOST:7077 queens.jar count 24"
    })
public final class CountCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final CountCache cache;
  private final long startNanos = System.nanoTime();

  @Mixin private final BoardOptions board;

  @Option(
      names = "--unique",
      description = "Also count up to rotation and reflection, and print that on a second line.")
  private boolean unique;

  @Mixin private final QuestionOptions question = new QuestionOptions();
  @Mixin private final EngineOptions engine = new EngineOptions();

  @Option(
      names = "--checkpoint",
      paramLabel = "DIR",
      description =
          "Store progress in a folder, local or a Hadoop URI, and resume from it. What is not"
              + " given, N included, is taken from there.")
  private @Nullable String checkpoint;

  @Option(
      names = "--no-checkpoint",
      description =
          "Store nothing. By default a count of over a minute is kept in the cache folder until it ends, so that the same command resumes it.")
  private boolean noCheckpoint;

  @Option(
      names = "--shard",
      paramLabel = "I/K[:J/L]",
      description =
          "Count only part I of K, or part J of L of that. It needs --checkpoint; 'status' merges the parts.")
  private @Nullable String shard;

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "Start no unit that would not end in this time. Exits 3 if any is left out.")
  private @Nullable Duration timeout;

  @Option(
      names = "--retry-for",
      paramLabel = "DURATION",
      description =
          "Go on for this long while the checkpoint cannot be written. The default is 5m.")
  private @Nullable Duration retryFor;

  @Mixin private final TaskOptions tasks;

  @Mixin private final OutputOption output = new OutputOption();

  @Mixin private final JsonOption json = new JsonOption();

  @Spec private @Nullable CommandSpec spec;

  /** Whether the checkpoint says by now what is counted. */
  private boolean started;

  /** Makes the command, whose options the parser then fills in. */
  public CountCommand(Terminal terminal) {
    this.terminal = terminal;
    board = new BoardOptions(terminal);
    tasks = new TaskOptions(terminal);
    cache = new CountCache(terminal, tasks);
  }

  @Override
  public Integer call() throws IOException {
    tasks.check();
    engine.check();
    tasks.nameShard(shard);
    check();
    try {
      if (board.isRange() ? countRange() : countBoard()) {
        cache.clear();
        return ExitCode.OK;
      }
      terminal.note(howToResume());
      return ExitCode.OUT_OF_BUDGET;
    } catch (WrongTotalException failure) {
      cache
          .folders()
          .forEach(folder -> terminal.adviseOnFailure("The records are in " + folder + "."));
      throw failure;
    } catch (BadInputException failure) {
      // Resuming would only end the same way.
      cache.clearIfEmpty();
      throw failure;
    } catch (RuntimeException | OutOfMemoryError failure) {
      String advice = howToResume();
      boolean resumable = checkpoint == null ? !cache.folders().isEmpty() : started;
      if (resumable || (checkpoint == null && terminal.isInterrupted())) {
        terminal.adviseOnFailure(advice);
      }
      throw failure;
    }
  }

  private void check() {
    if (question.question().filter(Question::isTable).isPresent()
        && draws()
        && (json.isSet() || board.isRange())) {
      throw new BadInputException(
          "An --output that ends in .svg is a picture of one N, so it takes no range and no --json.");
    }
    if (noCheckpoint && checkpoint != null) {
      throw new BadInputException("Give --checkpoint or --no-checkpoint, not both.");
    }
  }

  private boolean countBoard() throws IOException {
    Counting counting = counting();
    Destination destination = destination();
    CountResult result = run(counting, destination);
    // A file with no answer in it would make the same command refuse to resume.
    if (!result.timedOut() || !destination.isFile()) {
      destination.write(out -> print(result, out));
    }
    ExactSolver.contradiction(result.board()).ifPresent(terminal::note);
    CheckpointFolders.noteOtherFiles(terminal, result.coverage());
    tasks.usage().ifPresent(usage -> CountNotes.noteUsage(terminal, usage));
    summarise(result);
    return !result.timedOut();
  }

  private boolean countRange() throws IOException {
    if (checkpoint != null || shard != null) {
      throw new BadInputException("--checkpoint and --shard are for one N, not for a range.");
    }
    List<Board> boards = board.boards(Plan.MAX_SIZE);
    List<Counting> countings = boards.stream().map(Queens::counting).map(this::configured).toList();
    if (!noCheckpoint && Submission.isClusterMode()) {
      CountCache.refuseLongWork(
          boards.stream()
              .map(each -> engine.plan(each, question.question().orElse(Question.TOTAL)))
              .mapToDouble(plan -> plan.cost(0, plan.size()))
              .sum());
    }
    Destination destination = destination();
    CountSeries series = new CountSeries(terminal, destination, json.isSet(), this::timed, tasks);
    tasks.nameBoards(boards.get(0).size() + ".." + boards.get(boards.size() - 1).size());
    try (tasks) {
      return series.run(
          countings, EarlierCount.guarding(destination, false, tasks.runner("count")));
    }
  }

  private Destination destination() throws IOException {
    return output.destination(terminal, EarlierCount.sameAnswer(json.isSet(), shard != null));
  }

  private Counting counting() {
    Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
    Counting counting;
    if (checkpoint == null) {
      counting = Queens.counting(board.board(Plan.MAX_SIZE));
      if (shard != null) {
        throw new BadInputException(
            "--shard needs --checkpoint DIR, which is where a shard's results go.");
      }
    } else {
      Folder folder = PathArguments.folder(terminal, "--checkpoint", checkpoint);
      CheckpointFolders.refuseOutputInside(checkpoint, output.path());
      counting =
          board.isGiven()
              ? Queens.counting(board.board(Plan.MAX_SIZE)).checkpoint(folder)
              : Queens.resuming(folder);
    }
    return configured(counting).shard(part);
  }

  private Counting configured(Counting counting) {
    engine.applyTo(counting);
    question.question().ifPresent(counting::asking);
    Optional.ofNullable(retryFor).ifPresent(counting::retryFor);
    tasks.partitions().ifPresent(counting::partitions);
    if (!noCheckpoint) {
      counting.cache(cache::folderFor);
    }
    return counting.unique(unique);
  }

  /** Gives a count what is left of the command's time. */
  private Counting timed(Counting counting) {
    if (timeout == null) {
      return counting;
    }
    Duration left = timeout.minusNanos(System.nanoTime() - startNanos);
    return counting.timeout(left.isNegative() ? Duration.ZERO : left);
  }

  private CountResult run(Counting counting, Destination destination) throws IOException {
    CountNotes notes = new CountNotes(terminal, shard == null);
    try (tasks;
        notes) {
      Runner runner = tasks.runner("count", notes::forecast);
      return timed(counting)
          .runner(EarlierCount.guarding(destination, checkpoint != null, runner))
          .listener(notes)
          .run();
    } catch (RuntimeException | OutOfMemoryError failure) {
      started = notes.hasStarted();
      boolean printsPart = terminal.isInterrupted() && json.isSet() && !destination.isFile();
      if (printsPart && notes.soFar().isPresent()) {
        destination.write(out -> print(notes.soFar().orElseThrow(), out));
      }
      throw failure;
    }
  }

  private String howToResume() {
    if (checkpoint != null) {
      // The checkpoint holds the board, so nothing need stand in for a piped one.
      return board.resumeHint(requireNonNull(spec), List.of());
    }
    cache.clearIfEmpty();
    List<Path> folders = cache.folders();
    return folders.isEmpty()
        ? "Nothing was stored. With --checkpoint DIR a count can be resumed."
        : board.resumeHint(
            requireNonNull(spec), List.of("--checkpoint", folders.get(0).toString()));
  }

  private boolean draws() {
    return String.valueOf(output.path()).matches("(?is).*[.]svg");
  }

  private void print(CountResult result, OutputStream out) throws IOException {
    if (json.isSet()) {
      Json fields = CountAnswer.json(result, startNanos, tasks.countingNanos(), tasks.usage());
      (shard == null ? fields : fields.put("shard", shard)).writeTo(out);
    } else if (draws() && result.table().isPresent()) {
      HeatMap.write(result, out);
    } else if (result.isComplete()) {
      out.write(CountAnswer.plain(result).getBytes(UTF_8));
    }
  }

  private void summarise(CountResult result) {
    if (result.timedOut()) {
      boolean none = result.coverage().unitsDone() == result.unitsResumed();
      String cause =
          tasks.lackOfExecutors().orElse(none ? "No unit fitted, so give a longer --timeout." : "");
      terminal.note(
          "Out of time, with %s done. %s"
              .formatted(CountAnswer.units(result.coverage()), cause)
              .strip());
    } else if (!result.isComplete()) {
      terminal.note(
          "Shard %s is done: %s. 'queens status' on the folders of all shards gives the total."
              .formatted(shard, CountAnswer.units(result.coverage())));
    } else if (seconds() >= 1) {
      terminal.note(
          "Counted in %s by %s%s, kernel %s."
              .formatted(
                  HumanUnits.duration(seconds()),
                  result.engine(),
                  result.isDoubleCheck() ? "'s second plan" : "",
                  CountAnswer.kernel(result)));
    }
    if (result.isComplete()) {
      CountAnswer.unchangedByTurns(result)
          .ifPresent(turns -> terminal.note("Symmetric solutions: " + turns + "."));
      // The check of a table's total says nothing of its other rows, so the next one is named too.
      int named = result.coverage().question() == Question.BY_SQUARE ? 2 : 1;
      result.checks().stream().limit(named).map(CountAnswer::note).forEach(terminal::note);
    }
  }

  private double seconds() {
    return CountAnswer.seconds(System.nanoTime() - startNanos);
  }
}
