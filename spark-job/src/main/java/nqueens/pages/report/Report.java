package nqueens.pages.report;

import java.util.List;
import java.util.Map;
import nqueens.experiment.Experiment;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;

/**
 * A finished experiment, with what it takes to repeat it.
 *
 * @param experiment what was run
 * @param summaries the results, by method and then by size
 * @param command the command line that repeats it all
 * @param solveOptions for each method's name, the options that make {@code solve} run it. A variant
 *     is under its label, such as {@code ga population=50}.
 * @param ranOn where the trials ran
 */
public record Report(
    Experiment experiment,
    List<Summary> summaries,
    String command,
    Map<String, String> solveOptions,
    String ranOn) {

  String solveCommand(RunSample sample, Trial trial) {
    return "queens solve %s %s --seed %s"
        .formatted(sample.size(), solveOptions.get(sample.label()), trial.seed());
  }

  Results results() {
    return Results.of(experiment, summaries);
  }
}
