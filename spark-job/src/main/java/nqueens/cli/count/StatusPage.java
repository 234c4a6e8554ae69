package nqueens.cli.count;

import static java.util.Map.entry;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.ShardStatus;
import nqueens.TotalCheck;
import nqueens.count.Shard;
import nqueens.operation.Survey;
import nqueens.pages.PageParts;
import nqueens.plan.Question;
import nqueens.support.HumanUnits;
import nqueens.support.Labels;
import nqueens.support.NumberFormats;

/** {@code status --output}: one page that needs no other file, and runs no script. */
final class StatusPage {
  private static final int COMMANDS_SHOWN = 3;
  private static final int HISTORY_STEPS = 200;
  private static final int MAP_STRETCHES = 160;

  private record Fact(String name, String value) {}

  private record ShardMark(String state, boolean wanted, long percent, String text) {}

  /** One plan of the count. Its kind is {@code first} or {@code second}. */
  private record Part(String kind, Survey survey, StatusAnswer answer) {
    static Part of(Survey survey, Campaign campaign, Instant now) {
      return new Part(
          survey.plan().isDoubleCheck() ? "second" : "first",
          survey,
          new StatusAnswer(campaign, now));
    }

    Campaign campaign() {
      return answer.campaign();
    }
  }

  private final List<Part> parts = new ArrayList<>();
  private final Instant now;
  private final Optional<Duration> reload;

  /** Shows a survey with its campaign, and the other plan if that is stored. */
  StatusPage(Survey survey, Campaign campaign, Instant now, Optional<Duration> reload) {
    this.now = now;
    this.reload = reload;
    parts.add(Part.of(survey, campaign, now));
    survey.other().ifPresent(other -> parts.add(Part.of(other, other.campaign(), now)));
  }

  void writeTo(OutputStream out) throws IOException {
    CountResult status = parts.get(0).campaign().status();
    List<ProgressChart.Series> series =
        parts.stream()
            .map(
                part ->
                    new ProgressChart.Series(
                        part.kind(),
                        part.survey().history(HISTORY_STEPS),
                        part.campaign().expectedEnd()))
            .toList();
    // The template escapes every value.
    Map<String, Object> model =
        Map.ofEntries(
            entry("title", title(status)),
            entry("now", ProgressChart.minute(now)),
            entry("reload", reload.map(pause -> Math.max(1, pause.toSeconds()))),
            entry("alerts", alerts()),
            entry("plans", parts.stream().map(StatusPage::plan).toList()),
            entry("chart", ProgressChart.of(series, now)),
            entry(
                "needsRun", parts.stream().anyMatch(part -> !part.campaign().toSubmit().isEmpty())),
            entry("hasChecks", !status.checks().isEmpty()),
            entry("checks", status.checks()),
            entry("hosts", HostRow.of(parts.stream().map(Part::answer).toList())));
    new PageParts(StatusPage.class).fill("status.mustache", model, out);
  }

  private static String title(CountResult status) {
    String name =
        status.board().isPlain() && status.coverage().question() == Question.TOTAL
            ? "Q(" + status.board().size() + ")"
            : CountAnswer.subject(status.coverage());
    if (status.isContradicted()) {
      return name + ": a check has failed";
    }
    return status
        .count()
        .filter(any -> status.isComplete())
        .map(count -> name + " = " + count)
        .orElse(name + ": " + NumberFormats.percent(status.coverage().workDone()) + " done");
  }

  private List<String> alerts() {
    Campaign campaign = parts.get(0).campaign();
    List<String> alerts = new ArrayList<>();
    for (TotalCheck check : campaign.status().checks()) {
      if (!check.passed()) {
        alerts.add(CountAnswer.line(check, "DIFFERS ".length()));
      }
    }
    for (Part part : parts) {
      part.campaign().status().coverage().distrusted().stream()
          .filter(host -> host.unitsWaiting() > 0)
          .forEach(
              host -> alerts.add("In the " + part.kind() + " plan, " + CountAnswer.describe(host)));
    }
    if (!campaign.uninformedFolders().isEmpty()) {
      alerts.add(
          "Run 'queens audit --repair' on all the folders before you resume any, as some do not know of all distrust");
    }
    List<String> damage = campaign.status().coverage().damage();
    if (!damage.isEmpty()) {
      alerts.add("Damage in " + HumanUnits.counted(damage.size(), "file") + ": " + damage.get(0));
    }
    return alerts;
  }

  private static Map<String, Object> plan(Part part) {
    Campaign campaign = part.campaign();
    Set<Shard> wanted = Set.copyOf(campaign.toSubmit());
    return Map.ofEntries(
        entry("kind", part.kind()),
        entry("percent", NumberFormats.percent(campaign.status().coverage().workDone())),
        entry("outlook", outlook(part.answer())),
        entry("facts", facts(campaign)),
        entry("toSubmit", part.answer().toSubmit()),
        entry(
            "commands",
            campaign.toSubmit().stream()
                .limit(COMMANDS_SHOWN)
                .map(shard -> command(part, shard))
                .toList()),
        entry("unnamed", campaign.shards().isEmpty() && !campaign.status().coverage().isComplete()),
        entry("hasMore", wanted.size() > COMMANDS_SHOWN),
        entry("map", PlanMap.of(part.survey().map(MAP_STRETCHES))),
        entry("shardStates", campaign.shards().size() > 1 ? part.answer().shardStates() : ""),
        entry(
            "shards", part.answer().shards().stream().map(shard -> mark(shard, wanted)).toList()));
  }

  private static String outlook(StatusAnswer answer) {
    Campaign campaign = answer.campaign();
    if (campaign.status().coverage().isComplete()) {
      return "Every unit is there.";
    }
    return campaign
        .expectedEnd()
        .map(
            end ->
                "Expected to end %s, on %s."
                    .formatted(answer.fromNow(end), ProgressChart.minute(end)))
        .orElse(
            campaign.isRunning()
                ? "It runs, but has stored no record yet."
                : "Nothing is running.");
  }

  private static List<Fact> facts(Campaign campaign) {
    Coverage coverage = campaign.status().coverage();
    return List.of(
        new Fact("units done", NumberFormats.grouped(coverage.unitsDone())),
        new Fact("units in all", NumberFormats.grouped(coverage.unitsTotal())),
        new Fact("units audited", NumberFormats.grouped(coverage.unitsConfirmed())),
        new Fact("core-hours spent", NumberFormats.rough(coverage.coreSecondsSpent() / 3600)),
        new Fact("core-hours left", NumberFormats.rough(coverage.coreSecondsLeft() / 3600)),
        new Fact("cores at work", NumberFormats.rough(campaign.rate().orElse(0))));
  }

  private static String command(Part part, Shard shard) {
    return "queens count %s%s%s --checkpoint FOLDER"
        .formatted(
            EngineOptions.wordsFor(part.survey().plan()),
            part.campaign().status().includesUnique() ? " --unique" : "",
            shard.equals(Shard.WHOLE) ? "" : " --shard " + shard);
  }

  private static ShardMark mark(ShardStatus part, Set<Shard> wanted) {
    String state = Labels.of(part.state());
    return new ShardMark(
        state,
        wanted.contains(part.shard()),
        100 * part.unitsDone() / part.unitsTotal(),
        part.shard()
            + " is "
            + state
            + ": "
            + HumanUnits.units(part.unitsDone(), part.unitsTotal()));
  }
}
