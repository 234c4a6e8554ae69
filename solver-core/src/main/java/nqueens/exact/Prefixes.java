package nqueens.exact;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;

/**
 * Cuts a search tree near its root. A prefix is the queens on the path from the root to a node of
 * the cut, and each solution extends exactly one prefix.
 */
final class Prefixes {
  /** A larger board stays whole: counting its free squares alone would take too long. */
  private static final int MAX_SIZE_TO_SPLIT = 10_000;

  private Prefixes() {}

  /**
   * Deepens the cut, in the order of the search, until there are {@code count} prefixes or more.
   */
  static List<List<Square>> split(
      Board board,
      int count,
      ToIntFunction<PartialPlacement> branching,
      Cancellation cancellation) {
    if (ExactSolver.contradiction(board).isPresent()) {
      return List.of();
    }
    List<List<Square>> prefixes = List.of(List.of());
    if (board.size() > MAX_SIZE_TO_SPLIT) {
      return prefixes;
    }
    PartialPlacement partial =
        PartialPlacement.of(board, new Meter(Budget.UNLIMITED, cancellation));
    for (int left = partial.openRows(); left > 0 && prefixes.size() < count; left--) {
      List<List<Square>> longer = new ArrayList<>();
      for (List<Square> prefix : prefixes) {
        cancellation.check();
        prefix.forEach(queen -> partial.place(queen.row(), queen.column()));
        for (Square next : freeSquares(partial, branching.applyAsInt(partial))) {
          longer.add(Stream.concat(prefix.stream(), Stream.of(next)).toList());
        }
        prefix.forEach(queen -> partial.takeBack());
      }
      prefixes = longer;
    }
    return List.copyOf(prefixes);
  }

  private static List<Square> freeSquares(PartialPlacement partial, int line) {
    List<Square> squares = new ArrayList<>();
    int size = partial.size();
    if (line != PartialPlacement.DEAD_END) {
      for (int at = partial.nextFree(line, 0); at < size; at = partial.nextFree(line, at + 1)) {
        squares.add(line < size ? new Square(line, at) : new Square(at, line - size));
      }
    }
    return squares;
  }
}
