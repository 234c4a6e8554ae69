package nqueens.cli.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.util.HtmlEscaper;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.ResumeHint;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.WhereOptions;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Experiment;
import nqueens.experiment.Results;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.pages.report.ComparisonText;
import nqueens.pages.report.Report;
import nqueens.pages.report.ReportFolder;
import nqueens.pages.report.SummaryTable;
import nqueens.search.Cancellation;
import nqueens.solve.ThreadedTrials;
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
    Report report = run(options.experiment(), kept, cancellation);
    try {
      print(report);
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
    if (!overwrite && holdsThisExperiment(folder)) {
      terminal.note(output + " already holds this experiment, and stays as it is.");
      return null;
    }
    return ReportFolder.open(folder, overwrite);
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
      Progress progress = new Progress(experiment, display);
      kept.byNumber().values().forEach(progress::count);
      Consumer<Trial> receiver =
          trial -> {
            kept.add(trial);
            progress.count(trial);
            progress.show();
          };
      boolean worthSpark = progress.totalCost - progress.cost > COST_WORTH_SPARK;
      // One thread by default, so that no trial's time depends on another that runs beside it.
      WhereOptions.Workload work = new WhereOptions.Workload("queens experiment", worthSpark, 1);
      String ranOn =
          where.run(
              work,
              threads -> {
                progress.show();
                ThreadedTrials.run(experiment, left, threads, cancellation, receiver);
                return "one JVM, without Spark"
                    + (threads == 1 ? "" : ", on " + threads + " threads");
              },
              session -> {
                progress.show();
                SparkTrials.run(session, experiment, left, receiver);
                return "Spark, master " + SparkTrials.master(session);
              });
      if (resumed > 0) {
        ranOn += " (resumed with %s of %s runs done)".formatted(resumed, experiment.trials());
      }
      List<Summary> summaries = experiment.summarise(List.copyOf(kept.byNumber().values()));
      return new Report(experiment, summaries, options.command(), options.solveOptions(), ranOn);
    } catch (IOException | RuntimeException | Error failure) {
      kept.store();
      throw failure;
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

  /** How many trials have ended, and their share of the work. */
  private static final class Progress {
    private final Experiment experiment;
    private final ProgressDisplay display;
    private final double totalCost;
    private int trials;
    private double cost;

    Progress(Experiment experiment, ProgressDisplay display) {
      this.experiment = experiment;
      this.display = display;
      totalCost = IntStream.range(0, experiment.trials()).mapToDouble(experiment::cost).sum();
    }

    void count(Trial trial) {
      trials++;
      cost += experiment.cost(trial.number());
    }

    void show() {
      display.update(cost / totalCost, trials + " of " + experiment.trials() + " runs");
    }
  }
}
