package nqueens.solve;

import java.util.List;
import java.util.function.Consumer;
import nqueens.experiment.Experiment;
import nqueens.experiment.Trial;
import nqueens.search.Cancellation;
import nqueens.search.TaskPool;

/** Runs an experiment's trials on threads of this JVM. */
public final class ThreadedTrials {
  private ThreadedTrials() {}

  /** Hands over each of the numbered trials once, on the calling thread, as it ends. */
  public static void run(
      Experiment experiment,
      List<Integer> order,
      int threads,
      Cancellation cancellation,
      Consumer<Trial> receiver) {
    try (TaskPool<Trial> pool = new TaskPool<>(threads)) {
      for (int trial : order) {
        pool.submit(closed -> experiment.run(trial, closed));
      }
      pool.drain(cancellation, receiver);
    }
  }
}
