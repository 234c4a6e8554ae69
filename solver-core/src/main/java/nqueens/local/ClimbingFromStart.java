package nqueens.local;

import java.util.function.Consumer;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.RandomMethod;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import nqueens.support.BadInputException;

/** Hill climbing whose first climb starts from a given placement. */
record ClimbingFromStart(HillClimbing climbing, Placement start) implements RandomMethod {
  @Override
  public String name() {
    return climbing.name();
  }

  @Override
  public long memoryBytes(int size) {
    return climbing.memoryBytes(size);
  }

  @Override
  public void checkHonours(Board board) {
    climbing.checkHonours(board);
    if (board.size() != start.size()) {
      throw new BadInputException(
          "The start has %s queens, and the board needs %s.", start.size(), board.size());
    }
  }

  @Override
  public SearchResult search(
      int size,
      long seed,
      Budget budget,
      Consumer<SearchStep> observer,
      Cancellation cancellation) {
    return climbing.searchFrom(start, size, seed, budget, observer, cancellation);
  }
}
