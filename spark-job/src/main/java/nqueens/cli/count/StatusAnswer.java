package nqueens.cli.count;

import static nqueens.cli.count.CountAnswer.stamp;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.HostStatus;
import nqueens.ShardStatus;
import nqueens.cli.console.Json;
import nqueens.cli.console.TextTable;
import nqueens.count.Fault;
import nqueens.count.Range;
import nqueens.count.Shard;
import nqueens.support.HumanUnits;
import nqueens.support.Labels;
import nqueens.support.NumberFormats;

/** A stored count as {@code status} prints it. */
record StatusAnswer(Campaign campaign, Instant now) {
  private static final double HOUR = 3600;
  private static final int LABEL_WIDTH = 10;

  Json json() {
    Coverage coverage = campaign.status().coverage();
    return CountAnswer.json(campaign.status())
        .put("workDone", coverage.workDone())
        .put("coreHoursSpent", coverage.coreSecondsSpent() / HOUR)
        .put("coreHoursLeft", coverage.coreSecondsLeft() / HOUR)
        .put("gaps", coverage.gaps())
        .put("firstGaps", coverage.firstGaps())
        .put("damagedFiles", coverage.damage().size())
        .put("unitsConfirmed", coverage.unitsConfirmed())
        .put("faults", campaign.faults().stream().map(CountAnswer::json).toList())
        .put("otherPlan", campaign.otherPlan().map(StatusAnswer::json))
        .put("lastRecord", stamp(campaign.lastRecord()))
        .put("running", campaign.isRunning())
        .put("rate", campaign.rate().orElse(Double.NaN))
        .put("expectedEnd", stamp(campaign.expectedEnd()))
        .put(
            "hosts",
            campaign.hosts().stream().map(host -> json(host).put("speed", host.speed())).toList())
        .put("shards", campaign.shards().stream().map(StatusAnswer::json).toList())
        .put("toSubmit", campaign.toSubmit().stream().map(Shard::toString).toList());
  }

  private static Json json(Coverage plan) {
    return new Json()
        .put("workDone", plan.workDone())
        .put("unitsDone", plan.unitsDone())
        .put("unitsTotal", plan.unitsTotal())
        .put("unitsConfirmed", plan.unitsConfirmed())
        .put("distrusted", plan.distrusted());
  }

  static Json json(HostStatus host) {
    return new Json()
        .put("host", host.host())
        .put("records", host.records())
        .put("coreHours", host.coreSeconds() / HOUR)
        .put("kernel", String.join("+", host.kernels()))
        .put("lastRecord", stamp(host.lastRecord()));
  }

  private static Json json(ShardStatus part) {
    return new Json()
        .put("shard", part.shard().toString())
        .put("state", Labels.of(part.state()))
        .put("unitsDone", part.unitsDone())
        .put("unitsTotal", part.unitsTotal())
        .put("coreHoursLeft", part.coreSecondsLeft() / HOUR)
        .put("lastRecord", stamp(part.lastRecord()));
  }

  List<String> summary() {
    CountResult status = campaign.status();
    Coverage coverage = status.coverage();
    List<String> lines = new ArrayList<>();
    lines.add("board     " + CountAnswer.subject(coverage));
    lines.add("engine    " + status.engine() + ", kernel " + CountAnswer.kernel(status));
    lines.add(
        "plan      "
            + (status.isDoubleCheck() ? "the second, of version " : "version ")
            + status.planVersion());
    lines.add("progress  " + progress(coverage));
    lines.add("spent     " + HumanUnits.coreTime(coverage.coreSecondsSpent()));
    campaign.lastRecord().ifPresent(last -> lines.add("last      record " + when(last)));
    if (!coverage.isComplete()) {
      lines.add("left      about " + HumanUnits.coreTime(coverage.coreSecondsLeft()));
      lines.add("gaps      " + CountAnswer.gaps(coverage));
      lines.addAll(activity());
    }
    String other = status.isDoubleCheck() ? "first     plan: " : "second    plan: ";
    campaign.otherPlan().ifPresent(plan -> lines.add(other + progress(plan)));
    lines.addAll(faults());
    lines.addAll(distrust(coverage));
    if (!status.isContradicted()) {
      lines.add(
          status
              .count()
              .map(all -> "count     " + all)
              .orElse("so far    " + status.partialCount() + ", which is not the total"));
    }
    List<String> table =
        status.table().isPresent() ? CountAnswer.plain(status).lines().toList() : List.of();
    for (int row = 0; row < table.size(); row++) {
      lines.add("row %-5s %s".formatted(row + 1, table.get(row)));
    }
    status.unique().ifPresent(unique -> lines.add("unique    " + unique));
    CountAnswer.unchangedByTurns(status).ifPresent(turns -> lines.add("symmetric " + turns));
    status.checks().forEach(check -> lines.add(CountAnswer.line(check, LABEL_WIDTH)));
    return lines;
  }

  private static String progress(Coverage coverage) {
    return NumberFormats.percent(coverage.workDone())
        + " of the work, "
        + CountAnswer.units(coverage);
  }

