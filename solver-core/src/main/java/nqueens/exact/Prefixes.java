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

/** Cuts a search tree near its root. Each solution extends exactly one of the prefixes. */
final class Prefixes {
  /** A larger board stays whole: counting its free squares alone would take too long. */
  private static final int LARGEST_SIZE = 10_000;

  private Prefixes() {}

  /** Deepens the cut, in the order of the search, until it has so many prefixes. */
  static List<List<Square>> split(
      Board board, int count, ToIntFunction<Position> branching, Cancellation cancellation) {
    if (ExactSolver.contradiction(board).isPresent()) {
      return List.of();
    }
    List<List<Square>> prefixes = List.of(List.of());
    if (board.size() > LARGEST_SIZE) {
      return prefixes;
    }
    Position position = Position.of(board, new Meter(Budget.UNLIMITED, cancellation));
    for (int left = position.openRows(); left > 0 && prefixes.size() < count; left--) {
      List<List<Square>> longer = new ArrayList<>();
      for (List<Square> prefix : prefixes) {
        cancellation.check();
        prefix.forEach(queen -> position.place(queen.row(), queen.column()));
        for (Square next : freeSquares(position, branching.applyAsInt(position))) {
          longer.add(Stream.concat(prefix.stream(), Stream.of(next)).toList());
        }
        prefix.forEach(queen -> position.takeBack());
      }
      prefixes = longer;
    }
    return List.copyOf(prefixes);
  }

  private static List<Square> freeSquares(Position position, int line) {
    List<Square> squares = new ArrayList<>();
    int size = position.size();
    if (line != Position.DEAD_END) {
      for (int at = position.nextFree(line, 0); at < size; at = position.nextFree(line, at + 1)) {
        squares.add(line < size ? new Square(line, at) : new Square(at, line - size));
      }
    }
    return squares;
  }
}
