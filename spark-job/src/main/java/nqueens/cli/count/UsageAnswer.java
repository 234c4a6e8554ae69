package nqueens.cli.count;

import nqueens.cli.console.Json;
import nqueens.cli.console.Terminal;
import nqueens.cli.console.TextTable;
import nqueens.spark.ClusterUsage;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/** How a count used a cluster, as {@code count} prints it. */
final class UsageAnswer {
  private UsageAnswer() {}

  static Json json(ClusterUsage usage) {
    return new Json()
        .put("hosts", usage.hosts().stream().map(UsageAnswer::json).toList())
        .put("retries", usage.retries())
        .put("countingShare", usage.countingShare());
  }

  private static Json json(ClusterUsage.HostUsage host) {
    return new Json()
        .put("host", host.host())
        .put("share", host.share())
        .put("speed", host.speed())
        .put("coreSeconds", host.coreSeconds());
  }

  static void note(Terminal terminal, ClusterUsage usage) {
    TextTable table = new TextTable("host", "share", "speed", "counted for");
    for (ClusterUsage.HostUsage host : usage.hosts()) {
      table.add(
          host.host(),
          percent(host.share()),
          NumberFormats.fixed(host.speed(), 2),
          HumanUnits.duration(host.coreSeconds()));
    }
    table.lines().forEach(terminal::note);
    terminal.note(
        "The cores spent %s of their time counting. Tasks retried: %s."
            .formatted(percent(usage.countingShare()), usage.retries()));
  }

  private static String percent(double share) {
    return NumberFormats.fixed(100 * share, 1) + "%";
  }
}
