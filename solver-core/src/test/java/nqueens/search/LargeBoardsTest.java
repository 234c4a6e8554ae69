package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import nqueens.board.Board;
import nqueens.exact.Backtracking;
import nqueens.genetic.Archipelago;
import nqueens.genetic.Breeding;
import nqueens.genetic.Crossover;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.genetic.IslandModel;
import nqueens.genetic.IslandRun;
import nqueens.genetic.IslandSnapshot;
import nqueens.genetic.Topology;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Work is counted in polls of the cancellation, so no test depends on the machine's speed. */
class LargeBoardsTest {
  private static final int LARGE = LargeBoards.MAX_SMALL_SIZE + 1;
  private static final int POLLS_PER_PASS = LARGE / LargeBoards.ROWS_PER_POLL;
  private static final Budget INSTANT = Budget.UNLIMITED.withTime(Duration.ofNanos(1));

  private final AtomicInteger polls = new AtomicInteger();
  private final Cancellation counting = () -> polls.incrementAndGet() < 0;

  @ParameterizedTest
  @EnumSource
  void noWorkFollowsTheFirstLookAtTheClock(Searches search) {
    Outcome outcome = search.run(LARGE, 1, INSTANT, counting);

    assertThat(outcome.reason()).isEqualTo(Meter.OUT_OF_TIME);
    assertThat(outcome.placement()).isEmpty();
    assertThat(polls).hasValue(1);
  }

  @ParameterizedTest
  @EnumSource
  void aSmallBoardStillGetsAPlacement(Searches search) {
    Outcome outcome = search.run(2 * LargeBoards.ROWS_PER_POLL, 1, INSTANT, Cancellation.NEVER);

    assertThat(outcome.reason()).isEqualTo(Meter.OUT_OF_TIME);
    assertThat(outcome.placement()).isPresent();
  }

  /**
   * Making a placement takes a pass over the rows, which on the largest boards is seconds. So the
   * search must ask many times within each, and stop wherever it is first told to.
   */
  @ParameterizedTest
  @CsvSource({
    "EXACT, 1, 1",
    "MIN_CONFLICTS, 1, 1",
    "CLIMB_SWAP, 1000000, 1",
    "GA_PMX, 6, 6",
    "GA_ORDER, 6, 6",
    "ISLANDS_APART, 3, 3"
  })
  void aSearchCanBeCancelledInTheMiddleOfAnyPlacement(
      Searches search, long evaluations, int placements) {
    Budget budget = Budget.UNLIMITED.withEvaluations(evaluations);
    search.run(LARGE, 1, budget, counting);
    int chances = polls.get();

    assertThat(chances).isGreaterThanOrEqualTo(placements * POLLS_PER_PASS);
    for (int moment : new int[] {1, chances / 2, chances}) {
      polls.set(0);
      assertThatThrownBy(
              () -> search.run(LARGE, 1, budget, () -> polls.incrementAndGet() >= moment))
          .isInstanceOf(CancellationException.class);
      assertThat(polls).hasValue(moment);
    }
  }

  /** It takes quadratic time, so on this board nothing else would end it. */
  @Test
  void theSetUpOfBacktrackingCanBeCancelled() {
    Cancellation late = () -> polls.incrementAndGet() >= 10 * POLLS_PER_PASS;

    assertThatThrownBy(() -> Backtracking.first(Board.plain(LARGE), Budget.UNLIMITED, late))
        .isInstanceOf(CancellationException.class);
    assertThat(polls).hasValue(10 * POLLS_PER_PASS);
  }

  @Test
  void aLongShuffleCanBeCancelled() {
    Meter cancelled = new Meter(Budget.UNLIMITED, () -> true);

    assertThatThrownBy(() -> LargeBoards.permutation(LARGE, Seeds.stream(1), cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @EnumSource
  void timeThatEndsInTheMiddleStopsTheWorkThere(Searches search) {
    Budget budget = Budget.UNLIMITED.withTime(Duration.ofMillis(150));
    int stall = 4 * POLLS_PER_PASS + 5;

    Outcome outcome = search.run(LARGE, 1, budget, stallAt(stall, budget));

    assertThat(outcome.reason()).isEqualTo(Meter.OUT_OF_TIME);
    assertThat(polls.get()).isLessThanOrEqualTo(stall + 1);
  }

  @Test
  void aLargeTournamentCountsAsWork() {
    GeneticAlgorithm algorithm =
        GeneticAlgorithm.PLAIN
            .withBreeding(new Breeding(50, 20_000, 0, Crossover.PMX, 0, 1))
            .withGenerations(1);

    algorithm.run(Board.plain(50), 1, Budget.UNLIMITED, SearchListener.NONE, counting);

    assertThat(polls.get()).isGreaterThanOrEqualTo(50);
  }

  @Test
  void islandsCutShortByTheClockAreReportedButNeverStored() {
    IslandRun run = new IslandRun(IslandModel.of(GeneticAlgorithm.PLAIN, 1000), INSTANT, 1);
    List<IslandSnapshot> stored = new ArrayList<>();
    List<SearchStep> history = new ArrayList<>();

    IslandSnapshot start = run.start(100, 1, Cancellation.NEVER);
    SearchResult result =
        run.from(
            start,
            Archipelago.inThisThread(),
            SearchListener.ofSteps(history::add),
            stored::add,
            Cancellation.NEVER);

    assertThat(run.isWithinLimits(start)).isFalse();
    assertThat(stored).isEmpty();
    assertThat(history).containsExactly(result.last());
    assertThat(result.outcome().evaluations()).isEqualTo(1);
    assertThat(result.outcome().reason()).isEqualTo(Meter.OUT_OF_TIME);
  }

  @Test
  void theTimeOfTheFirstPopulationsCountsAgainstTheRun() {
    Budget budget = Budget.UNLIMITED.withTime(Duration.ofMillis(150));
    GeneticAlgorithm pair = GeneticAlgorithm.PLAIN.withBreeding(Breeding.DEFAULT.withPopulation(2));

    // Each individual polls once, so the time ends just as the population is complete.
    SearchResult result =
        new IslandModel(pair, 1, 1, 1, Topology.RING)
            .run(Board.plain(20_000), 1, budget, SearchListener.NONE, stallAt(2, budget));

    assertThat(result.last().number()).isZero();
  }

  /** Holds the search at one of its polls until its time is up. */
  private Cancellation stallAt(int poll, Budget budget) {
    return () -> {
      if (polls.incrementAndGet() == poll) {
        for (Deadline deadline = budget.start(); !deadline.hasPassed(); ) {
          LockSupport.parkNanos(deadline.remaining().toNanos());
        }
      }
      return false;
    };
  }
}
