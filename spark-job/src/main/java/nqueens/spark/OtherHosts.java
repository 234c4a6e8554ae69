package nqueens.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nqueens.support.Host;
import org.apache.spark.SparkEnv;

/** Finds for a recount some executors on other machines than those that counted first. */
final class OtherHosts {
  /** Spark indexes a task under each of its preferred locations, so it gets only a few. */
  private static final int MAX_LOCATIONS = 4;

  /** An executor: its machine as records name it, and its location as Spark names it. */
  private record Executor(String host, String location) {}

  private final List<Executor> executors;
  private int next;

  private OtherHosts(List<Executor> executors) {
    this.executors = executors;
  }

  /** Knows no executor, and so prefers none. */
  static OtherHosts none() {
    return new OtherHosts(List.of());
  }

  /** Asks the executors for their machines' names, as Spark may know those by their addresses. */
  static OtherHosts ask(Session session) {
    List<String> answers =
        session.collect(Slots.onePartitionEach(session).map(slot -> describeThisExecutor()));
    return new OtherHosts(
        answers.stream()
            .distinct()
            .map(answer -> answer.split(" ", 2))
            .map(words -> new Executor(words[1], words[0]))
            .toList());
  }

  /** Returns a few locations on none of these hosts, and other ones at the next call. */
  List<String> avoiding(Set<String> hosts) {
    List<String> locations = new ArrayList<>();
    for (int tried = 0; tried < executors.size() && locations.size() < MAX_LOCATIONS; tried++) {
      next = (next + 1) % executors.size();
      if (!hosts.contains(executors.get(next).host())) {
        locations.add(executors.get(next).location());
      }
    }
    return locations;
  }

  private static String describeThisExecutor() {
    SparkEnv spark = SparkEnv.get();
    String address = spark.blockManager().blockManagerId().host();
    return "executor_" + address + "_" + spark.executorId() + " " + Host.NAME;
  }
}
