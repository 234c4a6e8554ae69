package nqueens.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import nqueens.count.Estimate;
import nqueens.count.Estimator;
import nqueens.count.Heap;
import nqueens.count.Interval;
import nqueens.count.RunSettings;
import nqueens.plan.Plan;
import nqueens.search.Seeds;
import nqueens.spark.Submission;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens estimate}. */
@Command(
    name = "estimate",
    description = "Predicts a count and its core-hours from a sample, on this machine.",
    footerHeading = "%nExamples:%n",
    footer = {"  queens estimate 22", "  queens estimate 25 --seconds 60 --cores 400 --json"})
final class EstimateCommand implements Callable<Integer> {
  private static final double LONGEST_SECONDS = 1e6;

  private final Terminal terminal;

  @Mixin private final BoardOptions board;

  @Option(names = "--seconds", paramLabel = "S", description = "How long to sample (default 10).")
  private String seconds = "10";

  @Option(
      names = "--cores",
      paramLabel = "C",
      description = "Give the wall time on C cores (default: this machine's).")
  private @Nullable String cores;

  @Mixin private final EngineOptions engine = new EngineOptions();

  @Option(
      names = "--threads",
      paramLabel = "K",
      description = "Sample on K threads (default: one for each core).")
  private @Nullable String threads;

  @Option(names = "--seed", paramLabel = "S", description = "Fix the order of the sample.")
  private long seed = Seeds.fresh();

  @Mixin private final JsonOption json = new JsonOption();

  EstimateCommand(Terminal terminal) {
    this.terminal = terminal;
    board = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    long start = System.nanoTime();
    int here = Runtime.getRuntime().availableProcessors();
    int coreCount = Numbers.whole("--cores", cores, Integer.MAX_VALUE, here);
    int threadCount = Numbers.whole("--threads", threads, RunnerOptions.MOST_THREADS, here);
    double budget = budget();
    boolean scalar = engine.counter() == RunSettings.Counter.SCALAR;
    Plan plan = engine.count(board.board(Plan.MAX_SIZE)).main();
    Heap heap = Heap.here(threadCount, Submission.localHeapOwner());
    Estimator estimator = new Estimator(plan, scalar, heap, terminal.cancellation());
    Estimate estimate;
    try (ProgressDisplay display = ProgressDisplay.start(terminal, "Sampling")) {
      display.update("of at most " + Words.duration(budget));
      double planning = (System.nanoTime() - start) / 1e9;
      estimate = estimator.estimate(Math.max(budget / 2, budget - planning), seed);
    }
    estimate.fallback().ifPresent(terminal::note);
    if (isUnmeasured(plan, estimate)) {
      terminal.note(
          "Warning: no typical unit ended in time, so the times are a model's and not this"
              + " machine's. Raise --seconds before you size anything on them.");
    }
    if (json.isSet()) {
      json(plan, estimate, coreCount).writeTo(terminal.out());
    } else {
      print(plan, estimate, coreCount);
    }
    return ExitCode.OK;
  }

  private double budget() {
    double value = seconds.matches("\\d{0,9}\\.?\\d{1,9}") ? Double.parseDouble(seconds) : 0;
    if (value <= 0 || value > LONGEST_SECONDS) {
      throw new IllegalArgumentException(
          "--seconds must be a number above 0 and at most 1000000, not '" + seconds + "'.");
    }
    return value;
  }

  private Json json(Plan plan, Estimate estimate, int coreCount) {
    return new Json()
        .put("n", plan.id().board().size())
        .put("count", estimate.count().value())
        .put("countLow", estimate.count().low())
        .put("countHigh", estimate.count().high())
        .put("countFrom", estimate.probed() ? "probes" : "units")
        .put("samples", estimate.samples())
        .put("exact", estimate.exact().isPresent())
        .put("coreHours", estimate.coreSeconds() / 3600)
        .put("timedRuns", estimate.timedRuns())
        .put("cores", coreCount)
        .put("wallSeconds", estimate.wallSeconds(coreCount))
        .put("taskMemoryBytes", plan.minimumMemory())
        .put("engine", plan.id().engine())
        .put("kernel", estimate.kernel())
        .put("unitsTotal", plan.size())
        .put("seed", seed);
  }

  private void print(Plan plan, Estimate estimate, int coreCount) throws IOException {
    String caveat = isUnmeasured(plan, estimate) ? "NOT MEASURED; predicted: " : "";
    String samples = Words.whole(estimate.samples());
    terminal.println(
        "count   " + estimate.exact().map(all -> all + ", exactly").orElse(text(estimate.count())));
    terminal.println(
        estimate.probed()
            ? "from    " + samples + " random probes, as too few units fitted the time"
            : "from    " + samples + " of " + Words.whole(plan.size()) + " units");
    terminal.println(
        "work    %s%s by %s, kernel %s"
            .formatted(
                caveat,
                Words.coreTime(estimate.coreSeconds()),
                plan.id().engine(),
                estimate.kernel()));
    terminal.println(
        "wall    %s%s on %s like this machine's"
            .formatted(
                caveat, Words.duration(estimate.wallSeconds(coreCount)), Words.cores(coreCount)));
    terminal.println(
        "memory  at least "
            + (((plan.minimumMemory() - 1) >> 20) + 1)
            + " MiB of heap for each core");
  }

  private static boolean isUnmeasured(Plan plan, Estimate estimate) {
    return estimate.timedRuns() == 0 && plan.size() > 0;
  }

  private static String text(Interval count) {
    if (Double.isInfinite(count.high())) {
      return "unknown: too few probes found a solution";
    }
    return String.format(
        Locale.ROOT, "%.3e (95%% interval %.3e to %.3e)", count.value(), count.low(), count.high());
  }
}
