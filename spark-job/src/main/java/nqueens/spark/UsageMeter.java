package nqueens.spark;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqueens.count.Blocks;
import nqueens.count.Report;
import nqueens.count.Tally;
import nqueens.count.Work;
import nqueens.plan.Target;

/** Adds up what each host counts, and the time for which the executors' slots are held. */
final class UsageMeter {
  private static final class Sums {
    private double predictedSeconds;
    private double seconds;
  }

  private final Map<Target, Blocks> plans = new EnumMap<>(Target.class);
  private final Map<String, Sums> hosts = new TreeMap<>();
  private double slotSeconds;
  private int mostSlots;

  UsageMeter(Work work) {
    work.parts().forEach(part -> plans.put(part.plan().id().target(), new Blocks(part.plan())));
  }

  void held(int slots, double seconds) {
    slotSeconds += slots * seconds;
    mostSlots = Math.max(mostSlots, slots);
  }

  void add(Report report) {
    Blocks blocks = requireNonNull(plans.get(report.target()));
    for (Tally tally : report.tallies()) {
      Sums sums = hosts.computeIfAbsent(report.host(), host -> new Sums());
      sums.predictedSeconds += blocks.cost(tally.block());
      // A coarse clock may give 0, which has no speed.
      sums.seconds += Math.max(1, tally.micros()) / 1e6;
    }
  }

  ClusterUsage usage(int retries) {
    double predicted = hosts.values().stream().mapToDouble(sums -> sums.predictedSeconds).sum();
    double seconds = hosts.values().stream().mapToDouble(sums -> sums.seconds).sum();
    List<ClusterUsage.HostUsage> rows = new ArrayList<>();
    hosts.forEach(
        (host, sums) ->
            rows.add(
                new ClusterUsage.HostUsage(
                    host,
                    sums.predictedSeconds / predicted,
                    sums.predictedSeconds / sums.seconds,
                    sums.seconds)));
    // Slots are sampled, so a very short run may seem to have had too few.
    double share = seconds == 0 ? 0 : seconds / Math.max(seconds, slotSeconds);
    return new ClusterUsage(List.copyOf(rows), mostSlots, retries, share);
  }
}
