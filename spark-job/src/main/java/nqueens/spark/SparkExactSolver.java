package nqueens.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.exact.ExactSolver;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Deadline;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.Outcome.State;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** The exact search, split by prefix. The first solution cancels the rest. */
public final class SparkExactSolver {
  private static final int PREFIXES = 256;
  private static final int PREFIXES_PER_CORE = 8;

  /** What the driver tries itself. It settles an easy board, and leaves a placement to show. */
  private static final long DRIVER_EVALUATIONS = 1000;

  /** How the search below one prefix ended. */
  record Branch(State state, @Nullable Placement solution, long evaluations)
      implements Serializable {}

  private SparkExactSolver() {}

  /** As {@link ExactSolver#solve}, but which solution comes first may differ from run to run. */
  public static Outcome solve(Session session, Board board, Budget budget) {
    Deadline deadline = budget.start();
    Outcome first =
        ExactSolver.solve(
            board,
            budget.withEvaluations(Math.min(DRIVER_EVALUATIONS, budget.evaluations())),
            session.cancellation());
    long left = budget.evaluations() - first.evaluations();
    if (first.state() != State.OUT_OF_BUDGET || left <= 0) {
      return first;
    }
    List<Branch> branches = new ArrayList<>();
    boolean inTime = true;
    try {
      search(session, board, left, deadline, branches);
    } catch (CancellationException timeUp) {
      session.cancellation().check();
      inTime = false;
    }
    long evaluations = first.evaluations() + branches.stream().mapToLong(Branch::evaluations).sum();
    for (Branch branch : branches) {
      if (branch.solution() != null) {
        return Outcome.solved(board, branch.solution(), evaluations);
      }
    }
    String stop = inTime ? Meter.OUT_OF_EVALUATIONS : Meter.OUT_OF_TIME;
    return inTime && branches.stream().allMatch(branch -> branch.state() == State.IMPOSSIBLE)
        ? Outcome.impossible(ExactSolver.EXHAUSTED, evaluations)
        : Outcome.outOfBudget(stop, first.placement().orElse(null), evaluations);
  }

  /** The driver keeps the time, as tasks may wait for a slot and executors' clocks may differ. */
  private static void search(
      Session session, Board board, long evaluations, Deadline deadline, List<Branch> branches) {
    Cancellation timed = () -> session.cancellation().isRequested() || deadline.hasPassed();
    int wanted = Math.max(PREFIXES, PREFIXES_PER_CORE * session.context().defaultParallelism());
    List<List<Square>> prefixes = ExactSolver.prefixes(board, wanted, timed);
    if (prefixes.isEmpty()) {
      return;
    }
    Budget share = Budget.UNLIMITED.withEvaluations(Math.max(1, evaluations / prefixes.size()));
    PlacedRdd.Computation<List<Square>, Branch> below =
        (prefix, task) -> List.of(branch(board, prefix, share));
    JavaRDD<Branch> searches = PlacedRdd.anywhere(session, prefixes, below, Branch.class);
    Job.Handler<Branch> untilSolved =
        (partition, ended) -> {
          branches.addAll(ended);
          return ended.get(0).state() != State.SOLVED;
        };
    session.cancelledBy(timed).run(searches, untilSolved);
  }

  private static Branch branch(Board board, List<Square> prefix, Budget budget) {
    Outcome outcome =
        ExactSolver.solve(board.with(prefix, List.of()), budget, Session.taskCancellation());
    Placement solution = outcome.isSolved() ? outcome.placement().orElseThrow() : null;
    return new Branch(outcome.state(), solution, outcome.evaluations());
  }
}