  private List<String> distrust(Coverage coverage) {
    List<String> lines = new ArrayList<>();
    coverage.distrusted().forEach(host -> lines.add(CountAnswer.line(host, LABEL_WIDTH)));
    campaign.otherPlan().stream()
        .flatMap(plan -> plan.distrusted().stream())
        .filter(host -> host.unitsWaiting() > 0)
        .forEach(host -> lines.add(CountAnswer.line(host, LABEL_WIDTH) + " in the other plan"));
    if (!campaign.uninformedFolders().isEmpty()) {
      lines.add(
          "to do     run 'queens audit --repair' on all these folders, as a count in %s alone would not know"
              .formatted(campaign.uninformedFolders().get(0)));
    }
    return lines;
  }

  private List<String> faults() {
    Map<String, List<Fault>> byHost =
        campaign.faults().stream()
            .collect(Collectors.groupingBy(Fault::host, TreeMap::new, Collectors.toList()));
    List<String> lines = new ArrayList<>();
    byHost.forEach(
        (host, faults) ->
            lines.add(
                "FAULT     host %s failed %s, the last %s"
                    .formatted(
                        host,
                        HumanUnits.counted(faults.size(), "self-check"),
                        fromNow(faults.get(faults.size() - 1).time()))));
    return lines;
  }

  private List<String> activity() {
    List<String> lines = new ArrayList<>();
    if (campaign.shards().size() > 1) {
      lines.add("shards    " + shardStates());
    }
    if (!campaign.isRunning() && !campaign.shards().isEmpty()) {
      lines.add("rate      none: nothing is running");
    }
    campaign
        .rate()
        .ifPresent(
            rate -> lines.add("rate      " + NumberFormats.rough(rate) + " core-hours an hour"));
    campaign.expectedEnd().ifPresent(end -> lines.add("end       expected " + when(end)));
    return lines;
  }

  /** Returns the shards, but for those that were never run and that others stand in for. */
  List<ShardStatus> shards() {
    Set<Shard> wanted = Set.copyOf(campaign.toSubmit());
    return campaign.shards().stream()
        .filter(part -> part.state() != ShardStatus.State.ABSENT || wanted.contains(part.shard()))
        .toList();
  }

  /** Returns, for example, {@code 2 done, 1 running}. */
  String shardStates() {
    Map<ShardStatus.State, Long> states = new EnumMap<>(ShardStatus.State.class);
    shards().forEach(part -> states.merge(part.state(), 1L, Long::sum));
    return states.entrySet().stream()
        .map(state -> state.getValue() + " " + Labels.of(state.getKey()))
        .collect(Collectors.joining(", "));
  }

  List<String> byHost() {
    TextTable table =
        new TextTable("host", "records", "core-hours", "speed", "kernel", "last record");
    for (HostStatus host : campaign.hosts()) {
      table.add(
          host.host(),
          NumberFormats.grouped(host.records()),
          NumberFormats.rough(host.coreSeconds() / HOUR),
          NumberFormats.fixed(host.speed(), 2),
          String.join("+", host.kernels()),
          host.lastRecord().map(this::fromNow).orElse("-"));
    }
    return table.lines();
  }

  List<String> byShard() {
    if (campaign.shards().isEmpty()) {
      return List.of(
          "No shard is recorded. A folder in format 1 names its shard once it is resumed.");
    }
    TextTable table = new TextTable("shard", "state", "done", "core-hours left", "last record");
    for (ShardStatus part : shards()) {
      table.add(
          part.shard().toString(),
          Labels.of(part.state()),
          HumanUnits.units(part.unitsDone(), part.unitsTotal()),
          NumberFormats.rough(part.coreSecondsLeft() / HOUR),
          part.lastRecord().map(this::fromNow).orElse("-"));
    }
    return table.lines();
  }

  /**
   * Returns, for example, {@code 2,5-9 of 12; 3/12:1,4 of 4}, or nothing if no shard needs a run.
   */
  Optional<String> toSubmit() {
    // All shards within one shard are of one split, so that shard names it.
    Map<Shard, List<Shard>> splits =
        campaign.toSubmit().stream()
            .collect(Collectors.groupingBy(Shard::parent, TreeMap::new, Collectors.toList()));
    return splits.values().stream()
        .map(StatusAnswer::toSubmit)
        .reduce((all, next) -> all + "; " + next);
  }

  private static String toSubmit(List<Shard> ofOneSplit) {
    BitSet indices = new BitSet();
    ofOneSplit.forEach(shard -> indices.set(shard.index()));
    Shard any = ofOneSplit.get(0);
    return (any.outer() == null ? "" : any.outer() + ":") + ranges(indices) + " of " + any.parts();
  }

  /** Returns, for example, {@code 2,5-9}, as Slurm takes it for an array. */
  private static String ranges(BitSet indices) {
    return Range.runsOf(indices)
        .map(run -> run.from() + (run.to() - run.from() > 1 ? "-" + (run.to() - 1) : ""))
        .collect(Collectors.joining(","));
  }

  private String when(Instant time) {
    return fromNow(time) + ", at " + stamp(time);
  }

  String fromNow(Instant time) {
    long seconds = Duration.between(now, time).plusMillis(500).toSeconds();
    String length = HumanUnits.duration((double) Math.abs(seconds));
    return seconds > 0 ? "in " + length : length + " ago";
  }
}
