package nqueens.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqueens.support.NumberFormats.exact;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import nqueens.experiment.Cost;
import nqueens.experiment.RunSample;
import nqueens.experiment.Spread;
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

  static void writeRuns(Report report, OutputStream out) throws IOException {
    CSVPrinter csv = printer(RUNS_HEADER, out);
    for (RunSample sample : report.results().samples()) {
      for (Trial trial : sample.trials()) {
        PopulationStatistics population = trial.last().population();
        print(csv, sample.method(), sample.size(), trial.run(), trial.seed(), trial.bestFitness());
        print(csv, trial.solved(), trial.evaluations(), seconds(trial.seconds()));
        print(csv, trial.last().number(), Report.solveCommand(sample, trial));
        print(csv, population.best(), population.worst());
        print(csv, exact(population.mean()), exact(population.deviation()));
        print(csv, Report.columns(trial.best()), sample.series().variant());
        csv.println();
      }
    }
    csv.flush();
  }

  static void writeSummary(Report report, OutputStream out) throws IOException {
    CSVPrinter csv = printer(SUMMARY_HEADER, out);
    for (RunSample sample : report.results().samples()) {
      PopulationStatistics fitness = sample.fitness();
      Spread evaluations = sample.spread(Cost.EVALUATIONS);
      Spread steps = sample.spread(Cost.STEPS);
      Spread seconds = sample.spread(Cost.SECONDS);
      print(csv, sample.method(), sample.size(), sample.runs(), sample.optimum());
      print(csv, fitness.best(), fitness.worst());
      print(csv, exact(fitness.mean()), exact(fitness.deviation()));
      print(csv, sample.solved(), exact(evaluations.mean()), seconds(seconds.mean()));
      print(csv, sample.series().variant());
      printSpread(csv, evaluations, NumberFormats::exact);
      print(csv, exact(steps.mean()));
      printSpread(csv, steps, NumberFormats::exact);
      printSpread(csv, seconds, CsvFiles::seconds);
      csv.println();
    }
    csv.flush();
  }

  private static void printSpread(CSVPrinter csv, Spread spread, DoubleFunction<String> format)
      throws IOException {
    DoubleStream figures =
        DoubleStream.of(spread.median(), spread.q1(), spread.q3(), spread.deviation());
    print(csv, figures.mapToObj(format).toArray());
  }

  private static void print(CSVPrinter csv, Object... fields) throws IOException {
    for (Object field : fields) {
      csv.print(field);
    }
  }

  private static String seconds(double value) {
    return NumberFormats.fixed(value, SECONDS_DECIMALS, "");
  }

  private static CSVPrinter printer(String header, OutputStream out) throws IOException {
    return CSVFormat.DEFAULT
        .builder()
        .setHeader(header.split(",", -1))
        .setRecordSeparator('\n')
        .get()
        .print(new OutputStreamWriter(out, UTF_8));
  }
}
