package nqueens.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import org.junit.jupiter.api.Test;

class HillClimberTest {
  @Property(seed = "1", tries = 200)
  void stepGoesToTheBestNeighbourThatIsNoWorse(
      @ForAll @IntRange(min = 4, max = 12) int n, @ForAll long seed, @ForAll boolean swaps) {
    Placement start = Placement.of(new Random(seed).ints(n, 0, n).toArray());
    Neighbourhood neighbourhood = swaps ? Neighbourhood.swap() : Neighbourhood.moveOneQueen();
    long best =
        neighbours(start, swaps).stream().mapToLong(PositionTest::recount).max().orElseThrow();

    Climb climb =
        HillClimber.DEFAULT.withNeighbourhood(neighbourhood).withStepLimit(1).climb(start, seed);

    assertThat(climb.fitness())
        .isEqualTo(Math.max(best, PositionTest.recount(start.toArray())))
        .isEqualTo(PositionTest.recount(climb.placement().toArray()));
  }

  @Property(seed = "1", tries = 150)
  void shortCutForSwapsClimbsAsOfferingEachSwapDoes(
      @ForAll @IntRange(min = 4, max = 30) int n,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 3000) int evaluations) {
    HillClimber plain = HillClimber.DEFAULT.withNeighbourhood(Neighbourhood.swap()::offer);
    Budget budget = Budget.UNLIMITED.withEvaluations(evaluations);
    List<List<Object>> traces = new ArrayList<>();

    for (HillClimber climber : List.of(HillClimber.DEFAULT, plain)) {
      List<Object> trace = new ArrayList<>();
      HillClimbing method = new HillClimbing(climber, true);
      SearchResult end =
          method.run(
              Board.plain(n), seed, budget, SearchListener.ofSteps(trace::add), Cancellation.NEVER);
      trace.add(end.outcome().placement());
      traces.add(trace);
    }

    assertThat(traces.get(0)).isEqualTo(traces.get(1));
  }

  @Test
  void sidewaysMovesAreMadeAndBounded() {
    HillClimber onAPlain = HillClimber.DEFAULT.withFitness(placement -> 7).withSidewaysLimit(25);

    Climb climb = onAPlain.climb(Placement.of(0, 1, 2, 3), 1);

    assertThat(climb.steps()).isEqualTo(25);
    assertThat(climb.end()).isEqualTo(Climb.End.PLATEAU);
  }

  @Test
  void neighbourhoodAndFitnessCanBeReplaced() {
    Neighbourhood rotate =
        (current, moves) ->
            moves.jump(
                Placement.of(IntStream.range(1, 6).map(row -> current.column(row % 5)).toArray()));
    HillClimber climber =
        HillClimber.DEFAULT.withNeighbourhood(rotate).withFitness(placement -> placement.column(0));

    assertThat(climber.climb(Placement.of(0, 1, 2, 3, 4), 1))
        .isEqualTo(new Climb(Placement.of(4, 0, 1, 2, 3), 4, 4, Climb.End.LOCAL_OPTIMUM));
  }

  @Test
  void oneClimbSaysWhyItStoppedAndRestartsSolve() {
    HillClimber greedy = HillClimber.DEFAULT.withSidewaysLimit(0);
    List<Long> stuck =
        LongStream.range(0, 20)
            .filter(seed -> !new HillClimbing(greedy, false).run(6, seed).outcome().isSolved())
            .boxed()
            .toList();

    assertThat(stuck).isNotEmpty();
    for (long seed : stuck) {
      Outcome once = new HillClimbing(greedy, false).run(6, seed).outcome();
      assertThat(once.state()).isEqualTo(Outcome.State.OUT_OF_BUDGET);
      assertThat(once.reason()).contains("no better neighbour");
      assertThat(new HillClimbing(greedy, true).run(6, seed).outcome().isSolved()).isTrue();
    }
  }

  private static List<int[]> neighbours(Placement start, boolean swaps) {
    List<int[]> neighbours = new ArrayList<>();
    for (int row = 0; row < start.size(); row++) {
      for (int other = 0; other < start.size(); other++) {
        int[] neighbour = start.toArray();
        neighbour[row] = swaps ? start.column(other) : other;
        if (swaps) {
          neighbour[other] = start.column(row);
        }
        neighbours.add(neighbour);
      }
    }
    return neighbours;
  }
}
