package nqueens.cli.count;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Json;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.BoardOptions;
import nqueens.cli.options.Converters;
import nqueens.cli.options.JsonOption;
import nqueens.count.Heap;
import nqueens.estimate.Clocks;
import nqueens.estimate.Estimate;
import nqueens.estimate.Estimator;
import nqueens.estimate.Interval;
import nqueens.plan.Plan;
import nqueens.plan.Question;
import nqueens.search.Seeds;
import nqueens.spark.Submission;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens estimate}. */
@Command(
    description = "Predicts a count and its core-hours from a sample, on this machine.",
    footer = {"  queens estimate 22", "  queens estimate 25 --seconds 60 --cores 400 --price 0.03"})
public final class EstimateCommand implements Callable<Integer> {
  private static final int MAX_ADVICE_IN_SECONDS = 120;

  private final Terminal terminal;
  private final Clocks clocks;

  @Mixin private final BoardOptions board;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description =
          "How long to sample, such as 30 or 5m (default 10). If that is too short for an interval of the core-hours, a note says what would do.")
  private Duration time = Duration.ofSeconds(10);

  @Option(
      names = "--samples",
      paramLabel = "K",
      converter = Converters.Positive.class,
      description =
          "Count K random units however long they take, so that --seed repeats the predicted count. --seconds is then for the timing alone.")
  private @Nullable Integer sampleSize;

  @Option(
      names = "--cores",
      paramLabel = "C",
      converter = Converters.Positive.class,
      description = "Give the wall time on C cores (default: this machine's).")
  private int cores = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--time-limit",
      paramLabel = "DURATION",
      description = "Suggest the number of shards, for jobs of this length on --cores each.")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--price",
      paramLabel = "P",
      converter = Converters.Price.class,
      description =
          "Give the cost in money, at P a core-hour. On a plain board, the second plan is then sampled for as long again.")
  private @Nullable Double price;

  @Mixin private final EngineOptions engine = new EngineOptions();

  @Option(
      names = "--threads",
      paramLabel = "K",
      converter = Converters.Threads.class,
      description = "Sample on K threads (default: one for each core that the heap has room for).")
  private @Nullable Integer threads;

  @Option(names = "--seed", paramLabel = "S", description = "Fix the order of the sample.")
  private long seed = Seeds.fresh();

  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public EstimateCommand(Terminal terminal) {
    this(terminal, Clocks.SYSTEM);
  }

  EstimateCommand(Terminal terminal, Clocks clocks) {
    this.terminal = terminal;
    this.clocks = clocks;
    board = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    long start = clocks.wall().getAsLong();
    engine.check();
    Plan plan = engine.plan(board.board(Plan.MAX_SIZE), Question.TOTAL);
    Estimate estimate = sample(plan, "Sampling", start);
    Optional<Bill> bill =
        Optional.ofNullable(price).map(each -> new Bill(each, estimate, sampleSecondPlan(plan)));
    estimate.fallback().ifPresent(terminal::note);
    estimate.secondsNeeded().ifPresent(needed -> terminal.note(tooShort(estimate, needed)));
    Optional<Double> limit = Optional.ofNullable(timeLimit).map(each -> each.toNanos() / 1e9);
    if (json.isSet()) {
      Json fields = json(plan, estimate);
      limit.ifPresent(seconds -> fields.put("shards", shards(estimate, seconds)));
      bill.map(Bill::json).ifPresent(fields::putAll);
      fields.writeTo(terminal.out());
    } else {
      print(plan, estimate);
      if (limit.isPresent()) {
        terminal.println(shardsLine(estimate, limit.get()));
      }
      if (bill.isPresent()) {
        terminal.println(String.join("\n", bill.get().lines()));
      }
    }
    return ExitCode.OK;
  }

  private Optional<Estimate> sampleSecondPlan(Plan first) {
    long start = clocks.wall().getAsLong();
    return engine
        .secondPlan(first.id().board())
        .map(plan -> sample(plan, "Sampling the second plan", start));
  }

  private Estimate sample(Plan plan, String label, long startNanos) {
    int threadCount = threads == null ? Heap.threadsThatFit(plan.minimumMemory()) : threads;
    Heap heap = Heap.here(threadCount, Submission.localHeapOwner());
    Estimator estimator =
        new Estimator(plan, engine.isScalar(), heap, terminal.cancellation(), clocks);
    double seconds = time.toNanos() / 1e9;
    try (ProgressDisplay display = ProgressDisplay.start(terminal, label)) {
      if (sampleSize != null) {
        return estimator.estimate(seconds, seed, OptionalInt.of(sampleSize));
      }
      display.update("of at most " + HumanUnits.duration(seconds));
      double planning = clocks.secondsSince(startNanos);
      return estimator.estimate(
          Math.max(seconds / 2, seconds - planning), seed, OptionalInt.empty());
    }
  }

  private Json json(Plan plan, Estimate estimate) {
    Optional<Interval> work = estimate.coreSecondsInterval();
    OptionalDouble needed = estimate.secondsNeeded();
    return new Json()
        .put("n", plan.id().board().size())
        .put("count", estimate.count().value())
        .put("countLow", estimate.count().low())
        .put("countHigh", estimate.count().high())
        .put("countFrom", estimate.probed() ? "probes" : "units")
        .put("samples", estimate.samples())
        .put("exact", estimate.exact().isPresent())
        .put("coreHours", estimate.coreSeconds() / 3600)
        .put("coreHoursLow", work.map(seconds -> seconds.low() / 3600))
        .put("coreHoursHigh", work.map(seconds -> seconds.high() / 3600))
        .put("timedRuns", estimate.timedRuns())
        .put("secondsNeeded", needed.isPresent() ? roundedUp(needed.getAsDouble()) : null)
        .put("cores", cores)
        .put("wallSeconds", estimate.wallSeconds(cores))
        .put("taskMemoryBytes", plan.minimumMemory())
        .put("engine", plan.id().engineName())
        .put("planVersion", plan.id().version())
        .put("kernel", estimate.kernel())
        .put("unitsTotal", plan.size())
        .put("seed", seed);
  }

  private void print(Plan plan, Estimate estimate) throws IOException {
    String caveat = isUnmeasured(plan, estimate) ? "NOT MEASURED; predicted: " : "";
    terminal.println(
        "count   " + estimate.exact().map(all -> all + ", exactly").orElse(text(estimate.count())));
    terminal.println(
        estimate.probed()
            ? "from    "
                + NumberFormats.grouped(estimate.samples())
                + " random probes, as the sample of units was too small"
            : "from    " + HumanUnits.units(estimate.samples(), plan.size()));
    terminal.println(
        "work    %s%s by %s, kernel %s"
            .formatted(
                caveat,
                HumanUnits.coreTime(estimate.coreSeconds()),
                plan.id().engine(),
                estimate.kernel()));
    if (estimate.timedRuns() > 0) {
      terminal.println(
          "timed   %s: %s"
              .formatted(
                  HumanUnits.counted(estimate.timedRuns(), "cold run"),
                  estimate
                      .coreSecondsInterval()
                      .map(EstimateCommand::coreHours)
                      .orElse("too few or too short for an interval, so the times are ROUGH")));
    }
    terminal.println(
        "wall    %s%s on %s like this machine's"
            .formatted(
                caveat, HumanUnits.duration(estimate.wallSeconds(cores)), HumanUnits.cores(cores)));
    terminal.println(
        "memory  at least "
            + (((plan.minimumMemory() - 1) >> 20) + 1)
            + " MiB of heap for each core");
  }

  /**
   * Returns the shards for jobs of this many seconds, unless one unit could outlast a job. It takes
   * the upper end of the core-hours, and leaves each job the time of the longest unit, as its cores
   * do not end together.
   */
  private Optional<Long> shards(Estimate estimate, double seconds) {
    double work = estimate.coreSecondsInterval().map(Interval::high).orElse(estimate.coreSeconds());
    double usable = seconds - estimate.longestSeconds();
    return usable < estimate.longestSeconds()
        ? Optional.empty()
        : Optional.of(Math.max(1, (long) Math.ceil(work / cores / usable)));
  }

  private String shardsLine(Estimate estimate, double seconds) {
    return shards(estimate, seconds)
        .map(
            shards ->
                "shards  %s, for jobs of at most %s on %s"
                    .formatted(shards, HumanUnits.duration(seconds), HumanUnits.cores(cores)))
        .orElse(
            "shards  none would do: a job needs at least %s, twice the longest unit"
                .formatted(HumanUnits.duration(2 * estimate.longestSeconds())));
  }

  private static boolean isUnmeasured(Plan plan, Estimate estimate) {
    return estimate.timedRuns() == 0 && plan.size() > 0;
  }

  private static String tooShort(Estimate estimate, double secondsNeeded) {
    long seconds = roundedUp(secondsNeeded);
    return "Warning: %s. For core-hours with an interval, --seconds %s should do."
        .formatted(
            estimate.timedRuns() == 0
                ? "no task ended in time, so the times are a model's and not this machine's"
                : "too few whole tasks ended in time, so the times are rough",
            seconds <= MAX_ADVICE_IN_SECONDS ? Long.toString(seconds) : seconds / 60 + "m");
  }

  /** Rounds up to five seconds, or a longer time to whole minutes. */
  private static long roundedUp(double seconds) {
    int step = seconds <= MAX_ADVICE_IN_SECONDS ? 5 : 60;
    return (long) Math.ceil(seconds / step) * step;
  }

  private static String coreHours(Interval seconds) {
    return "95%% interval %s to %s core-hours"
        .formatted(
            NumberFormats.rough(seconds.low() / 3600), NumberFormats.rough(seconds.high() / 3600));
  }

  private static String text(Interval count) {
    if (Double.isInfinite(count.high())) {
      return "unknown: too few probes found a solution";
    }
    return String.format(
        Locale.ROOT, "%.3e (95%% interval %.3e to %.3e)", count.value(), count.low(), count.high());
  }
}
