package nqueens.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import nqueens.board.Board;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.count.Count;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.exact.ExactSolver;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code queens count}. */
@Command(
    name = "count",
    description = "Counts all solutions, for N from 1 to 32.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens count 16",
      "  queens count 12 --unique --json",
      "  queens count 22 --checkpoint q22",
      "  queens count 24 --checkpoint part-1 --shard 1/4",
      "  spark-submit --master spark://HOST:7077 queens.jar count 24"
    })
final class CountCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final long startNanos = System.nanoTime();

  @Mixin private final BoardOptions board;

  @Option(
      names = "--unique",
      description = "Also count up to rotation and reflection, and print that on a second line.")
  private boolean unique;

  @Mixin private final EngineOptions engine = new EngineOptions();

  @Option(
      names = "--checkpoint",
      paramLabel = "DIR",
      description =
          "Store progress in a folder, local or a Hadoop URI, and resume from it. What is not"
              + " given, N included, is taken from there.")
  private @Nullable String checkpoint;

  @Option(
      names = "--shard",
      paramLabel = "I/K",
      description = "Count only part I of K. It needs --checkpoint; 'status' merges the parts.")
  private @Nullable String shard;

  @Mixin private final RunnerOptions runner = new RunnerOptions();

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description = "Write the answer to a new file, local or a Hadoop URI.")
  private @Nullable String output;

  @Mixin private final JsonOption json = new JsonOption();

  @Spec private @Nullable CommandSpec spec;

  CountCommand(Terminal terminal) {
    this.terminal = terminal;
    board = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    RunSettings settings = runner.settings(engine.counter(), checkpoint != null);
    Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
    Optional<Board> given =
        board.isGiven() || checkpoint == null
            ? Optional.of(board.board(Plan.MAX_SIZE))
            : Optional.empty();
    Optional<Folder> folder = folder();
    Checkpoint stored = Checkpoint.read(folder.stream().toList());
    Count count = count(given, stored);
    CountRun run = new CountRun(terminal, count, part, folder, stored);
    Destination destination = Destination.of(terminal, output);
    try {
      run.run(
          runner.runner(terminal, "queens count " + count.board().size()),
          settings,
          runner.cores());
    } catch (IOException | RuntimeException failure) {
      stopped(run);
      throw failure;
    }
    try (OutputStream out = destination.open()) {
      print(run, out);
    }
    ExactSolver.contradiction(count.board()).ifPresent(terminal::note);
    run.summarise(seconds());
    return ExitCode.OK;
  }

  private Optional<Folder> folder() {
    if (checkpoint == null) {
      if (shard != null) {
        throw new IllegalArgumentException(
            "--shard needs --checkpoint DIR, which is where a shard's results go.");
      }
      return Optional.empty();
    }
    Destination.location(terminal, "--checkpoint", checkpoint);
    CheckpointFolders.refuseOutputInside(checkpoint, output);
    return Optional.of(Folder.at(checkpoint));
  }

  /** Returns the count that was asked for, with what was not given taken from the checkpoint. */
  private Count count(Optional<Board> given, Checkpoint stored) {
    Optional<PlanId> storedPlan = stored.mainPlan();
    Board wanted = given.or(() -> storedPlan.map(PlanId::board)).orElseThrow(this::nothingToResume);
    boolean resumes =
        storedPlan.filter(id -> id.board().equals(wanted) && engine.agreesWith(id)).isPresent();
    Count count = resumes ? stored.count() : engine.count(wanted);
    unique |= given.isEmpty() && count.plans().size() > 1;
    return unique ? count.withUnique() : count.withoutUnique();
  }

  private IllegalArgumentException nothingToResume() {
    return new IllegalArgumentException(
        "N is missing, and " + checkpoint + " holds no count to take it from.");
  }

  private void stopped(CountRun run) throws IOException {
    if (terminal.isInterrupted() && json.isSet() && output == null) {
      print(run, terminal.out());
      terminal.flush();
    }
    if (checkpoint != null && spec != null && run.hasStarted()) {
      List<String> arguments = spec.commandLine().getParseResult().originalArgs();
      terminal.adviseOnFailure("To resume: " + ResumeCommand.of(arguments));
    } else if (terminal.isInterrupted()) {
      terminal.adviseOnFailure("Nothing was stored. With --checkpoint DIR a count can be resumed.");
    }
  }

  private void print(CountRun run, OutputStream out) throws IOException {
    CountAnswer answer = new CountAnswer(run.totals(), unique, run.kernels());
    if (json.isSet()) {
      Json fields = answer.json().put("unitsResumed", run.unitsResumed());
      if (shard != null) {
        fields.put("shard", shard);
      }
      fields.put("seconds", seconds()).writeTo(out);
    } else {
      answer.writePlain(out);
    }
  }

  private double seconds() {
    return Math.rint((System.nanoTime() - startNanos) / 1e6) / 1e3;
  }
}
