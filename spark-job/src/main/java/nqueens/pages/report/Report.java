package nqueens.pages.report;

import java.util.Arrays;
import java.util.stream.Collectors;
import nqueens.board.Placement;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Trial;
import org.jspecify.annotations.Nullable;

/**
 * A finished experiment, with what it takes to repeat it.
 *
 * @param results the trials
 * @param comparisons the rank tests of those results
 * @param command the command line that repeats it all
 * @param ranOn where the trials ran
 */
public record Report(Results results, Comparisons comparisons, String command, String ranOn) {
  static String solveCommand(RunSample sample, Trial trial) {
    String options = String.join(" ", sample.series().arguments());
    return "queens solve " + sample.size() + " " + options + " --seed " + trial.seed();
  }

  /** Returns the columns by row, from 1, as the program prints them. No placement has none. */
  static String columns(@Nullable Placement placement) {
    return Arrays.stream(placement == null ? new int[0] : placement.toArray())
        .mapToObj(column -> String.valueOf(column + 1))
        .collect(Collectors.joining(" "));
  }
}
