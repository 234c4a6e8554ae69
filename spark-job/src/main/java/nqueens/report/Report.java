package nqueens.report;

import java.util.List;
import java.util.Map;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;

/**
 * A finished experiment, with what it takes to repeat it.
 *
 * @param experiment what was run
 * @param summaries the results, by method and then by size
 * @param command the command line that repeats it all
 * @param solveOptions for each method's name, the options that make {@code solve} run it
 * @param ranOn where the trials ran
 */
public record Report(
    Experiment experiment,
    List<Summary> summaries,
    String command,
    Map<String, String> solveOptions,
    String ranOn) {

  String solveCommand(Summary summary, Trial trial) {
    return "queens solve %s %s --seed %s"
        .formatted(summary.size(), solveOptions.get(summary.method()), trial.seed());
  }

  List<Summary> ofMethod(String method) {
    return summaries.stream().filter(summary -> summary.method().equals(method)).toList();
  }

  List<Summary> ofSize(int size) {
    return summaries.stream().filter(summary -> summary.size() == size).toList();
  }

  List<String> methods() {
    return summaries.stream().map(Summary::method).distinct().toList();
  }
}
