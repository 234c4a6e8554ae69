package nqueens;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.checkpoint.Folder;
import nqueens.exact.Backtracking;
import nqueens.local.MinConflicts;
import nqueens.operation.Execution;
import nqueens.operation.Survey;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import nqueens.search.SearchListener;
import nqueens.solve.SolveMethod;

/**
 * Counts, solves and lists in this JVM, with no Spark. Rows and columns are numbered from 0.
 *
 * <pre>{@code
 * Queens.count(12);                                     // 14200
 * Queens.solve(8);                                      // Optional[[0, 4, 7, 5, 2, 6, 1, 3]]
 * Queens.counting(20).checkpoint(Path.of("q20")).run(); // resumes, if it was stopped before
 * }</pre>
 *
 * <p>A board that is too large is an {@link IllegalArgumentException}. Interrupting the calling
 * thread ends a call with a {@link java.util.concurrent.CancellationException}.
 */
public final class Queens {
  private static final long SEED = 0;

  private Queens() {}

  /** Counts the solutions of a plain board, on all cores that the heap has room for. */
  public static BigInteger count(int size) {
    return count(Board.plain(size));
  }

  /** Counts the solutions that meet a board's constraints. */
  public static BigInteger count(Board board) {
    return counting(board).run().count().orElseThrow();
  }

  /** Counts the solutions of a plain board that differ under rotation and reflection. */
  public static BigInteger countUnique(int size) {
    return counting(size).unique().run().unique().orElseThrow();
  }

  /** Prepares a count of a plain board that can be followed, stored, resumed and split. */
  public static Counting counting(int size) {
    return counting(Board.plain(size));
  }

  /** As {@link #counting(int)}, for a board that may have constraints. */
  public static Counting counting(Board board) {
    return new Counting(requireNonNull(board));
  }

  /** Prepares to finish the count in a checkpoint, which gives the board and the engine. */
  public static Counting resuming(Path checkpoint) {
    return resuming(Folder.of(checkpoint));
  }

  /** As {@link #resuming(Path)}, for a folder on any file system. */
  public static Counting resuming(Folder checkpoint) {
    return new Counting(null).checkpoint(checkpoint);
  }

  /**
   * Reads checkpoints of one count, such as those of its shards, as one. A folder of such folders
   * stands for them all. It changes nothing, and may be called while they are being written. If
   * they hold both plans, it compares them.
   *
   * @throws IllegalArgumentException if they hold no count, or different ones
   * @throws IllegalStateException if records contradict each other, or a total fails a {@link
   *     TotalCheck}; an audit tells which record is wrong
   * @throws java.io.UncheckedIOException if a folder cannot be read
   */
  public static CountResult status(Path... checkpoints) {
    return status(folders(checkpoints));
  }

  /** As {@link #status(Path...)}, for folders on any file system. */
  public static CountResult status(List<Folder> checkpoints) {
    return campaign(checkpoints).status().requireUncontradicted();
  }

  /** As {@link #status(Path...)}, and also tells the rate, the hosts and the shards. */
  public static Campaign campaign(Path... checkpoints) {
    return campaign(folders(checkpoints));
  }

  /** As {@link #campaign(Path...)}, for folders on any file system. */
  public static Campaign campaign(List<Folder> checkpoints) {
    return campaign(checkpoints, false);
  }

  /**
   * As {@link #campaign(List)}. It follows the second plan if asked to, or if there is no other.
   */
  public static Campaign campaign(List<Folder> checkpoints, boolean doubleCheck) {
    try {
      return Survey.read(checkpoints, doubleCheck, Instant.now()).campaign();
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
  }

  /** Prepares to check the checkpoints of one count, and to recount some of their records. */
  public static Auditing auditing(Path... checkpoints) {
    return auditing(folders(checkpoints));
  }

  /** As {@link #auditing(Path...)}, for folders on any file system. */
  public static Auditing auditing(List<Folder> checkpoints) {
    return new Auditing(checkpoints);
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

  private static List<Folder> folders(Path... paths) {
    return Stream.of(paths).map(Folder::of).toList();
  }

  private static Outcome search(Board board) {
    if (SolveMethod.defaultFor(board) == SolveMethod.BACKTRACK) {
      return SolveMethod.backtrack(board, Budget.UNLIMITED, interruption());
    }
    return new MinConflicts()
        .run(board, SEED, Budget.UNLIMITED, SearchListener.NONE, interruption())
        .outcome();
  }

  private static Cancellation interruption() {
    return () -> Thread.currentThread().isInterrupted();
  }
}
