package nqueens.cli.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.Destination;
import nqueens.cli.console.Json;
import nqueens.cli.console.Restarts;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import nqueens.exact.Backtracking;
import nqueens.search.Budget;
import nqueens.search.Outcome;
import nqueens.search.SearchListener;
import nqueens.search.SearchStep;
import nqueens.solve.SolveMethod;
import nqueens.support.BadInputException;
import nqueens.support.HumanUnits;
import nqueens.support.Labels;

/** The trace of one {@code solve}. It is kept in memory, and written whole once the search ends. */
public final class Trace {
  /** One step of a larger board could pass the trace's limit on bytes many times over. */
  private static final int MAX_SIZE = 100_000;

  private final Terminal terminal;
  private final Board board;
  private final Narrator narrator;
  private final TraceFormat format;
  private final TraceSteps steps;
  private final Destination destination;
  private final boolean isResumable;
  private OptionalLong seed;
  private String summary = "";
  private Optional<Placement> textbookSolution = Optional.empty();

  /**
   * What is to be traced.
   *
   * @param seed the seed of a random method, if the user named one
   * @param isRepeatable whether an earlier run of the command may have taken the same steps
   * @param isResumable whether it has a checkpoint, so that it may begin where an earlier run ended
   */
  public record Search(
      Board board,
      SolveMethod method,
      boolean onIslands,
      OptionalLong seed,
      boolean isRepeatable,
      boolean isResumable) {}

  /** Prepares a trace, and refuses one that could not be written. */
  public Trace(Terminal terminal, String path, Search search) throws IOException {
    this.terminal = terminal;
    board = search.board();
    if (board.size() > MAX_SIZE) {
      throw new BadInputException("--trace takes N up to %s, not %s.", MAX_SIZE, board.size());
    }
    seed = search.seed();
    isResumable = search.isResumable();
    narrator = narratorOf(search);
    format = TraceFormat.of(path);
    steps = new TraceSteps(narrator, format);
    SameAnswer same =
        search.isRepeatable()
            ? SameAnswer.inBytes(format.start(heading()))
                .or((folder, name, trace) -> isResumable && endsAlike(folder, name))
            : SameAnswer.NEVER;
    destination = Destination.of(terminal, "--trace", path, same);
  }

  /** A run that resumes at its end has only the last steps of the trace that it wrote before. */
  private boolean endsAlike(Folder folder, String name) throws IOException {
    String earlier = new String(folder.read(name), UTF_8);
    return earlier.contains(steps.lastText()) && earlier.contains(summary);
  }

  private static Narrator narratorOf(Search search) {
    return switch (search.method()) {
      case BACKTRACK -> new BacktrackNarrator();
      case HILL_CLIMB -> new ClimbNarrator();
      case MIN_CONFLICTS -> new RepairNarrator();
      case GA, HYBRID -> {
        boolean climbs = search.method() == SolveMethod.HYBRID;
        String title = climbs ? "The hybrid" : "The genetic algorithm";
        String breeding =
            "A child copies a fit parent, and may take rows from a second (crossover) and have two queens swapped (mutation)."
                + (climbs
                    ? " Then it may climb: move a few times to its best neighbour."
                        + Narrator.NEIGHBOUR
                    : "");
        yield search.onIslands()
            ? new IslandNarrator(title + " on islands", breeding)
            : new GenerationNarrator(title, breeding);
      }
    };
  }

  /** Takes the steps of the textbook search, which the faster ones that give the answer skip. */
  public void followBacktracking(Budget budget) {
    // The limit on steps ends this within a second or so, and the clock would make it unrepeatable.
    Budget evaluations = Budget.UNLIMITED.withEvaluations(budget.evaluations());
    textbookSolution = Backtracking.follow(board, evaluations, steps, terminal.cancellation());
  }

  /** Returns the listener for a random search, which passes each step on to an observer. */
  public SearchListener follow(long seedOfRun, Consumer<SearchStep> observer) {
    seed = OptionalLong.of(seedOfRun);
    steps.passStepsTo(observer);
    return steps;
  }

  /** Tells whether the trace goes to a file, and not to standard output. */
  public boolean isFile() {
    return destination.isFile();
  }

  /** Writes the trace of a search that ended, with the sentence that says how. */
  public void write(Outcome outcome, String verdict) throws IOException {
    write(Labels.of(outcome.state()), textbookRemark(outcome) + verdict);
  }

  /** Writes the steps so far of a search that the user stopped. */
  public void writeInterrupted() throws IOException {
    // A part of the trace would stand in the way of the run that finishes it.
    if (!isResumable && !Restarts.arePossible() && !destination.exists()) {
      write("interrupted", "The search was interrupted.");
    }
  }

  private void write(String outcome, String ending) throws IOException {
    summary = ending;
    byte[] written = steps.finish(new Json().put("outcome", outcome).put("summary", summary));
    destination.writeBesideAnswer(
        out -> {
          switch (format) {
            case TEXT -> writeText(written, out);
            case JSON_LINES -> out.write(written);
            case PAGE ->
                new TracePage(heading(), narrator, board, steps.cutNotice()).write(written, out);
          }
        });
    if (isFile() && !steps.wantsEvents()) {
      terminal.note(steps.cutNotice());
    }
  }

  private void writeText(byte[] written, OutputStream out) throws IOException {
    String optimum =
        narrator
            .fitnessText(board.size())
            .map("\nA board is the columns of its queens, row by row. "::concat)
            .orElse("");
    out.write((heading() + "\n" + narrator.introduction + optimum + "\n\n").getBytes(UTF_8));
    out.write(written);
    out.write(("\n" + summary + "\n").getBytes(UTF_8));
  }

  private String heading() {
    String ofRun = seed.isPresent() ? ", seed " + seed.getAsLong() : "";
    return narrator.title + ", N = " + board.size() + ofRun;
  }

  private String textbookRemark(Outcome outcome) {
    if (!(narrator instanceof BacktrackNarrator backtracking) || !steps.wantsEvents()) {
      return "";
    }
    String tried = "It tried " + HumanUnits.counted(backtracking.tried(), "square");
    Optional<Placement> answer = outcome.isSolved() ? outcome.placement() : Optional.empty();
    if (answer.equals(textbookSolution)) {
      return tried + ". ";
    }
    return tried
        + textbookSolution.map(found -> " and found " + Squares.text(found)).orElse("")
        + ". The answer is from a faster search, which takes other steps"
        + answer.map(found -> " and found " + Squares.text(found)).orElse("")
        + ". ";
  }
}
