package nqueens;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.count.Count;
import nqueens.count.LocalRunner;
import nqueens.exact.Backtracking;
import nqueens.exact.ExactSolver;
import nqueens.local.MinConflicts;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;

/**
 * Counts, solves and lists in this JVM, with no Spark. Rows and columns are numbered from 0.
 *
 * <p>A board that is too large is an {@link IllegalArgumentException}. Interrupting the calling
 * thread ends a call with a {@link java.util.concurrent.CancellationException}.
 */
public final class Queens {
  private static final long SEED = 0;

  private Queens() {}

  /** Counts the solutions of a plain board, on all cores. */
  public static BigInteger count(int size) {
    return count(Board.plain(size));
  }

  /** Counts the solutions that meet a board's constraints, on all cores. */
  public static BigInteger count(Board board) {
    return Count.of(board).run(new LocalRunner()).all().orElseThrow();
  }

  /** Counts the solutions of a plain board that differ under rotation and reflection. */
  public static BigInteger countUnique(int size) {
    return Count.of(Board.plain(size)).withUnique().run(new LocalRunner()).unique().orElseThrow();
  }

  /** Finds a solution of a plain board, the same on each call. Only sizes 2 and 3 have none. */
  public static Optional<Placement> solve(int size) {
    return solve(Board.plain(size));
  }

  /** Finds a solution that meets a board's constraints, or proves that there is none. */
  public static Optional<Placement> solve(Board board) {
    Outcome outcome = search(board);
    return outcome.isSolved() ? outcome.placement() : Optional.empty();
  }

  /** Lists the solutions of a plain board lazily, in lexicographic order. */
  public static Stream<Placement> list(int size) {
    return list(Board.plain(size));
  }

  /** Lists the solutions that meet a board's constraints lazily, in lexicographic order. */
  public static Stream<Placement> list(Board board) {
    return Backtracking.solutions(board, false, interruption());
  }

  /** As {@link #list(int)}, with only the first of each set of rotations and reflections. */
  public static Stream<Placement> listUnique(int size) {
    return Backtracking.solutions(Board.plain(size), true, interruption());
  }

  private static Outcome search(Board board) {
    if (!board.isPlain()) {
      return ExactSolver.solve(board, Budget.UNLIMITED, interruption());
    }
    if (board.size() <= Backtracking.INSTANT_SIZE) {
      return Backtracking.first(board, Budget.UNLIMITED, interruption());
    }
    return new MinConflicts()
        .run(board, SEED, Budget.UNLIMITED, step -> {}, interruption())
        .outcome();
  }

  private static Cancellation interruption() {
    return () -> Thread.currentThread().isInterrupted();
  }
}
