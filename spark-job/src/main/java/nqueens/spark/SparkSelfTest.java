package nqueens.spark;

import java.util.ArrayList;
import java.util.List;
import nqueens.count.Heap;
import nqueens.count.SelfTest;
import nqueens.count.SlotResult;
import org.apache.spark.api.java.JavaRDD;

/** Runs a self-test on every task slot at once. */
public final class SparkSelfTest {
  private SparkSelfTest() {}

  /**
   * Returns a result for each slot. A task that Spark had to try again, say because its JVM
   * crashed, adds a failed result under Spark's name for its host.
   */
  public static List<SlotResult> run(Session session, SelfTest test) {
    JavaRDD<Integer> slots = Slots.onePartitionEach(session);
    boolean local = session.context().isLocal();
    if (local) {
      Heap.here(slots.getNumPartitions(), Submission.localHeapOwner()).require(SelfTest.MEMORY);
    }
    try (TaskWatch watch = TaskWatch.start(session)) {
      List<SlotResult> results = new ArrayList<>();
      try {
        results.addAll(session.collect(slots.map(slot -> runInTask(test, local))));
      } catch (ClusterException failure) {
        throw new TaskFailures(report -> {}).explain(failure);
      }
      watch.catchUp();
      watch
          .newFailures()
          .forEach(lost -> results.add(new SlotResult(lost.host(), "", 0, 0, lost.reason())));
      return results;
    }
  }

  private static SlotResult runInTask(SelfTest test, boolean local) {
    if (!local) {
      CountFunction.executorHeap().require(SelfTest.MEMORY);
    }
    return test.runHere(Session.taskCancellation());
  }
}
