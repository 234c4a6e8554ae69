package nqueens.spark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import nqueens.search.Budget;
import nqueens.search.Deadline;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.BlockManagerId;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** Spreads islands over the executors. Left alone, Spark gives them all to the first to arrive. */
final class IslandPlacement {
  private static final Budget WAIT_FOR_NEXT = Budget.UNLIMITED.withTime(Duration.ofSeconds(3));
  private static final Duration POLL = Duration.ofMillis(50);

  private IslandPlacement() {}

  /** Waits for one executor, then for one for each island, as long as new ones keep arriving. */
  static void awaitExecutors(Session session, int islands) {
    if (session.context().isLocal()) {
      return;
    }
    // Under dynamic allocation no executor comes until there is a task for it.
    session.collect(session.context().parallelize(List.of(0), 1));
    int seen = session.executors();
    Deadline quiet = WAIT_FOR_NEXT.start();
    while (seen < islands && !quiet.hasPassed()) {
      session.cancellation().check();
      LockSupport.parkNanos(POLL.toNanos());
      if (session.executors() > seen) {
        seen = session.executors();
        quiet = WAIT_FOR_NEXT.start();
      }
    }
  }

  /** Returns the islands' numbers, one a partition, which prefer the executors in turn. */
  static JavaRDD<Integer> assign(Session session, int islands) {
    List<String> executors = executorLocations(session);
    List<Tuple2<Integer, Seq<String>>> placed = new ArrayList<>();
    for (int island = 0; island < islands; island++) {
      List<String> preferred =
          executors.isEmpty() ? List.of() : List.of(executors.get(island % executors.size()));
      placed.add(new Tuple2<>(island, CollectionConverters.asScala(preferred).toList()));
    }
    ClassTag<Integer> tag = ClassTag.apply(Integer.class);
    return session
        .context()
        .sc()
        .makeRDD(CollectionConverters.asScala(placed).toList(), tag)
        .toJavaRDD();
  }

  /** Called in a task, names the executor that runs it. */
  static String here() {
    BlockManagerId self = SparkEnv.get().blockManager().blockManagerId();
    return self.isDriver() ? "the driver" : "executor " + self.executorId() + " at " + self.host();
  }

  /** The status tracker knows hosts but not executors, of which a host may have several. */
  private static List<String> executorLocations(Session session) {
    return CollectionConverters.asJava(
            session.context().env().blockManager().master().getMemoryStatus())
        .keySet()
        .stream()
        .filter(manager -> !manager.isDriver())
        .map(manager -> "executor_" + manager.host() + "_" + manager.executorId())
        .sorted()
        .toList();
  }
}
