package nqueens.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nqueens.experiment.Experiment;
import nqueens.experiment.Trial;

/** Runs an experiment's trials as Spark tasks. */
public final class SparkTrials {
  /** Enough to balance a large cluster; more would spend longer on scheduling than on trials. */
  private static final int MAX_TASKS = 1_000;

  private SparkTrials() {}

  /** Names the session's master, for the report. */
  public static String master(Session session) {
    return session.context().master();
  }

  /** Hands over each of the numbered trials once, on the calling thread, as its task ends. */
  public static void run(
      Session session, Experiment experiment, List<Integer> order, Consumer<Trial> receiver) {
    if (order.isEmpty()) {
      return;
    }
    int tasks = Math.min(order.size(), MAX_TASKS);
    // The tasks take the trials in turn, so that each task gets a like share of the costly trials.
    List<List<Integer>> shares = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      shares.add(
          Stream.iterate(task, at -> at < order.size(), at -> at + tasks).map(order::get).toList());
    }
    PlacedRdd.Computation<List<Integer>, Trial> runShare =
        (share, task) ->
            share.stream().map(trial -> experiment.run(trial, task::isInterrupted)).toList();
    session.run(
        PlacedRdd.anywhere(session, shares, runShare, Trial.class),
        (partition, trials) -> {
          trials.forEach(receiver);
          return true;
        });
  }
}
