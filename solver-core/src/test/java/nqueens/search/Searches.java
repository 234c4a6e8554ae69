package nqueens.search;

import java.util.List;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.exact.Backtracking;
import nqueens.exact.ExactSolver;
import nqueens.genetic.Breeding;
import nqueens.genetic.Climbing;
import nqueens.genetic.Crossover;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.genetic.IslandModel;
import nqueens.genetic.Topology;
import nqueens.local.HillClimber;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.local.Neighbourhood;

/** Every search behind one call. Populations are small, so that small budgets see generations. */
enum Searches {
  BACKTRACK,
  EXACT,
  MIN_CONFLICTS,
  CLIMB_SWAP,
  CLIMB_MOVE,
  GA_PMX,
  GA_ORDER,
  HYBRID,
  ISLANDS_APART,
  ISLANDS_IN_A_RING;

  Outcome run(int size, long seed, Budget budget, Cancellation cancellation) {
    Board board = Board.plain(size);
    if (this == BACKTRACK) {
      return Backtracking.first(board, budget, cancellation);
    }
    if (this == EXACT) {
      Square fixed = new Square(1, Math.floorMod(seed, size));
      return ExactSolver.solve(board.with(List.of(fixed), List.of()), budget, cancellation);
    }
    return method().run(board, seed, budget, SearchListener.NONE, cancellation).outcome();
  }

  RandomMethod method() {
    GeneticAlgorithm ga = GeneticAlgorithm.PLAIN.withBreeding(Breeding.DEFAULT.withPopulation(4));
    HillClimber moving = HillClimber.DEFAULT.withNeighbourhood(Neighbourhood.moveOneQueen());
    return switch (this) {
      case MIN_CONFLICTS -> new MinConflicts();
      case CLIMB_SWAP -> HillClimbing.DEFAULT;
      case CLIMB_MOVE -> new HillClimbing(moving, true);
      case GA_PMX -> ga;
      case GA_ORDER -> ga.withBreeding(new Breeding(4, 2, 0, Crossover.ORDER, 1, 1));
      case HYBRID -> ga.withClimbing(new Climbing(0.5, 2, 1));
      case ISLANDS_APART -> new IslandModel(ga, 3, 2, 1, Topology.NONE);
      case ISLANDS_IN_A_RING -> new IslandModel(ga, 3, 2, 1, Topology.RING);
      case BACKTRACK, EXACT -> throw new IllegalStateException(this + " is not random");
    };
  }
}
