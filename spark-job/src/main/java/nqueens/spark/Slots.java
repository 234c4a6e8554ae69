package nqueens.spark;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** The task slots that a session's executors have. */
final class Slots {
  /** Executors that start together register within about this long of each other. */
  private static final Duration QUIET = Duration.ofSeconds(5);

  private static final int POLL_MILLIS = 100;

  private Slots() {}

  /**
   * Waits for an executor, and then until there are enough, or none has come for some time. Returns
   * the number of slots.
   */
  static int await(Session session, BooleanSupplier enough, Duration patience) {
    JavaSparkContext context = session.context();
    if (context.isLocal()) {
      return now(session);
    }
    // A job makes a cluster that grants executors on demand grant one, and says if none comes.
    session.collect(context.parallelize(List.of(0), 1));
    int slots = now(session);
    for (int quiet = 0;
        quiet < patience.toMillis() && !enough.getAsBoolean();
        quiet += POLL_MILLIS) {
      int now = now(session);
      quiet = now == slots ? quiet : 0;
      slots = now;
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
    return Math.max(1, slots);
  }

  /** Returns one partition for each slot. All start at once, so each gets a slot of its own. */
  static JavaRDD<Integer> onePartitionEach(Session session) {
    int slots = await(session, () -> false, QUIET);
    return session.context().parallelize(IntStream.range(0, slots).boxed().toList(), slots);
  }

  /** Returns the slots of the executors that are registered now. */
  static int now(Session session) {
    session.requireRunning();
    SparkContext context = session.context().sc();
    return context.maxNumConcurrentTasks(context.resourceProfileManager().defaultResourceProfile());
  }

  /** Returns how many tasks run at once on some cores. Spark 4.3 lets a task take half a core. */
  static int onCores(int cores, SparkConf conf) {
    BigDecimal perTask = new BigDecimal(conf.get("spark.task.cpus", "1").strip());
    return Math.max(1, BigDecimal.valueOf(cores).divideToIntegralValue(perTask).intValue());
  }
}
