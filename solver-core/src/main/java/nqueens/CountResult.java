package nqueens;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import nqueens.board.Board;
import nqueens.count.Engine;

/**
 * What is known of a count, after a run or from its checkpoints. A part is never given as the
 * total, and a total is given only if it passes its {@linkplain #checks checks}.
 *
 * <pre>{@code
 * CountResult result = Queens.counting(12).unique().run();
 * result.count();  // Optional[14200]
 * result.unique(); // Optional[1787]
 * }</pre>
 *
 * @param count the number of solutions that the {@linkplain Coverage#question question} is about;
 *     empty while any unit is missing, as after a shard or a timeout
 * @param unique that number up to symmetry, if it was asked for and is all there
 * @param halfTurn the solutions that a half turn maps to themselves. They are counted for {@code
 *     unique}, on a board that has that symmetry
 * @param quarterTurn the same for a quarter turn
 * @param byBlackQueens the count by the number of queens on the colour of the first square, without
 *     zeros. Only the parity engine gives it, on a plain board
 * @param table by row and column, the solutions with a queen on that square, if the question is for
 *     one row or for all
 * @param partialCount the solutions of the known units. Over all shards it adds up to the count
 * @param checks the checks that could be made, the strongest first
 * @param coverage which units are known, and what the others will cost
 * @param engine the engine that counted
 * @param planVersion the version of its plan, which all shards of a count must share
 * @param isDoubleCheck whether this is the count by the {@linkplain Counting#doubleCheck second
 *     plan}
 * @param includesUnique whether the count up to symmetry was asked for, or is stored
 * @param kernels the code paths that this run took, such as {@code vector-256}, in alphabetical
 *     order. If it counted nothing, those of the stored records
 * @param unitsResumed the units that were stored before this call
 * @param timedOut whether a {@linkplain Counting#timeout timeout} left units of the shard uncounted
 */
public record CountResult(
    Optional<BigInteger> count,
    Optional<BigInteger> unique,
    Optional<BigInteger> halfTurn,
    Optional<BigInteger> quarterTurn,
    Optional<SortedMap<Integer, BigInteger>> byBlackQueens,
    Optional<List<List<BigInteger>>> table,
    BigInteger partialCount,
    List<TotalCheck> checks,
    Coverage coverage,
    Engine engine,
    int planVersion,
    boolean isDoubleCheck,
    boolean includesUnique,
    List<String> kernels,
    long unitsResumed,
    boolean timedOut) {
  /**
   * Tells whether a check has failed, so that no total is given. A count and {@link Queens#status}
   * throw then, so only a {@link Campaign} shows it.
   */
  public boolean isContradicted() {
    return checks.stream().anyMatch(TotalCheck::withholdsTotal);
  }

  /**
   * Returns this result unless it {@linkplain #isContradicted is contradicted}.
   *
   * @throws IllegalStateException if it is, with what each failed check found
   */
  public CountResult requireUncontradicted() {
    TotalCheck.require(checks);
    return this;
  }

  /** Tells whether all that was asked for is there, and is not contradicted. */
  public boolean isComplete() {
    return coverage.isComplete() && !isContradicted();
  }

  /** Returns the board. */
  public Board board() {
    return coverage.board();
  }

  @Override
  public String toString() {
    return count
        .map(all -> all + " solutions")
        .orElse("incomplete: " + coverage.unitsDone() + " of " + coverage.unitsTotal() + " units");
  }
}
