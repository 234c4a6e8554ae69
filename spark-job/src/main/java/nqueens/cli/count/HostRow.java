package nqueens.cli.count;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nqueens.DistrustedHost;
import nqueens.HostStatus;
import nqueens.support.NumberFormats;

/**
 * A host on the status page, over both plans.
 *
 * @param speed its speed over that of all hosts together
 * @param distrust why it is distrusted, or empty
 */
record HostRow(
    String host, double coreSeconds, double speed, String kernel, String last, String distrust) {
  /** A host below this share of the usual speed is marked. */
  private static final double SLOW = 0.5;

  /** Returns those that need attention first, and then those that have counted the most. */
  static List<HostRow> of(List<StatusAnswer> plans) {
    Map<String, List<HostStatus>> byName = new TreeMap<>();
    Map<String, String> distrust = new TreeMap<>();
    // Distrust holds in both plans, and may be of a host that has no record.
    for (DistrustedHost host : plans.get(0).campaign().status().coverage().distrusted()) {
      distrust.put(host.host(), String.join(" and ", host.reasons()));
      byName.put(host.host(), new ArrayList<>());
    }
    List<HostStatus> all =
        plans.stream().flatMap(plan -> plan.campaign().hosts().stream()).toList();
    all.forEach(host -> byName.computeIfAbsent(host.host(), unused -> new ArrayList<>()).add(host));

    double usual = speed(all);
    List<HostRow> rows = new ArrayList<>();
    byName.forEach(
        (name, own) -> {
          List<String> kernels =
              own.stream().flatMap(host -> host.kernels().stream()).distinct().sorted().toList();
          Optional<Instant> last =
              own.stream()
                  .flatMap(host -> host.lastRecord().stream())
                  .max(Comparator.naturalOrder());
          rows.add(
              new HostRow(
                  name,
                  seconds(own),
                  speed(own) / usual,
                  String.join("+", kernels),
                  last.map(plans.get(0)::fromNow).orElse("-"),
                  distrust.getOrDefault(name, "")));
        });
    rows.sort(
        Comparator.comparing((HostRow row) -> row.distrust.isEmpty())
            .thenComparing(row -> !row.isSlow())
            .thenComparing(row -> -row.coreSeconds));
    return rows;
  }

  private static double seconds(List<HostStatus> hosts) {
    return hosts.stream().mapToDouble(HostStatus::coreSeconds).sum();
  }

  private static double speed(List<HostStatus> hosts) {
    return hosts.stream()
            .filter(host -> host.coreSeconds() > 0)
            .mapToDouble(host -> host.speed() * host.coreSeconds())
            .sum()
        / seconds(hosts);
  }

  boolean isSlow() {
    return speed < SLOW;
  }

  String coreHours() {
    return NumberFormats.rough(coreSeconds / 3600);
  }

  String speedText() {
    return NumberFormats.fixed(speed, 2);
  }
}
