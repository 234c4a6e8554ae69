package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.board.Fitness;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Shows the steps of a random search as progress, and writes them to {@code --history}. */
final class SearchLog implements Consumer<SearchStep>, Closeable {
  private static final long REDRAW_NANOS = 100_000_000;

  private final long optimum;
  private final SolveMethod method;
  private final boolean byEpoch;
  private final @Nullable Destination file;
  private final boolean holdsBack;
  private final List<SearchStep> unwritten = new ArrayList<>();
  private final ProgressDisplay progress;
  private @Nullable CSVPrinter history;
  private long steps;
  private long rows;
  private long nextDrawNanos = System.nanoTime();

  SearchLog(Terminal terminal, RunOptions options, int size, SolveMethod method, boolean byEpoch)
      throws IOException {
    this.optimum = Fitness.optimum(size);
    this.method = method;
    this.byEpoch = byEpoch;
    String path = options.history().orElse(null);
    this.file = path == null ? null : Destination.of(terminal, "--history", path);
    // A run that is killed must leave no file, or the same command could not resume it.
    this.holdsBack = options.checkpoint().isPresent();
    this.progress = ProgressDisplay.start(terminal, method.toString());
  }

  @Override
  public void accept(SearchStep step) {
    if (byEpoch || System.nanoTime() - nextDrawNanos >= 0) {
      nextDrawNanos = System.nanoTime() + REDRAW_NANOS;
      progress.update(describe(step));
    }
    steps++;
    unwritten.add(step);
    if (!holdsBack) {
      writeHistory();
    }
  }

  /** Writes the steps that were held back. */
  void writeHistory() {
    try {
      if (file != null) {
        history = history == null ? create(file) : history;
        for (SearchStep step : unwritten) {
          print(history, step);
        }
      }
      unwritten.clear();
    } catch (IOException e) {
      throw new UncheckedIOException(new IOException("Cannot write --history", e));
    }
  }

  /** Returns the number of epochs that islands have run. */
  long epochs() {
    return steps - 1;
  }

  private String describe(SearchStep step) {
    String where = byEpoch ? "epoch " + steps : method.stepName() + " " + step.number();
    String mean = method.isGenetic() ? ", mean " + decimal(step.population().mean(), 1) : "";
    return where + ": best " + step.bestSoFar() + mean + " of " + optimum;
  }

  private CSVPrinter create(Destination destination) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    CSVPrinter csv = new CSVPrinter(new OutputStreamWriter(destination.open(), UTF_8), format);
    if (byEpoch) {
      csv.print("epoch");
    }
    csv.printRecord(method.stepName(), "evaluations", "best", "mean", "worst", "sd", "best_so_far");
    return csv;
  }

  private void print(CSVPrinter csv, SearchStep step) throws IOException {
    PopulationStatistics population = step.population();
    if (byEpoch) {
      csv.print(rows++);
    }
    csv.printRecord(
        step.number(),
        step.evaluations(),
        population.best(),
        decimal(population.mean(), 3),
        population.worst(),
        decimal(population.deviation(), 3),
        step.bestSoFar());
    if (byEpoch) {
      csv.flush();
    }
  }

  private static String decimal(double value, int places) {
    return Double.isNaN(value)
        ? ""
        : new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN).toPlainString();
  }

  @Override
  public void close() throws IOException {
    progress.close();
    if (history != null) {
      history.close();
    }
  }
}
