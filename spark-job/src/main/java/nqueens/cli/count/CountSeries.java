package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import nqueens.CountResult;
import nqueens.Counting;
import nqueens.TotalCheck;
import nqueens.cli.console.Destination;
import nqueens.cli.console.Terminal;
import nqueens.count.Runner;
import nqueens.spark.ClusterUsage;

/** {@code queens count A..B}: a line for each board, as in an OEIS b-file. */
final class CountSeries {
  private final Terminal terminal;
  private final Destination destination;
  private final boolean json;
  private final UnaryOperator<Counting> timed;
  private final TaskOptions tasks;
  private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
  private final Set<Optional<String>> findings = new HashSet<>();

  /** Each count goes through {@code timed} as it starts, to get the time that is left. */
  CountSeries(
      Terminal terminal,
      Destination destination,
      boolean json,
      UnaryOperator<Counting> timed,
      TaskOptions tasks) {
    this.terminal = terminal;
    this.destination = destination;
    this.json = json;
    this.timed = timed;
    this.tasks = tasks;
  }

  /** Counts the boards in order, and tells whether the time sufficed. */
  boolean run(List<Counting> countings, Runner runner) throws IOException {
    boolean inTime = true;
    for (int at = 0; at < countings.size() && inTime && !terminal.isOutputAbandoned(); at++) {
      inTime = count(timed.apply(countings.get(at)).runner(runner));
    }
    if (inTime) {
      write();
    } else {
      // A file with only some of the lines would stand in the way of the run that finishes.
      terminal.out().write(unwritten.toByteArray());
    }
    tasks.usage().ifPresent(usage -> CountNotes.noteUsage(terminal, usage));
    if (findings.size() == 1) {
      findings.stream()
          .flatMap(Optional::stream)
          .forEach(finding -> terminal.note("Checked for each N: " + finding + "."));
    }
    return inTime;
  }

  private boolean count(Counting counting) throws IOException {
    long startNanos = System.nanoTime();
    long countedBefore = tasks.countingNanos();
    CountResult result;
    try (CountNotes notes = new CountNotes(terminal, true)) {
      result = counting.listener(notes).run();
    }
    if (result.timedOut()) {
      terminal.note("Out of time at N = " + result.board().size() + ".");
      tasks.lackOfExecutors().ifPresent(terminal::note);
      return false;
    }
    Optional<TotalCheck> strongest = result.checks().stream().findFirst();
    findings.add(strongest.filter(TotalCheck::passed).map(TotalCheck::finding));
    strongest.filter(check -> !check.passed()).map(CountAnswer::note).ifPresent(terminal::note);
    if (json) {
      // A board with no unit has not run, so the last usage is another board's.
      Optional<ClusterUsage> usage =
          tasks.usage().filter(last -> result.coverage().unitsDone() > 0);
      CountAnswer.json(result, startNanos, tasks.countingNanos() - countedBefore, usage)
          .writeTo(unwritten);
    } else {
      unwritten.write(lines(result).getBytes(UTF_8));
    }
    // Standard output gets each line as it comes. A file is written whole, at the end.
    if (!destination.isFile()) {
      write();
    }
    return true;
  }

  private void write() throws IOException {
    if (unwritten.size() > 0) {
      destination.write(unwritten::writeTo);
      unwritten.reset();
    }
  }

  /** A line starts with N. Only a table of several rows takes several. */
  private static String lines(CountResult result) {
    String numbers = CountAnswer.plain(result);
    return (result.table().isPresent() ? numbers : numbers.strip().replace('\n', ' '))
        .lines()
        .map(line -> result.board().size() + " " + line + "\n")
        .collect(joining());
  }
}
