package nqueens.estimate;

import static org.apache.commons.statistics.descriptive.Statistic.MEAN;
import static org.apache.commons.statistics.descriptive.Statistic.VARIANCE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.DoubleStatistics;

/**
 * The ratios of real to predicted time of some tasks, and their mean with its interval.
 *
 * <p>A deadline falls more often in a slow task than in a quick one, so leaving out the tasks that
 * it cut would make the mean too low. Each counts as the mean of the finished tasks that were
 * slower than it had been so far, as in the Kaplan-Meier estimate.
 */
final class TimeRatios {
  /** With fewer finished tasks there is no interval. */
  static final int MIN_TASKS = 8;

  /** With more cut tasks than this for each finished one, the finished are not typical. */
  private static final double MAX_CUT_SHARE = 0.25;

  /** The upper end allows for one task, not drawn, that is this many times as slow as the mean. */
  private static final double UNSEEN_SLOWDOWN = 4;

  private final List<Double> finished = new ArrayList<>();
  private final List<Double> cut = new ArrayList<>();

  /** Adds a task. One that was cut has the time that it had taken over all of its prediction. */
  void add(double ratio, boolean ended) {
    (ended ? finished : cut).add(ratio);
  }

  int finished() {
    return finished.size();
  }

  /** Returns the mean, or 0 of no tasks. */
  double mean() {
    return finished.isEmpty() && cut.isEmpty() ? 0 : completed().getAsDouble(MEAN);
  }

  /**
   * Returns Student's interval on a logarithmic scale. A small sample often misses a rare kind of
   * task, and then has too little spread. So each end is widened as by one more task: the lower by
   * one that takes no time, and the upper by a slow one. That fades as the sample grows.
   */
  Optional<Interval> interval() {
    if (finished() < MIN_TASKS || cut.size() > MAX_CUT_SHARE * finished()) {
      return Optional.empty();
    }
    DoubleStatistics ratios = completed();
    double mean = ratios.getAsDouble(MEAN);
    return Optional.of(
        new Interval(
            widened(ratios, 0).low(), mean, widened(ratios, UNSEEN_SLOWDOWN * mean).high()));
  }

  private Interval widened(DoubleStatistics ratios, double unseen) {
    double squares =
        ratios.getAsDouble(VARIANCE) * (ratios.getCount() - 1.0)
            + Math.pow(unseen - ratios.getAsDouble(MEAN), 2);
    // A cut task's value is mostly a guess, so it does not add to the sample's size.
    double degreesOfFreedom = finished() - 1.0;
    return Interval.around(
        ratios.getAsDouble(MEAN), squares / degreesOfFreedom / finished(), degreesOfFreedom);
  }

  private DoubleStatistics completed() {
    DoubleStatistics ratios = DoubleStatistics.of(MEAN, VARIANCE);
    Stream.concat(finished.stream(), cut.stream().map(this::likelyEnd)).forEach(ratios::accept);
    return ratios;
  }

  private double likelyEnd(double ratioSoFar) {
    return finished.stream()
        .mapToDouble(Double::doubleValue)
        .filter(ratio -> ratio > ratioSoFar)
        .average()
        // No finished task was as slow. On average a deadline falls half way through a task.
        .orElse(2 * ratioSoFar);
  }
}
