package nqueens.internal.cli.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.util.HtmlEscaper;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import nqueens.checkpoint.Folder;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.PathArguments;
import nqueens.internal.cli.console.ProgressDisplay;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.options.JsonOption;
import nqueens.internal.cli.options.WhereOptions;
import nqueens.internal.experiment.ComparisonText;
import nqueens.internal.experiment.Comparisons;
import nqueens.internal.experiment.Results;
import nqueens.internal.solve.ThreadedTrials;
import nqueens.report.Report;
import nqueens.report.ReportFolder;
import nqueens.report.SummaryTable;
import nqueens.spark.SparkTrials;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens experiment}. */
@Command(
    description = "Repeats the search methods on several sizes, and compares them.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens experiment --output results",
      "  queens experiment --methods ga,islands --sizes 32,64 --runs 30 --seed 1",
      "  queens experiment --methods ga --sizes 32 --runs 30 --vary population=20,100",
      "  queens experiment --evaluations 100000"
    })
public final class ExperimentCommand implements Callable<Integer> {
  /** Trials of this cost in all take a few seconds, which is less than Spark would save. */
  private static final double COST_WORTH_SPARK = 1e6;

  private static final String PAGE = "report.html";

  private final Terminal terminal;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "Also write runs.csv, summary.csv and report.html to this folder.")
  private @Nullable String output;

  @Option(names = "--force", description = "Overwrite those files if DIR holds them.")
  private boolean force;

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
    Experiment experiment = options.experiment();
    where.check();
    ReportFolder folder =
        PathArguments.isStandardOutput(output) ? null : folder(requireNonNull(output));
    options.unused().forEach(option -> terminal.note(option + " has no effect on these methods."));
    terminal.note("Seed " + experiment.seed() + ".");
    Report report = run(experiment);
    try {
      print(report);
    } finally {
      // A closed pipe must not cost the files.
      if (folder != null) {
        folder.write(report);
        terminal.note("Wrote runs.csv, summary.csv and report.html to " + output + ".");
      }
    }
    return ExitCode.OK;
  }

  /** Returns null if nothing is left to write. */
  private @Nullable ReportFolder folder(String path) throws IOException {
    Folder folder = PathArguments.folder(terminal, "--output", path);
    if (!force && holdsThisExperiment(folder)) {
      terminal.note(path + " already holds this experiment, and stays as it is.");
      return null;
    }
    return ReportFolder.open(folder, force);
  }

  /** The page is written last, and names the command that repeats it, seed and all. */
  private boolean holdsThisExperiment(Folder folder) throws IOException {
    for (String name : List.of("runs.csv", "summary.csv", PAGE)) {
      if (!folder.contains(name)) {
        return false;
      }
    }
    StringWriter command = new StringWriter();
    HtmlEscaper.escape(options.command(), command);
    return new String(folder.read(PAGE), UTF_8).contains("<code>" + command + "</code>");
  }

  private Report run(Experiment experiment) throws IOException {
    try (ProgressDisplay progress = ProgressDisplay.start(terminal, "experiment")) {
      Finished finished = new Finished(experiment, progress);
      // One thread by default, so that no trial's time depends on another that runs beside it.
      WhereOptions.Workload work =
          new WhereOptions.Workload("queens experiment", finished.totalCost > COST_WORTH_SPARK, 1);
      String ranOn =
          where.run(
              work,
              threads -> {
                finished.show();
                ThreadedTrials.run(experiment, threads, terminal.cancellation(), finished::add);
                return "one JVM, without Spark"
                    + (threads == 1 ? "" : ", on " + threads + " threads");
              },
              session -> {
                finished.show();
                SparkTrials.run(session, experiment, finished::add);
                return "Spark, master " + SparkTrials.master(session);
              });
      List<Summary> summaries = experiment.summarise(finished.trials);
      return new Report(experiment, summaries, options.command(), options.solveOptions(), ranOn);
    }
  }

  private void print(Report report) throws IOException {
    Results results = Results.of(report.experiment(), report.summaries());
    Comparisons comparisons = Comparisons.of(results);
    if (json.isSet()) {
      ExperimentJson.of(report.experiment().seed(), results, comparisons).writeTo(terminal.out());
    } else {
      terminal.println(SummaryTable.text(report));
      ComparisonText.lines(comparisons).forEach(terminal::note);
    }
  }

  /** The trials that have ended, and their share of the work. */
  private static final class Finished {
    private final Experiment experiment;
    private final ProgressDisplay progress;
    private final double totalCost;
    private final List<Trial> trials = new ArrayList<>();
    private double cost;

    Finished(Experiment experiment, ProgressDisplay progress) {
      this.experiment = experiment;
      this.progress = progress;
      totalCost = IntStream.range(0, experiment.trials()).mapToDouble(experiment::cost).sum();
    }

    void add(Trial trial) {
      trials.add(trial);
      cost += experiment.cost(trial.number());
      show();
    }

    void show() {
      progress.update(cost / totalCost, trials.size() + " of " + experiment.trials() + " runs");
    }
  }
}
