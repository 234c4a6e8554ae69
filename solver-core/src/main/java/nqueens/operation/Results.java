package nqueens.operation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.DistrustedHost;
import nqueens.TotalCheck;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Offence;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Range;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.count.UnitNames;
import nqueens.count.Work;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/** Makes, of a snapshot, the results that the library returns. */
final class Results {
  private static final int GAPS_NAMED = 8;

  private Results() {}

  /**
   * {@code checked} has every plan that checks the total. Those of the turns are shown if {@code
   * unique}.
   */
  static CountResult count(
      Snapshot stored,
      Count checked,
      boolean unique,
      Set<String> kernelsRun,
      long unitsResumed,
      boolean timedOut) {
    List<TotalCheck> checks = TotalChecks.of(stored, checked);
    Totals totals = stored.totals(unique ? checked : checked.withoutUnique());
    Optional<Totals> trusted =
        Optional.of(totals).filter(any -> checks.stream().noneMatch(TotalCheck::withholdsTotal));
    PlanId plan = checked.main().id();
    return new CountResult(
        trusted.flatMap(Totals::all),
        unique ? trusted.flatMap(Totals::unique) : Optional.empty(),
        trusted.flatMap(all -> all.total(Target.HALF_TURN)),
        trusted.flatMap(all -> all.total(Target.QUARTER_TURN)),
        trusted.flatMap(Subtotal::byBlackQueens),
        trusted.flatMap(Totals::table),
        totals.sum(Target.ALL),
        checks,
        coverage(stored, totals.count()),
        Engine.named(plan.engineName()),
        plan.version(),
        plan.isDoubleCheck(),
        unique,
        List.copyOf(kernelsRun.isEmpty() ? totals.ledger(Target.ALL).kernels() : kernelsRun),
        unitsResumed,
        timedOut);
  }

  static Coverage coverage(Snapshot stored, Count count) {
    Totals totals = stored.totals(count);
    Work left = totals.missing(Shard.WHOLE);
    double costLeft =
        left.isEmpty()
            ? 0
            : left.cost(RunSettings.DEFAULT) / Work.all(count).cost(RunSettings.DEFAULT);
    return new Coverage(
        count.board(),
        count.question(),
        totals.unitsDone(),
        totals.unitsTotal(),
        Work.of(count, plan -> stored.of(plan).confirmed()).units(),
        Math.max(0, 1 - costLeft),
        totals.secondsSpent(),
        totals.predictSeconds(left, RunSettings.DEFAULT),
        left.parts().stream().mapToLong(part -> Range.runsOf(part.blocks()).count()).sum(),
        left.parts().stream()
            .flatMap(part -> Range.runsOf(part.blocks()).map(run -> UnitNames.of(part.plan(), run)))
            .limit(GAPS_NAMED)
            .toList(),
        distrusted(stored, count),
        stored.latestStarts(count).keySet().stream().sorted().toList(),
        stored.damage(),
        stored.otherFiles());
  }

  private static List<DistrustedHost> distrusted(Snapshot stored, Count count) {
    List<Evidence> plans = count.plans().stream().map(stored::of).toList();
    return stored.distrusted().entrySet().stream()
        .map(
            host ->
                new DistrustedHost(
                    host.getKey(),
                    host.getValue().stream().map(Offence::text).toList(),
                    plans.stream().mapToLong(plan -> plan.unitsWaiting(host.getKey())).sum(),
                    plans.stream().mapToLong(plan -> plan.unitsCountedTwice(host.getKey())).sum()))
        .toList();
  }
}
