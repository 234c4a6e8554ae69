package nqueens.pages.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import nqueens.experiment.Cost;
import nqueens.experiment.RunSample;
import nqueens.experiment.Spread;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.search.PopulationStatistics;
import nqueens.support.NumberFormats;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** {@code runs.csv} and {@code summary.csv}. An undefined value is an empty field. */
final class CsvFiles {
  private static final String RUNS_HEADER =
      "method,n,run,seed,fitness,solved,evaluations,seconds,steps,command,"
          + "population_best,population_worst,population_mean,population_sd,best_individual,variant";
  private static final String SUMMARY_HEADER =
      "method,n,runs,optimum,best,worst,mean,sd,solved,mean_evaluations,mean_seconds,variant,"
          + "median_evaluations,q1_evaluations,q3_evaluations,sd_evaluations,"
          + "mean_steps,median_steps,q1_steps,q3_steps,sd_steps,"
          + "median_seconds,q1_seconds,q3_seconds,sd_seconds";
  private static final int SECONDS_DECIMALS = 6;

  private CsvFiles() {}

  static void writeRuns(Report report, Writer out) throws IOException {
    CSVPrinter csv = printer(RUNS_HEADER, out);
    for (RunSample sample : report.results().samples()) {
      Summary summary = sample.summary();
      for (Trial trial : summary.trials()) {
        PopulationStatistics population = trial.last().population();
        csv.printRecord(
            summary.method(),
            summary.size(),
            trial.run(),
            trial.seed(),
            trial.fitness(),
            trial.solved(),
            trial.evaluations(),
            seconds(trial.seconds()),
            trial.last().number(),
            report.solveCommand(sample, trial),
            population.best(),
            population.worst(),
            NumberFormats.exact(population.mean()),
            NumberFormats.exact(population.deviation()),
            trial.best().map(PlacementText::columns).orElse(""),
            sample.variant());
      }
    }
  }

  static void writeSummary(Report report, Writer out) throws IOException {
    CSVPrinter csv = printer(SUMMARY_HEADER, out);
    for (RunSample sample : report.results().samples()) {
      Summary summary = sample.summary();
      PopulationStatistics fitness = summary.fitness();
      List<Object> fields = new ArrayList<>();
      Collections.addAll(
          fields,
          summary.method(),
          summary.size(),
          summary.trials().size(),
          summary.optimum(),
          fitness.best(),
          fitness.worst(),
          NumberFormats.exact(fitness.mean()),
          NumberFormats.exact(fitness.deviation()),
          summary.solved(),
          NumberFormats.exact(summary.meanEvaluations()),
          seconds(summary.meanSeconds()),
          sample.variant());
      fields.addAll(fields(sample.spread(Cost.EVALUATIONS), NumberFormats::exact));
      Spread steps = sample.spread(Cost.STEPS);
      fields.add(NumberFormats.exact(steps.mean()));
      fields.addAll(fields(steps, NumberFormats::exact));
      fields.addAll(fields(sample.spread(Cost.SECONDS), CsvFiles::seconds));
      csv.printRecord(fields);
    }
  }

  private static List<String> fields(Spread spread, DoubleFunction<String> format) {
    return DoubleStream.of(spread.median(), spread.q1(), spread.q3(), spread.deviation())
        .mapToObj(format)
        .toList();
  }

  private static String seconds(double value) {
    return NumberFormats.fixed(value, SECONDS_DECIMALS, "");
  }

  private static CSVPrinter printer(String header, Writer out) throws IOException {
    return CSVFormat.DEFAULT
        .builder()
        .setHeader(header.split(",", -1))
        .setRecordSeparator('\n')
        .get()
        .print(out);
  }
}
