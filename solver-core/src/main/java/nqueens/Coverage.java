package nqueens;

import java.util.List;
import nqueens.board.Board;
import nqueens.count.Shard;
import nqueens.plan.Question;

/**
 * Which units of a count are known, and what the others will cost. It covers every plan of the
 * count, whichever shard was run.
 *
 * <pre>{@code
 * Coverage coverage = Queens.status(Path.of("q26")).coverage();
 * System.out.println(coverage.coreSecondsLeft() / 3600 + " core-hours are left");
 * }</pre>
 *
 * @param board the board that is counted
 * @param question what is asked of it
 * @param unitsDone the units whose values count
 * @param unitsTotal the units in all
 * @param unitsConfirmed those that a trusted host has recounted, and found equal
 * @param workDone the share that is known, from 0 to 1, weighted by predicted cost
 * @param coreSecondsSpent the time of the known units, summed over all cores
 * @param coreSecondsLeft the predicted time of the others on one core
 * @param gaps the number of runs of consecutive units that are missing
 * @param firstGaps names eight of them, such as {@code 17}, {@code 400-420} or {@code half-turn:3}
 * @param distrusted the hosts that the folders hold evidence against, in alphabetical order
 * @param shards the shards that have been run in the folders, in order. Format 1 does not say
 * @param damage describes each damaged file that no repair has seen. Its intact records count
 * @param otherFiles what lies in the folders and is no part of a checkpoint. It is left alone
 */
public record Coverage(
    Board board,
    Question question,
    long unitsDone,
    long unitsTotal,
    long unitsConfirmed,
    double workDone,
    double coreSecondsSpent,
    double coreSecondsLeft,
    long gaps,
    List<String> firstGaps,
    List<DistrustedHost> distrusted,
    List<Shard> shards,
    List<String> damage,
    List<String> otherFiles) {
  /** Tells whether every unit is known. */
  public boolean isComplete() {
    return unitsDone == unitsTotal;
  }
}
