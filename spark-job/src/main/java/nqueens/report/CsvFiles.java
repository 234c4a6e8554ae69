package nqueens.report;

import java.io.IOException;
import java.io.Writer;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.internal.text.NumberFormats;
import nqueens.search.PopulationStatistics;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** {@code runs.csv} and {@code summary.csv}. An undefined value is an empty field. */
final class CsvFiles {
  private static final String RUNS_HEADER =
      "method,n,run,seed,fitness,solved,evaluations,seconds,steps,command,"
          + "population_best,population_worst,population_mean,population_sd,best_individual";
  private static final String SUMMARY_HEADER =
      "method,n,runs,optimum,best,worst,mean,sd,solved,mean_evaluations,mean_seconds";
  private static final int SECONDS_DECIMALS = 6;

  private CsvFiles() {}

  static void writeRuns(Report report, Writer out) throws IOException {
    CSVPrinter csv = printer(RUNS_HEADER, out);
    for (Summary summary : report.summaries()) {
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
            NumberFormats.fixed(trial.seconds(), SECONDS_DECIMALS),
            trial.last().number(),
            report.solveCommand(summary, trial),
            population.best(),
            population.worst(),
            NumberFormats.exact(population.mean()),
            NumberFormats.exact(population.deviation()),
            trial.best().map(PlacementText::columns).orElse(""));
      }
    }
  }

  static void writeSummary(Report report, Writer out) throws IOException {
    CSVPrinter csv = printer(SUMMARY_HEADER, out);
    for (Summary summary : report.summaries()) {
      PopulationStatistics fitness = summary.fitness();
      csv.printRecord(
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
          NumberFormats.fixed(summary.meanSeconds(), SECONDS_DECIMALS));
    }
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
