package nqueens.internal.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nqueens.CountResult;
import nqueens.Counting;
import nqueens.count.Runner;
import nqueens.internal.cli.console.Destination;
import nqueens.internal.cli.console.Terminal;

/** {@code queens count A..B}: a line for each board, as in an OEIS b-file. */
final class CountSeries {
  private final Terminal terminal;
  private final Destination destination;
  private final boolean json;

  CountSeries(Terminal terminal, Destination destination, boolean json) {
    this.terminal = terminal;
    this.destination = destination;
    this.json = json;
  }

  /** Standard output gets each line as it comes. A file is written whole, at the end. */
  List<CountResult> run(List<Counting> countings, Runner runner) throws IOException {
    List<CountResult> results = new ArrayList<>();
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (Counting counting : countings) {
      long startNanos = System.nanoTime();
      CountResult result;
      try (CountNotes notes = new CountNotes(terminal, false)) {
        result = counting.runner(runner).listener(notes).run();
      }
      results.add(result);
      if (json) {
        CountAnswer.json(result, CountAnswer.secondsSince(startNanos)).writeTo(lines);
      } else {
        lines.write(line(result).getBytes(UTF_8));
      }
      if (!destination.isFile() || results.size() == countings.size()) {
        destination.write(lines::writeTo);
        lines.reset();
      }
      if (terminal.isOutputAbandoned()) {
        break;
      }
    }
    return results;
  }

  private static String line(CountResult result) {
    String unique = result.unique().map(value -> " " + value).orElse("");
    return result.board().size() + " " + result.count().orElseThrow() + unique + "\n";
  }
}
