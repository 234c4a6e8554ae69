package nqueens.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nqueens.exact.ExactSolver;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;

/** Boards with every kind of constraint. Half of them are given a symmetry. */
public final class RandomBoards {
  private RandomBoards() {}

  public static Board next(Random random, int size) {
    List<Square> queens = squares(random, size, Math.max(0, random.nextInt(5) - 2));
    List<Square> blocked = squares(random, size, random.nextInt(size * size / 4 + 1));
    if (random.nextBoolean()) {
      return new Board(size, queens, blocked, diagonals(random, size), diagonals(random, size));
    }
    Symmetry symmetry = Symmetry.values()[1 + random.nextInt(7)];
    List<Square> few = blocked.subList(0, blocked.size() / 3);
    return new Board(
        size, closed(queens, symmetry, size), closed(few, symmetry, size), List.of(), List.of());
  }

  /** Fixes all but a few queens of a random solution. N must be at least 4. */
  public static Board nearlySolved(Random random, int size, int openRows) {
    Board plain = Board.plain(size);
    Placement solution;
    do {
      Board seeded = plain.with(squares(random, size, 1), squares(random, size, size));
      solution =
          ExactSolver.solve(seeded, Budget.UNLIMITED, Cancellation.NEVER).placement().orElse(null);
    } while (solution == null);
    List<Square> queens = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      queens.add(new Square(row, solution.column(row)));
    }
    Collections.shuffle(queens, random);
    return plain.with(queens.subList(openRows, size), List.of());
  }

  /** Blocks all but about this many squares of each row. Near 7, boards are hard to decide. */
  public static Board crowded(long seed, int size, double openPerRow) {
    Random random = new Random(seed);
    List<Square> blocked = new ArrayList<>();
    for (int square = 0; square < size * size; square++) {
      if (random.nextDouble() * size > openPerRow) {
        blocked.add(new Square(square / size, square % size));
      }
    }
    return Board.plain(size).with(List.of(), blocked);
  }

  /** Returns a board whose search ends in a state, but only after many thousand queens. */
  public static Board hard(Outcome.State state) {
    for (int seed = 0; ; seed++) {
      Board board = crowded(seed, 34, 7.4);
      Outcome outcome = ExactSolver.solve(board, Budget.UNLIMITED, Cancellation.NEVER);
      if (outcome.state() == state && outcome.evaluations() > 20_000) {
        return board;
      }
    }
  }

  public static List<Square> squares(Random random, int size, int count) {
    return Stream.generate(() -> new Square(random.nextInt(size), random.nextInt(size)))
        .limit(count)
        .toList();
  }

  private static List<Integer> diagonals(Random random, int size) {
    return random.ints(random.nextInt(3), 0, 2 * size - 1).boxed().toList();
  }

  private static List<Square> closed(List<Square> squares, Symmetry symmetry, int size) {
    List<Square> all = new ArrayList<>();
    for (Square square : squares) {
      Stream.iterate(square, at -> symmetry.apply(size, at)).limit(4).forEach(all::add);
    }
    return all;
  }
}
