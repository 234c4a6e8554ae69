package nqueens.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.board.Fitness;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;
import nqueens.solve.SolveMethod;
import nqueens.support.NumberFormats;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Shows the steps of a random search as progress, and writes them to {@code --history}. */
final class SearchLog implements Consumer<SearchStep>, Closeable {
  private static final long REDRAW_NANOS = 100_000_000;
  private static final String HEADING = "[a-z,]+,evaluations,";

  private final long optimum;
  private final SolveMethod method;
  private final boolean byEpoch;
  private final @Nullable Destination file;
  private final boolean holdsBack;
  private final List<SearchStep> heldBack = new ArrayList<>();
  private final ProgressDisplay progress;
  private @Nullable CSVPrinter history;
  private long steps;

  private boolean searchEnded;
  private long nextDrawNanos = System.nanoTime();

  SearchLog(
      Terminal terminal,
      SeedAndRecordOptions options,
      int size,
      SolveMethod method,
      boolean byEpoch)
      throws IOException {
    this.optimum = Fitness.optimum(size);
    this.method = method;
    this.byEpoch = byEpoch;
    String path = options.history().orElse(null);
    SameAnswer same = options.isRepeatable() ? SameAnswer.inBytes(HEADING) : SameAnswer.NEVER;
    this.file = path == null ? null : Destination.of(terminal, "--history", path, same);
    // A run that is killed must leave no file, or the same command could not resume it.
    this.holdsBack = options.checkpoint().isPresent() || (file != null && file.exists());
    this.progress = ProgressDisplay.start(terminal, method.toString());
  }

  @Override
  public void accept(SearchStep step) {
    if (byEpoch || System.nanoTime() - nextDrawNanos >= 0) {
      nextDrawNanos = System.nanoTime() + REDRAW_NANOS;
      progress.update(describe(step));
    }
    if (file != null && holdsBack) {
      heldBack.add(step);
    } else if (file != null) {
      append(file, step);
    }
    steps++;
  }

  /** Marks the end of the search, after which closing writes the steps that were held back. */
  void searchEnded() {
    searchEnded = true;
    progress.close();
  }

  private void append(Destination to, SearchStep step) {
    try {
      history = history == null ? create(to.open()) : history;
      print(history, step, steps);
    } catch (IOException e) {
      throw new UncheckedIOException(to.failure(e));
    }
  }

  /** Returns the number of epochs that islands have run. */
  long epochs() {
    return steps - 1;
  }

  private String describe(SearchStep step) {
    String where = byEpoch ? "epoch " + steps : method.stepName() + " " + step.number();
    String mean =
        method.isGenetic() ? ", mean " + NumberFormats.fixed(step.population().mean(), 1) : "";
    return where + ": best " + step.bestSoFar() + mean + " of " + optimum;
  }

  private CSVPrinter create(OutputStream out) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    CSVPrinter csv = new CSVPrinter(new OutputStreamWriter(out, UTF_8), format);
    if (byEpoch) {
      csv.print("epoch");
    }
    csv.printRecord(method.stepName(), "evaluations", "best", "mean", "worst", "sd", "best_so_far");
    return csv;
  }

  private void print(CSVPrinter csv, SearchStep step, long row) throws IOException {
    PopulationStatistics population = step.population();
    if (byEpoch) {
      csv.print(row);
    }
    csv.printRecord(
        step.number(),
        step.evaluations(),
        population.best(),
        NumberFormats.fixed(population.mean(), 3, ""),
        population.worst(),
        NumberFormats.fixed(population.deviation(), 3, ""),
        step.bestSoFar());
    if (byEpoch) {
      csv.flush();
    }
  }

  @Override
  public void close() throws IOException {
    progress.close();
    if (file != null && history != null) {
      try {
        history.close();
      } catch (IOException e) {
        throw file.failure(e);
      } finally {
        file.deleteIfEmpty();
      }
    } else if (file != null && searchEnded && !heldBack.isEmpty()) {
      file.writeBesideAnswer(this::printAll);
    }
  }

  private void printAll(OutputStream out) throws IOException {
    CSVPrinter csv = create(out);
    for (int row = 0; row < heldBack.size(); row++) {
      print(csv, heldBack.get(row), row);
    }
    csv.flush();
  }
}
