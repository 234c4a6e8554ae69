package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.parity.units.Family;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParityEngineTest {
  @ParameterizedTest
  @CsvSource({"VECTOR, 19", "SCALAR, 16", "AUDITOR, 15"})
  void countsThePublishedTotals(CountedBy countedBy, int largest) {
    for (int n = 1; n <= largest; n++) {
      assertThat(countedBy.total(CountedBy.plain(n), CountedBy.MEMORY))
          .as("N = " + n)
          .isEqualTo(Published.all(n));
    }
  }

  @ParameterizedTest
  @EnumSource
  void countsInTheSmallestPieces(CountedBy countedBy) {
    for (int n = 11; n <= 13; n++) {
      assertThat(countedBy.total(CountedBy.plain(n), 0)).as("N = " + n).isEqualTo(Published.all(n));
    }
  }

  @ParameterizedTest
  @EnumSource
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void countsWithAnyAmountOfMemory(CountedBy countedBy) {
    for (long memory : new long[] {Long.MIN_VALUE, -1000, Long.MAX_VALUE}) {
      assertThat(countedBy.total(CountedBy.plain(8), memory)).isEqualTo(Published.all(8));
    }
  }

  @ParameterizedTest
  @EnumSource
  void agreesWithTheNaiveSolverOnConstrainedBoards(CountedBy countedBy) {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      assertAgrees(countedBy, RandomBoards.next(random, 1 + trial % 10));
    }
  }

  @ParameterizedTest
  @EnumSource
  void agreesWithTheNaiveSolverOnDeepPrefixesOfLargeBoards(CountedBy countedBy) {
    Random random = new Random(2);
    for (int n = 20; n <= Plan.MAX_SIZE; n++) {
      assertAgrees(countedBy, RandomBoards.nearlySolved(random, n, 11));
    }
  }

  private static void assertAgrees(CountedBy countedBy, Board board) {
    assertThat(countedBy.total(CountedBy.plan(board), 8 << 20))
        .as("%s", board)
        .isEqualTo(NaiveSolver.solutions(board).size());
  }

  @ParameterizedTest
  @CsvSource({"20, 4", "21, 2", "22, 2"})
  void agreesWithTheAuditorOnUnitsOfLargeBoards(int n, int samples) {
    ParityPlan plan = CountedBy.plain(n);
    UnitCounter auditor = CountedBy.AUDITOR.counter(plan, CountedBy.MEMORY);
    for (int sample = 1; sample <= samples; sample++) {
      long unit = plan.size() * (4 * sample - 1) / (4 * samples + 1);
      long expected = auditor.count(unit, Cancellation.NEVER);
      assertThat(expected).isPositive();
      for (CountedBy countedBy : List.of(CountedBy.VECTOR, CountedBy.SCALAR)) {
        assertThat(countedBy.counter(plan, CountedBy.MEMORY).count(unit, Cancellation.NEVER))
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "15, 268435456, false",
    "14, 268435456, false",
    "15, 300000, false",
    "14, 100000, false",
    "15, 300000, true",
    "14, 268435456, true"
  })
  void aUnitsValueDoesNotDependOnWhatWasCountedOrCancelledBefore(
      int n, long memory, boolean byRegion) {
    ParityPlan plan = CountedBy.plain(n, CountedBy.rules(n / 2 + 2, Long.MAX_VALUE, 3, 5));
    List<Long> units = new ArrayList<>(LongStream.range(0, plan.size()).boxed().toList());
    Random random = new Random(n);
    Collections.shuffle(units, random);
    UnitCounter counter =
        byRegion
            ? CountedBy.VECTOR.counter(plan, CountedBy.BY_REGION, memory)
            : CountedBy.VECTOR.counter(plan, memory);
    long total = 0;
    int cancelled = 0;
    for (long unit : units) {
      AtomicInteger polls = new AtomicInteger(random.nextInt(60));
      try {
        counter.count(random.nextLong(plan.size()), () -> polls.decrementAndGet() < 0);
      } catch (CancellationException expected) {
        cancelled++;
      }
      total += counter.count(unit, Cancellation.NEVER);
    }
    assertThat(cancelled).isPositive();
    assertThat(total).isEqualTo(Published.all(n));
  }

  @Test
  void anAuditIsForecastByTheKindOfItsUnits() {
    Plan plan = CountedBy.plain(26);
    double lopsided = plan.auditSlowdown(plan.size() - 1, plan.size());
    assertThat(plan.auditSlowdown(0, plan.size()))
        .isStrictlyBetween(lopsided, plan.auditSlowdown(0, 1));
  }

  @Test
  void namesItsKernel() {
    CounterSettings fastest = new CounterSettings(CountedBy.MEMORY, false);
    assertThat(CountedBy.plain(18).counter(fastest).kernel()).matches("vector-\\d+");
    assertThat(CountedBy.plain(18).counter(new CounterSettings(CountedBy.MEMORY, true)).kernel())
        .isEqualTo("scalar");
    assertThat(CountedBy.plain(17).counter(fastest).kernel()).isEqualTo("scalar");
    assertThat(CountedBy.plain(17).counter(fastest).fallbackReason()).isEmpty();
  }

  @Test
  void costsArePositiveAndAddUp() {
    Plan plan = CountedBy.plain(21);
    double sum = 0;
    for (long unit = 0; unit < plan.size(); unit++) {
      assertThat(plan.cost(unit, unit + 1)).isPositive();
      sum += plan.cost(unit, unit + 1);
    }
    assertThat(sum).isCloseTo(plan.cost(0, plan.size()), withinPercentage(1e-6));
  }

  @Test
  void aTaskOfUpTo28FitsHalfOfADefaultExecutor() {
    assertThat(CountedBy.plain(28).minimumMemory()).isLessThan(384L << 20);
    assertThat(CountedBy.plain(27).minimumMemory()).isLessThan(384L << 20);
  }

  @Test
  void aTaskOf29NeedsAThirdOf2GibAndOneOf30AThirdOf4() {
    assertThat(CountedBy.plain(29).minimumMemory()).isLessThan((2L << 30) / 3);
    assertThat(CountedBy.plain(30).minimumMemory()).isLessThan((4L << 30) / 3);
  }

  @ParameterizedTest
  @ValueSource(ints = {27, 28, 29, 30})
  void noUnitIsPredictedToTakeMuchOverTenMinutes(int n) {
    ParityPlan plan = CountedBy.plain(n);
    long first = 0;
    for (Family family : plan.families()) {
      assertThat(plan.cost(first, first + 1)).isLessThan(12 * 60);
      first += family.units();
    }
  }

  /** The value is from the enumeration of SergeyChere/colorsplit-nqueens. */
  @Test
  void countsTheSolutionsWhoseBlackQueensHaveGivenRows() {
    int blackRows = 0xc9073b;
    List<Square> blocked = new ArrayList<>();
    for (int square = 0; square < 24 * 24; square++) {
      int row = square / 24;
      if ((row + square) % 2 == (blackRows >>> row & 1)) {
        blocked.add(new Square(square % 24, row));
      }
    }
    Board board = new Board(24, List.of(), blocked, List.of(), List.of());
    assertThat(CountedBy.VECTOR.total(CountedBy.plan(board), CountedBy.MEMORY))
        .isEqualTo(133_667_330);
  }

  @Test
  void refusesWhatItDoesNotKnow() {
    Board board = Board.plain(9);
    PlanId id = ParityEngine.plan(board).id();
    assertThat(ParityEngine.restore(id).id()).isEqualTo(id);
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> ParityEngine.restore(new PlanId("parity", 4, Target.ALL, board, 0)))
        .withMessageContaining("knows versions 1, 2 and 3 of the parity plan, not version 4");
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(
            () -> ParityEngine.restore(new PlanId("parity-double-check", 1, Target.ALL, board, 0)))
        .withMessageContaining("knows version 2 of the parity-double-check plan, not version 1");
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> ParityEngine.restore(new PlanId("backtrack", 1, Target.ALL, board, 0)))
        .withMessageContaining("its engine is backtrack");
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> ParityEngine.restore(new PlanId("parity", 1, Target.HALF_TURN, board, 0)))
        .withMessageContaining("not half-turn");
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> ParityEngine.restore(new PlanId("parity", 1, Target.ALL, board, 3)))
        .withMessageContaining("and 3");
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> ParityEngine.plan(Board.plain(33)))
        .withMessageContaining("32");
    ParityPlan plan = CountedBy.plan(board);
    assertThatThrownBy(
            () -> CountedBy.SCALAR.counter(plan, 0).count(plan.size(), Cancellation.NEVER))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }
}
