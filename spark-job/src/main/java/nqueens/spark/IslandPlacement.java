package nqueens.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import nqueens.genetic.Island;
import nqueens.spark.SparkArchipelago.IslandGroup;
import nqueens.support.HumanUnits;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.BlockManagerId;

/** Spreads islands over the executors. Left alone, Spark gives them all to the first to arrive. */
final class IslandPlacement {
  private IslandPlacement() {}

  /** Cuts the islands into a run of neighbours for each slot, as a task costs milliseconds. */
  static List<IslandGroup> group(Session session, List<Island> islands) {
    int slots = Math.max(1, Slots.now(session));
    // Such a cluster grows only while tasks wait.
    boolean grows =
        session.context().sc().conf().getBoolean("spark.dynamicAllocation.enabled", false);
    int groups = Math.min(islands.size(), grows ? 2 * slots : slots);
    IntUnaryOperator first = group -> (int) ((long) group * islands.size() / groups);
    return IntStream.range(0, groups)
        .mapToObj(group -> islands.subList(first.applyAsInt(group), first.applyAsInt(group + 1)))
        .map(neighbours -> new IslandGroup(List.copyOf(neighbours)))
        .toList();
  }

  /** Returns the islands, a group to a partition. The partitions prefer the executors in turn. */
  static JavaRDD<Island> assign(Session session, List<Broadcast<IslandGroup>> groups) {
    List<String> executors = executorLocations(session);
    List<List<String>> locations = new ArrayList<>();
    for (int group = 0; group < groups.size(); group++) {
      locations.add(
          executors.isEmpty() ? List.of() : List.of(executors.get(group % executors.size())));
    }
    PlacedRdd.Computation<Broadcast<IslandGroup>, Island> unpack =
        (group, task) -> group.value().islands();
    return new PlacedRdd<>(session.context().sc(), groups, locations, unpack, Island.class)
        .toJavaRDD();
  }

  /** Called in a task, names the executor that runs it. */
  static String here() {
    BlockManagerId self = SparkEnv.get().blockManager().blockManagerId();
    return self.isDriver() ? "the driver" : "executor " + self.executorId() + " at " + self.host();
  }

  /** Says in one line where islands are, given what {@link #here} returned for each. */
  static String describe(List<String> places) {
    List<String> executors = places.stream().distinct().toList();
    long hosts = executors.stream().map(name -> name.replaceFirst(".* at ", "")).distinct().count();
    String where =
        executors.size() == 1
            ? executors.get(0)
            : executors.size() + " executors at " + HumanUnits.counted(hosts, "host");
    return "Islands: " + places.size() + " on " + where + ".";
  }

  /** The status tracker knows hosts but not executors, of which a host may have several. */
  private static List<String> executorLocations(Session session) {
    return ScalaBridge.toJava(
            session.context().env().blockManager().master().getMemoryStatus().keysIterator())
        .stream()
        .filter(manager -> !manager.isDriver())
        .map(manager -> "executor_" + manager.host() + "_" + manager.executorId())
        .sorted()
        .toList();
  }
}
