package nqueens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nqueens.board.Board;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Offence;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Range;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.internal.operation.UnitNames;

/**
 * Which units of a count are known, and what the others will cost. It covers every plan of the
 * count, whichever shard was run.
 *
 * <pre>{@code
 * Coverage coverage = Queens.status(Path.of("q26")).coverage();
 * System.out.println(coverage.coreSecondsLeft() / 3600 + " core-hours are left");
 * }</pre>
 */
public final class Coverage {
  private static final int GAPS_NAMED = 8;

  private final Board board;
  private final long unitsDone;
  private final long unitsTotal;
  private final double workDone;
  private final long unitsConfirmed;
  private final double coreSecondsSpent;
  private final double coreSecondsLeft;
  private final long gaps;
  private final List<String> firstGaps = new ArrayList<>();
  private final List<String> damage;
  private final List<String> otherFiles;
  private final List<Shard> shards;

  private final List<DistrustedHost> distrusted = new ArrayList<>();

  Coverage(Snapshot stored, Count count) {
    Totals totals = stored.totals(count);
    Work left = totals.missing(Shard.WHOLE);
    double wholeCost = count.plans().stream().mapToDouble(plan -> plan.cost(0, plan.size())).sum();
    board = count.board();
    unitsTotal = totals.unitsTotal();
    unitsDone = unitsTotal - left.units();
    workDone = left.isEmpty() ? 1 : Math.max(0, 1 - left.cost(RunSettings.DEFAULT) / wholeCost);
    unitsConfirmed = Work.of(count, plan -> stored.of(plan).confirmed()).units();
    coreSecondsSpent = totals.secondsSpent();
    coreSecondsLeft = totals.predictSeconds(left, RunSettings.DEFAULT);
    gaps = left.parts().stream().mapToLong(part -> Range.runsOf(part.blocks()).count()).sum();
    for (Work.Part part : left.parts()) {
      Range.runsOf(part.blocks())
          .limit(GAPS_NAMED - firstGaps.size())
          .forEach(run -> firstGaps.add(UnitNames.of(part.plan(), run)));
    }
    damage = stored.damage();
    otherFiles = stored.otherFiles();
    shards =
        stored.latestStarts(count).keySet().stream()
            .sorted(Comparator.comparingInt(Shard::parts).thenComparingInt(Shard::index))
            .toList();
    List<Evidence> plans = count.plans().stream().map(stored::of).toList();
    stored
        .distrusted()
        .forEach(
            (host, offences) ->
                distrusted.add(
                    new DistrustedHost(
                        host,
                        offences.stream().map(Offence::text).toList(),
                        plans.stream().mapToLong(plan -> plan.unitsWaiting(host)).sum(),
                        plans.stream().mapToLong(plan -> plan.unitsCountedTwice(host)).sum())));
  }

  /** Returns the board that is counted. */
  public Board board() {
    return board;
  }

  /** Tells whether every unit is known. */
  public boolean isComplete() {
    return unitsDone == unitsTotal;
  }

  /** Returns the number of units that are known. */
  public long unitsDone() {
    return unitsDone;
  }

  /** Returns the number of units in all. */
  public long unitsTotal() {
    return unitsTotal;
  }

  /** Returns the number of units that a stored audit has recounted, and found equal. */
  public long unitsConfirmed() {
    return unitsConfirmed;
  }

  /** Returns the share that is known, from 0 to 1, weighted by predicted cost. */
  public double workDone() {
    return workDone;
  }

  /** Returns the seconds that the known units took, summed over all cores. */
  public double coreSecondsSpent() {
    return coreSecondsSpent;
  }

  /** Predicts the seconds that one core would take for the missing units. */
  public double coreSecondsLeft() {
    return coreSecondsLeft;
  }

  /** Returns the number of gaps. A gap is a run of consecutive units that are missing. */
  public long gaps() {
    return gaps;
  }

  /** Names the first eight gaps, such as {@code 17}, {@code 400-420} or {@code half-turn:3}. */
  public List<String> firstGaps() {
    return List.copyOf(firstGaps);
  }

  /** Describes each damaged file that no repair has seen. Its intact records still count. */
  public List<String> damage() {
    return damage;
  }

  /** Returns the hosts that are distrusted, in alphabetical order. */
  public List<DistrustedHost> distrusted() {
    return List.copyOf(distrusted);
  }

  /** Returns the shards that have been run in the folders, in order. Format 1 does not say. */
  public List<Shard> shards() {
    return shards;
  }

  /** Names what lies in the folders and is no part of a checkpoint. It is left alone. */
  public List<String> otherFiles() {
    return otherFiles;
  }
}
