package nqueens.cli.experiment;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.ResumeHint;
import nqueens.cli.console.Terminal;
import nqueens.cli.console.TextTable;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.WhereOptions;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Experiment;
import nqueens.experiment.Results;
import nqueens.experiment.Trial;
import nqueens.pages.report.ComparisonText;
import nqueens.pages.report.Report;
import nqueens.pages.report.ReportFolder;
import nqueens.pages.report.SummaryTable;
import nqueens.search.Cancellation;
import nqueens.spark.SparkTrials;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code queens experiment}. */
@Command(
    description = "Repeats the search methods on several sizes, and compares them.",
    footer = {
      "  queens experiment --output results",
      "  queens experiment --methods ga,islands --sizes 32,64 --runs 30 --seed 1",
      "  queens experiment --methods ga --sizes 32 --runs 30 --vary population=20,100",
      "  queens experiment --evaluations 100000"
    })
public final class ExperimentCommand implements Callable<Integer> {
  /** Trials of this cost in all take a few seconds, which is less than Spark would save. */
  private static final double COST_WORTH_SPARK = 1e6;

  private final Terminal terminal;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description =
          "Also write runs.csv, summary.csv and report.html to this folder. It keeps the finished runs meanwhile, so that the same command resumes.")
  private @Nullable String output;

  @Option(
      names = "--force",
      description = "Overwrite those files, and delete the kept runs of another experiment.")
  private boolean force;

  @Spec private @Nullable CommandSpec spec;
  @Mixin private final ExperimentOptions options = new ExperimentOptions();
  @Mixin private final WhereOptions where;
  @Mixin private final JsonOption json = new JsonOption();

  /** Makes the command, whose options the parser then fills in. */
  public ExperimentCommand(Terminal terminal) {
    this.terminal = terminal;
    where = new WhereOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    // This refuses bad options before a folder is touched. The seed is settled only by loading.
    int trials = options.experiment().trials();
    where.check();
    Folder folder =
        PathArguments.isStandardOutput(output)
            ? null
            : PathArguments.folder(terminal, "--output", requireNonNull(output));
    KeptRuns kept =
        folder == null
            ? KeptRuns.inCache(options.request(), terminal::note)
            : KeptRuns.inOutput(folder, terminal::note);
    Cancellation cancellation = terminal.cancellation();
    kept.load(options, force);
    // Once every run is kept, the report's files may be ones that were cut off.
    ReportFolder files =
        folder == null ? null : reportFolder(folder, force || kept.byNumber().size() == trials);
    options.unused().forEach(option -> terminal.note(option + " has no effect on these methods."));
    Experiment experiment = options.experiment();
    Report report = run(experiment, kept, cancellation);
    try {
      print(report, experiment.seed());
    } finally {
      // A closed pipe must not cost the files.
      if (files != null) {
        kept.store();
        files.write(report);
        terminal.note("Wrote runs.csv, summary.csv and report.html to " + output + ".");
      }
      terminal.adviseOnFailure("");
      kept.discard();
    }
    return ExitCode.OK;
  }

  /** Returns null if nothing is left to write. */
  private @Nullable ReportFolder reportFolder(Folder folder, boolean overwrite) throws IOException {
    if (!overwrite && ReportFolder.holds(folder, options.command())) {
      terminal.note(output + " already holds this experiment, and stays as it is.");
      return null;
    }
    return new ReportFolder(folder, overwrite);
  }

  private Report run(Experiment experiment, KeptRuns kept, Cancellation cancellation)
      throws IOException {
    terminal.adviseOnFailure(ResumeHint.repeating(requireNonNull(spec)));
    kept.start(experiment.trials());
    terminal.note("Seed " + experiment.seed() + ".");
    cancellation.check();
    List<Integer> left = new ArrayList<>(experiment.costliestFirst());
    left.removeIf(kept.byNumber()::containsKey);
    int resumed = kept.byNumber().size();
    try (ProgressDisplay display = ProgressDisplay.start(terminal, "experiment")) {
      double cost = IntStream.range(0, experiment.trials()).mapToDouble(experiment::cost).sum();
      DoubleAdder costDone = new DoubleAdder();
      kept.byNumber().keySet().forEach(trial -> costDone.add(experiment.cost(trial)));
      String ofAll = " of " + experiment.trials() + " runs";
      Runnable show = () -> display.update(costDone.sum() / cost, kept.byNumber().size() + ofAll);
      Consumer<Trial> receiver =
          trial -> {
            kept.add(trial);
            costDone.add(experiment.cost(trial.number()));
            show.run();
          };
      boolean worthSpark = cost - costDone.sum() > COST_WORTH_SPARK;
      // One thread by default, so that no trial's time depends on another that runs beside it.
      WhereOptions.Workload work = new WhereOptions.Workload("queens experiment", worthSpark, 1);
      String ranOn =
          where.run(
              work,
              threads -> {
                show.run();
                experiment.run(left, threads, cancellation, receiver);
                return "one JVM, without Spark"
                    + (threads == 1 ? "" : ", on " + threads + " threads");
              },
              session -> {
                show.run();
                SparkTrials.run(session, experiment, left, receiver);
                return "Spark, master " + SparkTrials.master(session);
              });
      if (resumed > 0) {
        ranOn += " (resumed with %s of %s runs done)".formatted(resumed, experiment.trials());
      }
      Results results = experiment.summarise(kept.byNumber().values());
      return new Report(results, Comparisons.of(results), options.command(), ranOn);
    } catch (IOException | RuntimeException | Error failure) {
      kept.store();
      throw failure;
    }
  }

  private void print(Report report, long seed) throws IOException {
    if (json.isSet()) {
      ExperimentJson.of(seed, report.results(), report.comparisons()).writeTo(terminal.out());
      return;
    }
    List<List<String>> rows = SummaryTable.rows(report.results());
    TextTable table = new TextTable(rows.get(0).toArray(String[]::new));
    rows.stream().skip(1).forEach(row -> table.add(row.toArray(String[]::new)));
    terminal.println(String.join("\n", table.lines(report.results().hasVariants() ? 2 : 1)));
    ComparisonText.lines(report.comparisons()).forEach(terminal::note);
  }
}
